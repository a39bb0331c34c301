import type { Fraction } from "fraction.js";
import { solve, type Step } from "./evaluate.ts";
import { contains, type Expression, type Notation, type Operator, POINT_NOTATION, type Question } from "./question.ts";

export const SIGNS: Record<Operator, string> = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

/** `7`, `3/8`, `2'3/8` or `-2'3/8`. */
export function formatValue({ s: sign, n: numerator, d: denominator }: Fraction): string {
  const minus = sign < 0n ? "-" : "";
  if (denominator === 1n) return `${minus}${numerator}`;
  const whole = numerator / denominator;
  return `${minus}${whole ? `${whole}'` : ""}${numerator % denominator}/${denominator}`;
}

export function formatExpression(expression: Expression): string {
  switch (expression.kind) {
    case "number":
      return expression.text;
    case "blank":
      return "□";
    case "brackets":
      return `(${formatExpression(expression.inner)})`;
    case "negation":
      return `−${formatExpression(expression.inner)}`;
    case "operation": {
      const { left, operator, right } = expression;
      return `${formatExpression(left)} ${SIGNS[operator]} ${formatExpression(right)}`;
    }
  }
}

/** `12 + 7 =` or `3 + □ = 7`. `parseQuestion` reads it back, in the same notation, as the same question. */
export function formatQuestion({ left, right }: Question, notation: Notation = POINT_NOTATION): string {
  return localise(`${formatExpression(left)} =${right ? ` ${formatExpression(right)}` : ""}`, notation);
}

/** `12 + 7 = 19` or `3 + □ = 7, □ = 4`. A question file may hold such lines. */
export function formatSolved(question: Question, notation: Notation = POINT_NOTATION): string {
  return `${formatQuestion(question, notation)}${question.right ? ", □ =" : ""} ${formatValue(question.answer)}`;
}

/** The answer as a pupil would write it: like `formatValue`, but a decimal if the question is set in decimals. */
export function formatAnswer(question: Question, notation: Notation = POINT_NOTATION): string {
  return localise(valueFormat(question)(question.answer), notation);
}

/** The working, one operation a line, such as `3 × 4 = 12` and `2 + 12 = 14`. A blank is found by undoing. */
export function workedSteps(question: Question, notation: Notation = POINT_NOTATION): string[] {
  const steps: Step[] = [];
  solve(question.left, question.right, steps);
  const format = valueFormat(question);
  const operand = (value: Fraction): string => value.s < 0n ? `(${format(value)})` : format(value);
  return steps.map(({ left, operator, right, result }) =>
    localise(`${operand(left)} ${SIGNS[operator]} ${operand(right)} = ${format(result)}`, notation)
  );
}

function valueFormat({ left, right }: Question): (value: Fraction) => string {
  const isDecimal = (part: Expression): boolean => part.kind === "number" && part.text.includes(".");
  return contains(left, isDecimal) || (right && contains(right, isDecimal)) ? formatDecimal : formatValue;
}

const MAX_DECIMAL_PLACES = 12;
const DECIMAL_SCALE = BigInt("1" + "0".repeat(MAX_DECIMAL_PLACES));

/** A decimal where one is exact, and otherwise a fraction. */
function formatDecimal(value: Fraction): string {
  return DECIMAL_SCALE % value.d === 0n ? value.toString(MAX_DECIMAL_PLACES) : formatValue(value);
}

function localise(text: string, notation: Notation): string {
  return notation.decimalComma ? text.replaceAll(".", ",") : text;
}
