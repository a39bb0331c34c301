import type { Fraction } from "fraction.js";
import { askNumber } from "../answers/number.ts";
import { askSign } from "../answers/sign.ts";
import { markQuestion } from "../answers/table.ts";
import { readTypedNumber } from "../answers/typed_number.ts";
import { DivisionByZero, solve } from "../arithmetic/evaluate.ts";
import { contains, type Expression, literal } from "../arithmetic/expression.ts";
import { formatValue } from "../arithmetic/format.ts";
import { MAX_LINE_CHARACTERS, type Problem, problemAt, Refusal } from "../arithmetic/problem.ts";
import { inUnit, UNIT_AFTER } from "../arithmetic/units.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import type { Question } from "../question.ts";
import { BLANK_PATTERN, plainCharacters } from "./characters.ts";
import { ExpressionParser } from "./expression_parser.ts";
import { readRemainder, readRounding, SOLVED_COMPARISON } from "./forms.ts";

/** The answer that a text gives to its own question. */
export interface StatedAnswer {
  readonly text: string;
  /** False too when it is not a number. */
  readonly agrees: boolean;
}

export type ParseResult =
  | { readonly ok: true; readonly question: Question; readonly stated?: StatedAnswer }
  | { readonly ok: false; readonly problem: Problem };

/** A question, and what its text offers as the answer. */
export interface Reading {
  readonly question: Question;
  readonly answerText?: string;
}

/** Printing adds spaces and spells out ½, and the longest line of a file must still read back. */
const MAX_PRINTED_CHARACTERS = 4 * MAX_LINE_CHARACTERS;

const NO_ANSWER = new RegExp(String.raw`^(?:${BLANK_PATTERN}|[-.…_ ]*)$`);
const BLANK_ANYWHERE = new RegExp(BLANK_PATTERN);
const BLANK_WITH_UNIT = new RegExp(String.raw`^${BLANK_PATTERN} *(?:%|${UNIT_AFTER.source})$`);
const BLANK_AFTER_CURRENCY = new RegExp(String.raw`^(?:NT)?\p{Sc} *${BLANK_PATTERN}$`, "u");
/** The `, □ = 4` that follows a solved equation. */
export const FILLED_BLANK = /[,;\s] ?□ ?=([^=]*)$/;

/** Reads and solves one question without numbering. For any text at all, it returns a question or a located problem. */
export function parseQuestion(text: string, notation: Notation = POINT_NOTATION): ParseResult {
  if (text.length > MAX_PRINTED_CHARACTERS) {
    return { ok: false, problem: problemAt("lineTooLong", text, MAX_LINE_CHARACTERS) };
  }
  const plain = plainCharacters(text);
  const filled = plain.includes("□") ? filledBlank(plain) : null;
  const parser = new ExpressionParser(filled ? plain.slice(0, filled.index) : plain, notation);
  try {
    const { question, answerText = filled?.[1]?.trim() } = readQuestion(parser);
    if (!answerText || NO_ANSWER.test(answerText)) return { ok: true, question };
    return { ok: true, question, stated: checkStated(question, answerText, notation) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, problem: problemAt(error.code, text, locate(error, parser)) };
  }
}

/** Whether the answer that a sheet gives to a question is the right one. */
export function checkStated(question: Question, text: string, notation: Notation): StatedAnswer {
  const isRight = (typed: string): boolean => markQuestion(question, typed, notation).verdict === "right";
  if (isRight(text)) return { text, agrees: true };
  // It may be written as a sum of its own, or in another unit.
  const value = statedValue(text, notation, question.answer.unit);
  return { text, agrees: value !== undefined && isRight(formatValue(value)) };
}

function filledBlank(plain: string): RegExpExecArray | null {
  const isEquation = plain.indexOf("=") < plain.lastIndexOf("□") || plain.includes("≈");
  return isEquation ? FILLED_BLANK.exec(plain) : SOLVED_COMPARISON.exec(plain);
}

