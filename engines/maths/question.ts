import * as v from "valibot";
import type { Random } from "../random.ts";
import { type Answer, AnswerSchema } from "./answers/table.ts";
import { type Sum, SumSchema } from "./arithmetic/expression.ts";
import { type Figure, FigureSchema } from "./figures/table.ts";

/** A sentence that each language's catalogue words, from its code and its numbers. */
export interface Sentence {
  readonly kind: "sentence";
  readonly code: string;
  readonly values: readonly (string | number)[];
}

/** A teacher's own words. */
export interface OwnText {
  readonly kind: "text";
  readonly text: string;
  /** Set if the reader understood them. Otherwise the answer is the teacher's, and nothing has checked it. */
  readonly isWorkedOut?: true;
}

export type Prompt = Sum | Sentence | OwnText;

/** Plain data, in no language and no notation: it is stored, sent to a worker and shown as it is. */
export interface Question<A extends Answer = Answer> {
  readonly prompt: Prompt;
  /** The headings, instructions and data lines that stand above it on a teacher's sheet. */
  readonly instructions?: readonly string[];
  readonly figure?: Figure;
  readonly answer: A;
  /** The id of the skill that it practises, if that is known, and that skill's level, from 1. */
  readonly skill?: string;
  readonly level?: number;
  /** Its name within its paper, from 1. */
  readonly id?: number;
}

const Ordinal = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));

export const Question: v.GenericSchema<unknown, Question> = v.object({
  prompt: v.variant("kind", [
    SumSchema,
    v.object({ kind: v.literal("sentence"), code: v.string(), values: v.array(v.union([v.string(), v.number()])) }),
    v.object({ kind: v.literal("text"), text: v.string(), isWorkedOut: v.optional(v.literal(true)) }),
  ]),
  instructions: v.optional(v.array(v.string())),
  figure: v.optional(FigureSchema),
  answer: AnswerSchema,
  skill: v.optional(v.string()),
  level: Ordinal,
  id: Ordinal,
});

/** The questions of one paper, each with its id. */
export function withIds(questions: readonly Question[]): Question[] {
  return questions.map((question, index) => ({ ...question, id: index + 1 }));
}

/** Whether it is set in signs alone, which a page can put on one short line. */
export function isInSigns({ prompt, figure }: Question): boolean {
  return prompt.kind === "sum" && prompt.relation !== "≈" && !figure;
}

export function isUnchecked({ prompt }: Question): boolean {
  return prompt.kind === "text" && !prompt.isWorkedOut;
}

/** What has to be said above a question, given the one that is shown before it. */
export function newInstructions({ instructions = [] }: Question, previous?: Question): readonly string[] {
  const said = previous?.instructions ?? [];
  const first = instructions.findIndex((line, index) => line !== said[index]);
  return first < 0 ? [] : instructions.slice(first);
}

/** Another order for a teacher's questions. A story may build on an earlier one, so each keeps its place. */
export function shuffleSums(questions: readonly Question[], random: Random): Question[] {
  const sums = questions.filter((question) => !isUnchecked(question));
  random.shuffle(sums);
  return questions.map((question) => isUnchecked(question) ? question : sums.pop()!);
}
