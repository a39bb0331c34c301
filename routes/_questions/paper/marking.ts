import * as v from "valibot";
import { percentOf } from "../../../engines/maths/marks/mod.ts";
import { markQuestion, type Notation } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import type { AppContext } from "../../_shell/context.ts";
import { expectFields, MaybeWhole } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { MAX_ANSWER_CHARACTERS } from "../answers/view.tsx";
import { MAX_QUIZ_QUESTIONS, type Paper, type Score, type Sitting, type Submission } from "./paper.ts";

/** Answers sent as the time runs out still have to cross the network. */
const GRACE_MS = 5000;
/** Both parts of every answer at their longest, with each character escaped as nine bytes, and room for the field names. */
export const MAX_ANSWERS_BYTES = MAX_QUIZ_QUESTIONS * MAX_ANSWER_CHARACTERS * 20;

const Timing = v.object({ worked: MaybeWhole });

const VERDICTS = { r: "right", w: "wrong", u: "unanswered" } as const;
export type Verdict = typeof VERDICTS[keyof typeof VERDICTS];

export interface Marking {
  at: number;
  notation: Notation;
  /** The browser's word for how long the work took. It leaves out time away, and a network that was cut at the end. */
  workedMs?: number;
}

/** How to mark the `PaperForm` that has just arrived. */
export function markingOf(c: AppContext, fields: URLSearchParams): Marking {
  const { worked } = expectFields(c, Timing, fields);
  return { at: c.env.now(), notation: localeOf(c).notation, workedMs: worked || undefined };
}

/** Marks the answers to the first `count` questions. A late sitting is marked like any other, and flagged. */
export function markSitting(
  paper: Paper,
  { startedAt }: Sitting,
  typed: readonly string[],
  { at, notation, workedMs: claimedMs, count = paper.questions.length }: Marking & { count?: number },
): Submission {
  const asked = paper.questions.slice(0, count);
  const answers = asked.map((_, index) => typed[index] ?? "");
  const marks = asked.map((question, index) => markQuestion(question, answers[index]!, notation));
  const workedMs = claimedMs && Math.min(claimedMs, Math.max(0, at - startedAt));
  return {
    at,
    ...workedMs ? { workedMs } : {},
    answers,
    verdicts: marks.map(({ verdict }) => verdict[0]).join(""),
    decimalComma: notation.decimalComma,
    late: paper.limitSeconds !== undefined && (workedMs || at - startedAt) > paper.limitSeconds * 1000 + GRACE_MS,
  };
}

export function verdictAt({ verdicts }: Pick<Submission, "verdicts">, index: number): Verdict {
  return VERDICTS[verdicts[index] as keyof typeof VERDICTS] ?? "unanswered";
}

/** From 0 to 1, rounded as every page shows it. */
export function accuracyOf(score: Omit<Score, "ms">): number {
  return percentOf(score) / 100;
}

export function accuracyText(score: Omit<Score, "ms">, locale: Locale): string {
  return locale.percent(accuracyOf(score));
}
