import type { Fraction } from "fraction.js";
import { localise, type Notation, POINT_NOTATION } from "../notation.ts";
import { solve, type Step } from "./evaluate.ts";
import { contains, type Expression, type Operator, type Sum } from "./expression.ts";
import { inUnit, smallestUnit, withUnit } from "./units.ts";

export const SIGNS: Record<Operator, string> = { add: "+", subtract: "−", multiply: "×", divide: "÷" };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** `7`, `3/8`, `2'3/8` or `-2'3/8`. */
export function formatValue({ s: sign, n: numerator, d: denominator }: Fraction): string {
  const minus = sign < 0n ? "-" : "";
  if (denominator === 1n) return `${minus}${numerator}`;
  const whole = numerator / denominator;
  return `${minus}${whole ? `${whole}'` : ""}${numerator % denominator}/${denominator}`;
}

export function formatExpression(expression: Expression, notation: Notation = POINT_NOTATION): string {
  switch (expression.kind) {
    case "number":
      return localise(expression.text, notation);
    case "blank":
      return "□";
    case "brackets":
      return `(${formatExpression(expression.inner, notation)})`;
    case "negation":
      return `−${formatExpression(expression.inner, notation)}`;
    case "percent":
      return `${formatExpression(expression.inner, notation)}%`;
    case "power":
      return formatExpression(expression.inner, notation) +
        `${expression.exponent}`.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);
    case "measure":
      return withUnit(formatExpression(expression.inner, notation), expression.unit, notation);
    case "operation": {
      const left = formatExpression(expression.left, notation);
      const right = formatExpression(expression.right, notation);
      if (!expression.written) return `${left} ${signOf(expression.operator, notation)} ${right}`;
      return expression.written === "of"
        ? notation.wording?.of(left, right) ?? `${left} of ${right}`
        : `${left}/${right}`;
    }
  }
}

/** The working, one operation a line, such as `3 × 4 = 12` and `2 + 12 = 14`. A blank is found by undoing. */
export function workedSteps(sum: Sum, unit: string | undefined): string[] {
  const steps: Step[] = [];
  const sides = [sum.left, sum.relation === "≈" ? undefined : sum.right];
  const base = unit ?? smallestUnit(sides);
  const [first, second] = sides.map((side) => side && base ? inUnit(side, base) : side);
  solve(first!, sum.relation === "=" ? second : undefined, steps);
  if (sum.relation === "○") solve(second!, undefined, steps);
  const format = valueFormat(sum);
  const operand = (value: Fraction): string => value.s < 0n ? `(${format(value)})` : format(value);
  return steps.map(({ left, operator, right, result }) =>
    `${operand(left)} ${SIGNS[operator]} ${operand(right)} = ${format(result)}`
  );
}

function signOf(operator: Operator, { wording }: Notation): string {
  return wording && operator === "divide" ? wording.divide : SIGNS[operator];
}

/** How the values of a sum are written: in decimals if it is set in them, and otherwise as fractions. */
export function valueFormat({ left, relation, right = left }: Omit<Sum, "kind">): (value: Fraction) => string {
  const isDecimal = (part: Expression): boolean =>
    part.kind === "number" ? part.text.includes(".") : part.kind === "percent" || part.kind === "measure";
  return relation === "≈" || contains(left, isDecimal) || contains(right, isDecimal) ? formatDecimal : formatValue;
}

const MAX_DECIMAL_PLACES = 12;
const DECIMAL_SCALE = BigInt("1" + "0".repeat(MAX_DECIMAL_PLACES));

/** A decimal where one is exact, and otherwise a fraction. */
export function formatDecimal(value: Fraction): string {
  if (value.d === 1n || DECIMAL_SCALE % value.d !== 0n) return formatValue(value);
  const digits = `${value.n * (DECIMAL_SCALE / value.d)}`.padStart(MAX_DECIMAL_PLACES + 1, "0");
  const decimals = digits.slice(-MAX_DECIMAL_PLACES).replace(/0+$/, "");
  return `${value.s < 0n ? "-" : ""}${digits.slice(0, -MAX_DECIMAL_PLACES)}.${decimals}`;
}
