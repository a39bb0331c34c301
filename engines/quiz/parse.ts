import type { Fraction } from "fraction.js";
import { readAnswer } from "./answer.ts";
import { BLANK_PATTERN, plainCharacters } from "./characters.ts";
import { DivisionByZero, solve } from "./evaluate.ts";
import { ExpressionParser } from "./expression_parser.ts";
import { wholeLiteral } from "./number.ts";
import { MAX_LINE_CHARACTERS, type Problem, problemAt, Refusal } from "./problem.ts";
import { contains, type Expression, type Notation, POINT_NOTATION, type Question } from "./question.ts";

/** The answer that a text gives to its own question. */
export interface StatedAnswer {
  readonly text: string;
  /** False too when it is not a number. */
  readonly agrees: boolean;
}

export type ParseResult =
  | { readonly ok: true; readonly question: Question; readonly stated?: StatedAnswer }
  | { readonly ok: false; readonly problem: Problem };

/** Printing adds spaces and spells out ½, and the longest line of a file must still read back. */
const MAX_PRINTED_CHARACTERS = 4 * MAX_LINE_CHARACTERS;

const NO_ANSWER = new RegExp(String.raw`^(?:${BLANK_PATTERN}|[-.…_ ]*)$`);
const BLANK_ANYWHERE = new RegExp(BLANK_PATTERN);
/** The `, □ = 4` that follows a solved equation. */
export const FILLED_BLANK = /[,;\s] ?□ ?=([^=]*)$/;

/** Reads and solves one question without numbering. For any text at all, it returns a question or a located problem. */
export function parseQuestion(text: string, notation: Notation = POINT_NOTATION): ParseResult {
  if (text.length > MAX_PRINTED_CHARACTERS) {
    return { ok: false, problem: problemAt("lineTooLong", text, MAX_LINE_CHARACTERS) };
  }
  const plain = plainCharacters(text);
  const filled = plain.indexOf("=") < plain.lastIndexOf("□") ? FILLED_BLANK.exec(plain) : null;
  const parser = new ExpressionParser(filled ? plain.slice(0, filled.index) : plain, notation);
  try {
    const { question, answerText = filled?.[1]?.trim() } = readQuestion(parser);
    if (!answerText || NO_ANSWER.test(answerText)) return { ok: true, question };
    const agrees = statedValue(answerText, notation)?.equals(question.answer) ?? false;
    return { ok: true, question, stated: { text: answerText, agrees } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, problem: problemAt(error.code, text, locate(error, parser)) };
  }
}

function readQuestion(parser: ExpressionParser): { question: Question; answerText?: string } {
  const left = parser.side();
  const rest = parser.text.slice(++parser.index).trim();
  const blankOnRight = !parser.blanks && !rest.includes("=") && /\d/.test(rest) && /[-+×*x÷/]/.test(rest) &&
    BLANK_ANYWHERE.test(rest);
  if (!parser.blanks && !blankOnRight) {
    const expression = withOperator(left);
    const question = { left: expression, answer: solve(expression) };
    return { question, answerText: rest.includes("=") ? endOfWorking(rest, parser) : rest };
  }
  if (!rest) throw new Refusal("blankWithoutResult");
  const right = parser.side();
  if (parser.index < parser.text.length) throw new Refusal("severalEquals", parser.index);
  return { question: { left, right, answer: solve(left, right) } };
}

/** A number alone is no question, except that `56/7` asks for a division. */
function withOperator(expression: Expression): Expression {
  if (contains(expression, (part) => part.kind === "operation")) return expression;
  if ("inner" in expression) {
    const inner = withOperator(expression.inner);
    const negatesDividend = expression.kind === "negation" && inner.kind === "operation";
    return negatesDividend ? { ...inner, left: { kind: "negation", inner: inner.left } } : { ...expression, inner };
  }
  const parts = expression.kind === "number" && /^(\d{1,15})\/(\d{1,15})$/.exec(expression.text);
  if (!parts) throw new Refusal("noOperator");
  const [left, right] = [wholeLiteral(Number(parts[1])), wholeLiteral(Number(parts[2]))];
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

function statedValue(text: string, notation: Notation): Fraction | undefined {
  try {
    // An answer is often written into its blank: "__7__".
    const bare = text.replace(/^_+|(?<!_)_+$/g, "");
    return readAnswer(bare, notation)?.value ?? solve(new ExpressionParser(bare, notation).side());
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function locate(refusal: Refusal, parser: ExpressionParser): number {
  if (refusal instanceof DivisionByZero) return parser.divisors.find(([divisor]) => divisor === refusal.divisor)![1];
  return refusal.index ?? Math.max(0, parser.text.search(parser.blanks ? BLANK_ANYWHERE : /\S/));
}
