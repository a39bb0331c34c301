import type * as v from "valibot";
import type { Explanation } from "../explain/explanation.ts";
import type { Notation } from "../notation.ts";
import type { Prompt } from "../question.ts";
import type { Option } from "./options.ts";

/** The ways of writing a number that a question can insist on. */
export const FORMS = ["lowest", "decimal", "fraction", "improper", "mixed"] as const;
export type Form = typeof FORMS[number];

export interface Mark {
  readonly verdict: "right" | "wrong" | "unanswered";
  /**
   * `unreduced` comes with a right answer. The others come with a wrong one that was no answer of its kind, or was
   * the right number in another form than the one named.
   */
  readonly hint?:
    | "unreduced"
    | "unreadable"
    | "notOption"
    | "notOrder"
    | "notTime"
    | "notPoint"
    | "notRatio"
    | "simplestRatio"
    | Form;
}

export const UNREADABLE: Mark = unreadable("unreadable");

export function unreadable(hint: Mark["hint"]): Mark {
  return { verdict: "wrong", hint };
}

export function markIf(isRight: boolean): Mark {
  return { verdict: isRight ? "right" : "wrong" };
}

/** All that the engine knows of one kind of answer. What a child gives is always one line of text, called `typed`. */
export interface AnswerKind<A> {
  readonly schema: v.GenericSchema<unknown, A>;
  /** The right answer as a pupil would write it, without its unit. `mark` finds it right. */
  write(answer: A, notation: Notation): string;
  /** The room for it in a question, where that is more than one `□`. */
  blank?(notation: Notation): string;
  /** `typed` is in plain characters, trimmed, and not empty. */
  mark(answer: A, typed: string, notation: Notation): Mark;
  /** One spelling for all the ways to type the same answer; undefined if the text is no answer of this kind. */
  read(typed: string, notation: Notation): string | undefined;
  /** What there is to pick from, if it is picked. */
  options?(answer: A): readonly Option[];
  /** How a school would work it out, where the prompt alone says so. */
  explain?(prompt: Prompt, answer: A): Explanation | undefined;
  /** The common slip that gives exactly this wrong answer. */
  findSlip?(prompt: Prompt, answer: A, typed: string, notation: Notation): string | undefined;
}
