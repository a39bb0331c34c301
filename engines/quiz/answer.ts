import type { Fraction } from "fraction.js";
import { plainCharacters } from "./characters.ts";
import { scanNumber } from "./number.ts";
import { MAX_LINE_CHARACTERS, Refusal } from "./problem.ts";
import { type Notation, POINT_NOTATION } from "./question.ts";

export interface TypedNumber {
  readonly value: Fraction;
  /** It is a fraction that could be written more simply, such as `2/4`, `6/1` or `1'5/4`. */
  readonly unreduced: boolean;
}

export interface Mark {
  readonly verdict: "right" | "wrong" | "unanswered";
  /** `unreduced` comes with a right answer, `notANumber` with a wrong one. */
  readonly hint?: "unreduced" | "notANumber";
}

/** Reads one number as a person types it: `+07`, `２`, `2 3/8`, `19 / 8`, `2.375`, `1,000`. */
export function readAnswer(typed: string, notation: Notation = POINT_NOTATION): TypedNumber | undefined {
  if (typed.length > MAX_LINE_CHARACTERS) return undefined;
  const text = plainCharacters(typed).replace(/\s+/g, " ").replace(/ ?([/.,]) ?/g, "$1").trim().replace(/\.$/, "");
  const sign = /^=? ?[+-]? ?/.exec(text)![0];
  try {
    const number = scanNumber(text, sign.length, notation, true);
    if (number?.end !== text.length) return undefined;
    const { value, text: digits } = number.literal;
    return { value: sign.includes("-") ? value.neg() : value, unreduced: isUnreduced(digits, value) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Compares a typed answer with the true one by value. */
export function markAnswer(typed: string, answer: Fraction, notation: Notation = POINT_NOTATION): Mark {
  if (plainCharacters(typed).trim() === "") return { verdict: "unanswered" };
  const number = readAnswer(typed, notation);
  if (!number) return { verdict: "wrong", hint: "notANumber" };
  if (!number.value.equals(answer)) return { verdict: "wrong" };
  return number.unreduced ? { verdict: "right", hint: "unreduced" } : { verdict: "right" };
}

function isUnreduced(digits: string, value: Fraction): boolean {
  const [denominator, numerator, whole] = digits.split(/['/]/).reverse();
  if (numerator === undefined) return false;
  const below = BigInt(denominator!);
  return below === 1n || below !== value.d || (whole !== undefined && BigInt(numerator) >= below);
}
