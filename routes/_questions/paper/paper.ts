import * as v from "valibot";
import { Question, questionKey, withIds } from "../../../engines/maths/mod.ts";
import { Count } from "../../_store/table.ts";
import { migratePaper } from "./migration.ts";

// A quiz is a paper and someone's sitting of it, whether they take it alone or in a class.

export const MAX_QUIZ_QUESTIONS = 200;
/** Of sums and of a teacher's words. Compressed, a paper then fits the 64 KiB of one stored value. */
export const MAX_PAPER_CHARACTERS = 30_000;
/** The topic's name for a rehearsal of the tables check. */
export const TABLES_CHECK = "tablesCheck";

/** What a quiz is about. `name` is a code that each language words; `detail` is signs and numbers, or a sheet's title. */
export const Topic = v.object({ name: v.string(), detail: v.optional(v.string()) });
export type Topic = v.InferOutput<typeof Topic>;

export const Paper = v.object({
  topic: Topic,
  questions: v.pipe(v.array(Question), v.minLength(1)),
  /** How many of them differ, if the options ran out of questions. */
  distinct: v.optional(Count),
  limitSeconds: v.optional(Count),
});
export type Paper = v.InferOutput<typeof Paper>;

/** What every table of papers has in common. */
export const PAPER_FORMAT = { version: 2, schema: Paper, compressed: true, migrate: migratePaper } as const;

/** A paper of these questions, less any that are asked twice. */
export function paperOf(name: string, questions: readonly Question[]): Paper {
  const distinct = new Map(questions.map((question) => [questionKey(question), question]));
  return { topic: { name }, questions: withIds([...distinct.values()]) };
}

export const Submission = v.object({
  at: Count,
  answers: v.array(v.string()),
  /** One letter an answer: right, wrong or unanswered. */
  verdicts: v.pipe(v.string(), v.regex(/^[rwu]*$/)),
  /** How the answers were read, so that a reader in another language sees the same marks. */
  decimalComma: v.boolean(),
  late: v.boolean(),
  /** The time spent on the questions, where the browser measured it. */
  workedMs: v.optional(Count),
});
export type Submission = v.InferOutput<typeof Submission>;

export const Sitting = v.object({ startedAt: Count, submission: v.optional(Submission) });
export type Sitting = v.InferOutput<typeof Sitting>;

export interface Score {
  right: number;
  total: number;
  ms: number;
}

export function scoreOf({ startedAt }: Sitting, { verdicts, at, workedMs }: Submission): Score {
  return { right: verdicts.split("r").length - 1, total: verdicts.length, ms: workedMs ?? Math.max(0, at - startedAt) };
}
