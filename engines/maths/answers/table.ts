// The one list of kinds of answer. Each has a module here and a view in routes/_questions/answers/.
import type { Explanation } from "../explain/explanation.ts";
import type { Slip } from "../explain/slips.ts";
import { schemaByKind } from "../kinds.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import type { Question } from "../question.ts";
import { plainCharacters } from "../reading/characters.ts";
import type { AnswerKind, Mark } from "./kind.ts";
import { number } from "./number.ts";
import { remainder } from "./remainder.ts";
import { sign } from "./sign.ts";

export const ANSWER_KINDS = { number, remainder, sign };

/** A kind of answer with its right value. Any kind may have a unit or currency, which is shown beside its field. */
export type Answer = Parameters<typeof ANSWER_KINDS[keyof typeof ANSWER_KINDS]["write"]>[0] & {
  readonly unit?: string;
};

export const AnswerSchema = schemaByKind<Answer>(ANSWER_KINDS);

export function kindOf(answer: Answer): AnswerKind<Answer> {
  return ANSWER_KINDS[answer.kind] as AnswerKind<Answer>;
}

/** Marks what was typed for a question of any kind: `19`, `5 r 3`, `>` or `$1.55`. */
export function markQuestion({ answer }: Question, typed: string, notation: Notation = POINT_NOTATION): Mark {
  const text = plainCharacters(typed).trim();
  return text === "" ? { verdict: "unanswered" } : kindOf(answer).mark(answer, text, notation);
}

/** The same for `12`, `012` and `１２`. */
export function usualSpelling({ answer }: Question, typed: string, notation: Notation): string {
  return kindOf(answer).read(plainCharacters(typed).trim(), notation) ?? typed;
}

/** Whether a text in plain characters could answer a question of some kind. */
export function isAnswerOfSomeKind(text: string, notation: Notation): boolean {
  return Object.values(ANSWER_KINDS).some((kind) => kind.read(text, notation) !== undefined);
}

/** How a school would work the question out. It goes by the question alone, so a teacher's own sums are explained too. */
export function explain({ prompt, answer }: Question): Explanation | undefined {
  return kindOf(answer).explain?.(prompt, answer);
}

/** The slip that gives exactly this wrong answer, if a common one does. */
export function findSlip(question: Question, typed: string, notation: Notation = POINT_NOTATION): Slip | undefined {
  const { verdict, hint } = markQuestion(question, typed, notation);
  if (verdict !== "wrong" || hint) return undefined;
  const { prompt, answer } = question;
  return kindOf(answer).findSlip?.(prompt, answer, plainCharacters(typed).trim(), notation);
}
