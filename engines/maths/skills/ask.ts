// How a skill asks a question in words, and how it explains one.
import { numberAnswer } from "../answers/number.ts";
import type { Answer } from "../answers/table.ts";
import type { Explanation } from "../explain/explanation.ts";
import type { Figure } from "../figures/table.ts";
import type { Prompt, Question, Sentence } from "../question.ts";

/** The sentence of this code, with its values. A plain number stands for a number answer. */
export function ask(code: string, values: Sentence["values"], answer: Answer | number, figure?: Figure): Question {
  return {
    prompt: { kind: "sentence", code, values },
    ...figure && { figure },
    answer: typeof answer === "number" ? numberAnswer(`${answer}`) : answer,
  };
}

/** A question, as a method that knows its shape sees it. */
export interface Asked<Values = [], F = undefined, A = Answer> {
  readonly prompt: Prompt;
  readonly values: Values;
  readonly figure: F;
  readonly answer: A;
}

export interface Worked extends Explanation {
  /** Each common slip, with the wrong answer that it gives. The first that fits is named. */
  readonly slips?: readonly (readonly [slip: string, typed: string | number])[];
}

/**
 * By a sentence's code, or by a skill's id for that skill's sums. Nothing of an explanation is stored, so a method
 * works it out from the question, and must go on understanding the questions that were stored with a release.
 */
export type Methods = Readonly<Record<string, (asked: never) => Worked>>;
