import assert from "node:assert/strict";
import { exactValue } from "../../engines/maths/arithmetic/expression.ts";
import {
  answeredInFractions,
  formatAnswer,
  parseQuestion,
  POINT_NOTATION,
  printQuestion,
  readLines,
} from "../../engines/maths/mod.ts";
import { wording } from "../../routes/_locales/en/skills.ts";

export function read(text, notation) {
  const result = parseQuestion(text, notation);
  assert(result.ok, `${text}: ${result.problem?.code}`);
  return result.question;
}

/** As the command prints it. */
export const printed = (question, withAnswer) => printQuestion(question, wording, withAnswer);
/** As `solve` prints it without `--decimals`. */
export const solved = (question) => printed(answeredInFractions(question));
export const valueOf = (question) => exactValue(formatAnswer(question));
/** What is asked and its answer, whatever skill or paper it came from. */
export const essence = ({ prompt, figure, answer }) => ({ prompt, ...figure && { figure }, answer });

/** A text's `lines` and `questions`. */
export function readQuestionFile(text, notation = POINT_NOTATION) {
  const lines = [...readLines(text, notation)];
  return { lines, questions: lines.flatMap(({ question }) => question ?? []) };
}

/** The two numbers of a sum such as `7 × 8 =`. */
export const factorsOf = ({ prompt: { left } }) => [left.left, left.right].map(({ text }) => Number(text));
