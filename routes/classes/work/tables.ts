// What happened in a class: the work that was set, its papers and each sitting. `markRecords` is their summary.
import * as v from "valibot";
import type { Try } from "../../../engines/maths/marks/mod.ts";
import { PAPER_FORMAT, Submission, Topic } from "../../_questions/paper/paper.ts";
import type { Store } from "../../_store/store.ts";
import { Count, Counts, defineTable, type Key } from "../../_store/table.ts";
import { Support, TERM_LIFETIME_MS as lifetimeMs } from "../term/tables.ts";
import { triesFromMarks } from "./migration.ts";
import { StoredTries, toColumns } from "./stored_tries.ts";

/** A year of daily work for three groups. A pupil's tries at all of it still fit one value. */
export const MAX_WORKS = 900;
/** For a pupil who may try again unasked. */
export const MAX_TRIES = 5;
export const WORK_ID_LENGTH = 8;
export const WORK_KINDS = ["quiz", "practice", "check"] as const;
/** In place of a pupil's id, for the paper that all get. */
export const SHARED = "";

const Score = { right: Count, total: Count };
const Flag = v.optional(v.boolean());
const PupilIds = v.optional(v.array(v.string()));

/** An `Assignment` of the marks engine, which describes the fields that have no comment here. */
const Work = v.object({
  id: v.string(),
  /** Empty if the teacher gave none: `titleOf` then words its topic or its kind. */
  title: v.string(),
  topic: v.optional(Topic),
  kind: v.picklist(WORK_KINDS),
  createdAt: Count,
  group: v.optional(v.string()),
  pupilIds: PupilIds,
  except: PupilIds,
  excused: PupilIds,
  opens: Count,
  due: v.optional(Count),
  closedAt: v.optional(Count),
  closedOn: v.optional(Count),
  retries: v.optional(v.picklist(["first", "best"])),
  /** The fields that make its questions or name its skills, unless the questions are the teacher's own. */
  recipe: v.optional(v.string()),
  /** Each pupil has a paper of their own: made from the recipe, drawn by the tables check, or of their own misses. */
  eachOwn: v.boolean(),
  /** Its skills are asked at the level that each pupil's marks lead to. */
  ownLevel: Flag,
  /** Pupils only ever see what was right or wrong. */
  hideAnswers: Flag,
  /** Of a follow-up: the work with shared questions that its own were taken from, whose answers it would give away. */
  sources: v.optional(v.array(v.string())),
  /** It came with a pupil who moved here: the class that set it, and its id there. */
  origin: v.optional(v.object({ code: v.string(), id: v.string() })),
});
export type Work = v.InferOutput<typeof Work>;

const ClassSitting = v.object({
  /** Left out until a try that the teacher granted is begun. */
  startedAt: v.optional(Count),
  granted: Flag,
  /** The pupil's support as they began, so that a change to it never alters a paper under way. */
  support: v.optional(Support),
  submission: v.optional(Submission),
  /** The places of the misses that have been put right since. */
  corrected: v.optional(v.array(Count)),
  /** A mark that the teacher typed in, with the skill of its questions if they had one. */
  onPaper: v.optional(v.object({ ...Score, skill: v.optional(v.string()), level: v.optional(Count) })),
  /** It was handed in after the answers were shown. */
  uncounted: Flag,
});
export type ClassSitting = v.InferOutput<typeof ClassSitting>;

/** Keyed by code and work. */
export const works = defineTable({ name: "term-work", version: 1, schema: Work, lifetimeMs });
/** Both keyed by `sittingKey`. */
export const papers = defineTable({ name: "term-paper", ...PAPER_FORMAT, lifetimeMs });
export const sittings = defineTable({ name: "term-sitting", version: 1, schema: ClassSitting, lifetimeMs });
/** Keyed by code and pupil. All of a pupil's marks are one entry, so the mark book is one list and no two pupils collide. */
export const markRecords = defineTable<Try[]>({
  name: "term-marks",
  version: 2,
  schema: StoredTries,
  encode: toColumns,
  compressed: true,
  lifetimeMs,
  migrate: (data) => toColumns(triesFromMarks(data)),
});
/** Keyed by code and pupil: the days on which they finished a round of practice. */
export const practiceDays = defineTable({ name: "term-practice", version: 1, schema: Counts, lifetimeMs });

/** Newest first. */
export async function listWorks(store: Store, code: string): Promise<Work[]> {
  return (await store.list(works, [code])).map(({ value }) => value).sort((one, other) =>
    other.opens - one.opens || other.createdAt - one.createdAt
  );
}

export function sittingKey(code: string, pupilId: string, workId: string, number: number = 1): Key {
  return number === 1 ? [code, pupilId, workId] : [code, pupilId, workId, number];
}

/** Questions that are drawn are drawn anew for each try. */
export function paperKey(code: string, pupilId: string, work: Work, number: number = 1): Key {
  const isDrawn = work.eachOwn && (work.kind === "check" || work.recipe !== undefined);
  return sittingKey(code, work.eachOwn ? pupilId : SHARED, work.id, isDrawn ? number : 1);
}
