// One number, compared by its value.
import { Fraction } from "fraction.js";
import * as v from "valibot";
import { solve } from "../arithmetic/evaluate.ts";
import {
  contains,
  exactValue,
  type Expression,
  type Literal,
  NUMBER_TEXT,
  type Sum,
} from "../arithmetic/expression.ts";
import { formatValue, valueFormat } from "../arithmetic/format.ts";
import { Refusal } from "../arithmetic/problem.ts";
import { answerUnit, hasCents, inUnit, unitsIn, withoutUnit } from "../arithmetic/units.ts";
import { explainNumber } from "../explain/explain.ts";
import { wrongWays } from "../explain/wrong_ways.ts";
import { localise } from "../notation.ts";
import type { Question } from "../question.ts";
import { type AnswerKind, type Form, FORMS, UNREADABLE, unreadable } from "./kind.ts";
import { readTypedNumber, type TypedNumber } from "./typed_number.ts";
import { areSameWords } from "./word.ts";

export interface NumberAnswer {
  readonly kind: "number";
  /** As a pupil would write it, with a decimal point: `19`, `-2'3/8` or `1.50`. */
  readonly value: string;
  /** A measure, a currency, or what a teacher's answer counts. It may be typed with the number. */
  readonly unit?: string;
  /** The way that it has to be written, where that is the point of the question. */
  readonly form?: Form;
  /** How a teacher wrote it, if that was in words, such as "2 and a half". A pupil may type that too. */
  readonly inWords?: string;
}

const IS_IN_FORM: Record<Form, (given: TypedNumber) => boolean> = {
  lowest: ({ digits, unreduced }) => !unreduced && !digits.includes("."),
  decimal: ({ digits }) => !digits.includes("/"),
  fraction: ({ digits }) => digits.includes("/"),
  improper: ({ digits }) => /^\d+\/\d+$/.test(digits),
  mixed: ({ digits, value }) => digits.startsWith(`${value.n / value.d}'`),
};

const HALF = new Fraction(1n, 2n);

export const number: AnswerKind<NumberAnswer> = {
  schema: v.object({
    kind: v.literal("number"),
    value: v.pipe(v.string(), v.regex(new RegExp(`^-?${NUMBER_TEXT}$`))),
    unit: v.optional(v.string()),
    form: v.optional(v.picklist(FORMS)),
    inWords: v.optional(v.string()),
  }),
  write: ({ value }, notation) => localise(value, notation),
  mark({ value, unit, form, inWords }, typed, notation) {
    if (inWords && areSameWords(inWords, withoutUnit(typed, unit))) return { verdict: "right" };
    const given = readTypedNumber(withoutUnit(typed, unit), notation);
    if (!given) return UNREADABLE;
    if (!given.value.equals(exactValue(value))) return { verdict: "wrong" };
    if (form && !IS_IN_FORM[form](given)) return unreadable(form);
    return given.unreduced && !(form && given.digits === value)
      ? { verdict: "right", hint: "unreduced" }
      : { verdict: "right" };
  },
  read(typed, notation) {
    const given = readTypedNumber(typed, notation);
    return given && formatValue(given.value);
  },
  explain: (prompt, answer) => prompt.kind === "sum" ? explainNumber(prompt, answer) : undefined,
  findSlip(prompt, answer, typed, notation) {
    const given = readTypedNumber(withoutUnit(typed, answer.unit), notation)!;
    return prompt.kind === "sum"
      ? wrongWays(prompt, answer).find(([, way]) => way.equals(given.value))?.[0]
      : undefined;
  },
};

export function numberAnswer(value: string, unit?: string): NumberAnswer {
  return unit ? { kind: "number", value, unit } : { kind: "number", value };
}

export function numberInForm(value: string, form: Form): NumberAnswer {
  return { kind: "number", value, form };
}

/** A sum whose value is known. It is answered in decimals if it is set in them, and money with both its places. */
export function answeredSum(prompt: Sum, value: Fraction, unit?: string): Question<NumberAnswer> {
  const text = valueFormat(prompt)(value);
  return { prompt, answer: numberAnswer(unit && hasCents(unit) && /\.\d$/.test(text) ? `${text}0` : text, unit) };
}

/** `12 + 7 =`, or with `right` an equation in which one side holds the blank. Throws a `Refusal`. */
export function askNumber(left: Expression, right?: Expression): Question<NumberAnswer> {
  const prompt: Sum = { kind: "sum", left, relation: "=", ...right && { right } };
  const units = unitsIn(left, right);
  if (units.length === 0) return answeredSum(prompt, solve(left, right));
  const { base, unit } = answerUnit(units, left, right);
  return answeredSum(prompt, solve(inUnit(left, base), right && inUnit(right, base)), unit);
}

/** `4736 ≈ □ (100)`. Halves round up. Throws a `Refusal`. */
export function askRounded(left: Expression, nearest: Literal): Question<NumberAnswer> {
  if (unitsIn(left).length > 0) throw new Refusal("mixedUnits");
  const size = exactValue(nearest.text);
  const rounded = solve(left).div(size).add(HALF).floor().mul(size);
  return answeredSum({ kind: "sum", left, relation: "≈", right: nearest }, rounded);
}

/** The question with a plain sum's decimal answer as a fraction, which is what `solve` prints unless told otherwise. */
export function answeredInFractions(question: Question): Question {
  const { prompt, answer } = question;
  const isPlain = prompt.kind === "sum" && prompt.relation === "=" && !hasPerCent(prompt);
  if (!isPlain || answer.kind !== "number" || answer.unit || answer.form) return question;
  return { ...question, answer: numberAnswer(formatValue(exactValue(answer.value))) };
}

function hasPerCent({ left, right = left }: Sum): boolean {
  return [left, right].some((side) => contains(side, ({ kind }) => kind === "percent"));
}
