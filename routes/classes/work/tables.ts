import * as v from "valibot";
import { Question } from "../../../engines/maths/mod.ts";
import { questionFromLine } from "../../_questions/paper/migration.ts";
import { PAPER_FORMAT, Sitting } from "../../_questions/paper/paper.ts";
import type { Store } from "../../_store/store.ts";
import { Count, defineTable } from "../../_store/table.ts";
import { TERM_KEEP_MS as keepMs } from "../term/tables.ts";

/** With the bounds in `record.ts`, this keeps a pupil's marks within one value. */
export const MAX_WORKS = 400;
export const WORK_ID_LENGTH = 8;
export const WORK_KINDS = ["quiz", "practice", "check"] as const;
/** In place of a pupil's id, for the paper that all get. */
export const SHARED = "";

const Work = v.object({
  id: v.string(),
  title: v.string(),
  kind: v.picklist(WORK_KINDS),
  createdAt: Count,
  /** Whom it is for: a group as it stands on any day, or some pupils. With neither, everyone. */
  group: v.optional(v.string()),
  pupilIds: v.optional(v.array(v.string())),
  /** In days since 1970, by the class's calendar. */
  opens: Count,
  due: v.optional(Count),
  /** The fields that make its questions or name its skills, unless the questions are the teacher's own. */
  recipe: v.optional(v.string()),
  /** Each pupil gets questions of their own, made from the recipe as they start, or drawn by the tables check. */
  eachOwn: v.boolean(),
  showAnswers: v.boolean(),
});
export type Work = v.InferOutput<typeof Work>;

const MarkRecord = v.object({
  /** By work: nothing while it is being done, and then how many were right, of how many, and the day. */
  marks: v.record(v.string(), v.array(Count)),
  /** By strand: the latest results, oldest first. */
  strands: v.record(v.string(), v.array(v.object({ work: v.string(), right: Count, total: Count }))),
  /** Short questions that were missed and not got right since, with how often. */
  missed: v.array(v.tuple([Question, Count])),
});
export type MarkRecord = v.InferOutput<typeof MarkRecord>;

/** Keyed by code and work. */
export const works = defineTable({ name: "term-work", version: 1, schema: Work, keepMs });
/** Both keyed by code, pupil and work. */
export const papers = defineTable({ name: "term-paper", ...PAPER_FORMAT, keepMs });
export const sittings = defineTable({ name: "term-sitting", version: 1, schema: Sitting, keepMs });
/** Keyed by code and pupil. All of a pupil's marks are one entry, so the mark book is one list and no two pupils collide. */
export const markRecords = defineTable({
  name: "term-marks",
  version: 2,
  schema: MarkRecord,
  compressed: true,
  keepMs,
  migrate(data): unknown {
    const record = v.parse(v.looseObject({ missed: v.array(v.tuple([v.string(), Count])) }), data);
    return { ...record, missed: record.missed.map(([line, count]) => [questionFromLine(line), count]) };
  },
});

/** Newest first. */
export async function listWorks(store: Store, code: string): Promise<Work[]> {
  return (await store.list(works, [code])).map(({ value }) => value).sort((one, other) =>
    other.createdAt - one.createdAt
  );
}

export function paperKey(code: string, pupilId: string, work: Work): string[] {
  return [code, work.eachOwn ? pupilId : SHARED, work.id];
}