function readQuestion(parser: ExpressionParser): Reading {
  if (parser.text.includes("≈")) return readRounding(parser.text, parser.notation);
  const left = parser.side(true);
  if (parser.index < parser.text.length && parser.text[parser.index] !== "=") return readComparison(parser, left);
  const rest = parser.text.slice(++parser.index).trim();
  const remainder = rest && !parser.blanks && readRemainder(rest, () => withOperator(left));
  if (remainder) return remainder;
  if (!parser.blanks && !(rest && holdsBlank(rest))) {
    const question = askNumber(withOperator(left));
    return { question, answerText: rest.includes("=") ? endOfWorking(rest, parser) : rest };
  }
  if (!rest) throw new Refusal("blankWithoutResult");
  const right = parser.side();
  if (parser.index < parser.text.length) throw new Refusal("severalEquals", parser.index);
  return { question: askNumber(left, right) };
}

/** Whether what follows the `=` is a side with a missing number, and not just room for the answer. */
function holdsBlank(rest: string): boolean {
  if (rest.includes("=") || !BLANK_ANYWHERE.test(rest)) return false;
  return (/\d/.test(rest) && /[-+×*x÷/]|of/.test(rest)) || BLANK_WITH_UNIT.test(rest) ||
    BLANK_AFTER_CURRENCY.test(rest);
}

function readComparison(parser: ExpressionParser, left: Expression): Reading {
  const [sign, start] = [parser.comparisonSign()!, parser.index];
  parser.index += sign.length;
  const other = parser.side();
  // "3 □ 4 = 12" asks for an operator.
  if (parser.blanks || parser.index < parser.text.length) throw new Refusal("operatorExpected", start);
  return { question: askSign(left, other), answerText: "<>".includes(sign) ? sign : undefined };
}

/** A number alone is no question, except that `56/7` asks for a division. */
function withOperator(expression: Expression): Expression {
  if (expression.kind === "operation") return expression;
  if (contains(expression, (part) => part.kind === "operation" || part.kind === "power")) return expression;
  if (expression.kind === "brackets" || expression.kind === "negation") {
    const inner = withOperator(expression.inner);
    const negatesDividend = expression.kind === "negation" && inner.kind === "operation";
    return negatesDividend ? { ...inner, left: { kind: "negation", inner: inner.left } } : { ...expression, inner };
  }
  const parts = expression.kind === "number" && /^(\d{1,15})\/(\d{1,15})$/.exec(expression.text);
  if (!parts) throw new Refusal("noOperator");
  const [left, right] = [literal(Number(parts[1])), literal(Number(parts[2]))];
  return { kind: "operation", operator: "divide", left, right };
}

/** `2 + 3 × 4 = 2 + 12 = 14` shows its working. Parts that differ are rather several questions run together. */
function endOfWorking(rest: string, parser: ExpressionParser): string {
  const parts = rest.split("=").map((part) => part.trim());
  if (parts.length === 2 && parts[0] === "") return parts[1]!; // "==", as programmers write
  const [first, ...others] = parts.map((part) => statedValue(part, parser.notation));
  if (first && others.every((value) => value?.equals(first))) return parts.at(-1)!;
  throw new Refusal("severalEquals", parser.text.indexOf("=", parser.index));
}

function statedValue(text: string, notation: Notation, unit?: string): Fraction | undefined {
  try {
    // An answer is often written into its blank: "__7__".
    const bare = text.replace(/^_+|(?<!_)_+$/g, "");
    const number = readTypedNumber(bare, notation);
    if (number) return number.value;
    const side = new ExpressionParser(bare, notation).side();
    return solve(unit ? inUnit(side, unit) : side);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function locate(refusal: Refusal, parser: ExpressionParser): number {
  if (refusal instanceof DivisionByZero) {
    return parser.divisors.find(([divisor]) => divisor === refusal.divisor)?.[1] ?? 0;
  }
  return refusal.index ?? Math.max(0, parser.text.search(parser.blanks ? BLANK_ANYWHERE : /\S/));
}
