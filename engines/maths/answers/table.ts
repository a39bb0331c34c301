// The one list of kinds of answer. Each has a module here and a view in routes/_questions/answers/.
import { schemaByKind } from "../kinds.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import type { Question } from "../question.ts";
import { plainCharacters } from "../reading/characters.ts";
import { choice } from "./choice.ts";
import { choices } from "./choices.ts";
import { withoutCounted } from "./counted.ts";
import type { AnswerKind, Mark } from "./kind.ts";
import { number } from "./number.ts";
import type { Option } from "./options.ts";
import { order } from "./order.ts";
import { point } from "./point.ts";
import { ratio } from "./ratio.ts";
import { remainder } from "./remainder.ts";
import { sign } from "./sign.ts";
import { time } from "./time.ts";
import { word } from "./word.ts";

/** The kinds whose answers can be told from a file's other lines. */
const FILE_KINDS = { number, remainder, sign, time };

export const ANSWER_KINDS = { ...FILE_KINDS, choice, choices, order, point, ratio, word };

/** A kind of answer with its right value. Any kind may have a unit or currency, which is shown beside its field. */
export type Answer = Parameters<typeof ANSWER_KINDS[keyof typeof ANSWER_KINDS]["write"]>[0] & {
  readonly unit?: string;
};

export const AnswerSchema = schemaByKind<Answer>(ANSWER_KINDS);

export function kindOf(answer: Answer): AnswerKind<Answer> {
  return ANSWER_KINDS[answer.kind] as AnswerKind<Answer>;
}

export function optionsOf({ answer }: Question): readonly Option[] {
  return kindOf(answer).options?.(answer) ?? [];
}

/** Marks what was typed for a question of any kind: `19`, `5 r 3`, `>` or `$1.55`. */
export function markQuestion({ prompt, answer }: Question, typed: string, notation: Notation = POINT_NOTATION): Mark {
  const text = plainCharacters(typed).trim();
  if (text === "") return { verdict: "unanswered" };
  const isBare = prompt.kind === "text" && answer.kind === "number" && !answer.unit && !answer.inWords;
  return kindOf(answer).mark(answer, isBare ? withoutCounted(text, prompt.text) : text, notation);
}

/** The same for `12`, `012` and `１２`. */
export function usualSpelling({ answer }: Question, typed: string, notation: Notation): string {
  return kindOf(answer).read(plainCharacters(typed).trim(), notation) ?? typed;
}

/** Whether a text in plain characters could answer a question in a file. */
export function isAnswerOfSomeKind(text: string, notation: Notation): boolean {
  return Object.values(FILE_KINDS).some((kind) => kind.read(text, notation) !== undefined);
}
