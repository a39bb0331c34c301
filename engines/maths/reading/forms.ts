import { askRounded } from "../answers/number.ts";
import { askRemainder, REMAINDER_SIGN } from "../answers/remainder.ts";
import { exactValue, type Expression } from "../arithmetic/expression.ts";
import { Refusal } from "../arithmetic/problem.ts";
import type { Notation } from "../notation.ts";
import { BLANK_PATTERN } from "./characters.ts";
import { ExpressionParser } from "./expression_parser.ts";
import { scanNumber } from "./number.ts";
import type { Reading } from "./parse.ts";

// The questions that ask for something other than a value: how each is recognised.

const PART = String.raw`(?:(\d+)|_*(\d+)_+|${BLANK_PATTERN}|[….]{2,}(?= |$))`;
const REMAINDER = new RegExp(`^(?:${PART} *${REMAINDER_SIGN} *${PART}|r|rem)$`, "i");
const ROUNDING = new RegExp(String.raw`^([^≈=]+)≈ *(?:${BLANK_PATTERN}|(-?[\d.,]+))? *\(([\d.,]+)\) *$`);

/** The `, ○ = >` that follows a solved comparison. */
export const SOLVED_COMPARISON = /, ?□ ?= ?([<=>]) *$/;

/** `28 ÷ 5 = □ r □`, if what follows the `=` has two parts. Throws a `Refusal`. */
export function readRemainder(rest: string, division: () => Expression): Reading | undefined {
  const parts = REMAINDER.exec(rest);
  if (!parts) return undefined;
  const [quotient, remainder] = [parts[1] ?? parts[2], parts[3] ?? parts[4]];
  return { question: askRemainder(division()), answerText: quotient && remainder && `${quotient} r ${remainder}` };
}

/** `4736 ≈ □ (100)`. Throws a `Refusal`. */
export function readRounding(text: string, notation: Notation): Reading {
  const [, number, answerText, step = ""] = ROUNDING.exec(text) ?? [];
  const scanned = scanNumber(step, 0, notation, false);
  if (!number || scanned?.end !== step.length) throw new Refusal("numberExpected", text.indexOf("≈"));
  if (exactValue(scanned.literal.text).n === 0n) throw new Refusal("divisionByZero", text.lastIndexOf(step));
  return { question: askRounded(new ExpressionParser(number, notation).side(), scanned.literal), answerText };
}
