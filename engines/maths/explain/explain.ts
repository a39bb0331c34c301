import type { NumberAnswer } from "../answers/number.ts";
import { solve } from "../arithmetic/evaluate.ts";
import {
  contains,
  type Expression,
  literal,
  type Operation,
  type Operator,
  type Sum,
} from "../arithmetic/expression.ts";
import { formatExpression, valueFormat, workedSteps } from "../arithmetic/format.ts";
import { hasCents, inUnit, smallestUnit } from "../arithmetic/units.ts";
import { after, type Explanation, type Step, step } from "./explanation.ts";
import { bond } from "./methods/counting.ts";
import { divideWithRemainder } from "./methods/division.ts";
import { compareFractions, equalFraction, fractionOf, percentOf } from "./methods/fractions.ts";
import { inOrder } from "./methods/order.ts";
import { compareByPlace, round, shiftDigits, zerosOf } from "./methods/place_value.ts";
import { LARGEST_TABLE, power, remainderFact } from "./methods/tables.ts";
import { asDecimal, asPair, asParts, asWhole, decimalText } from "./numbers.ts";
import { explainDecimals, explainFractions } from "./operation.ts";

/** A teacher's line may be very long, and shrinking it step by step takes time by the square of its length. */
const MAX_ORDERED_CHARACTERS = 60;
const INVERSES: Record<Operator, Operator> = {
  add: "subtract",
  subtract: "add",
  multiply: "divide",
  divide: "multiply",
};

// Which method fits a sum. One that none fits gets its operations one by one.

export function explainNumber(sum: Sum, { value: answer, unit }: NumberAnswer): Explanation {
  const { left, relation, right } = sum;
  // Only its answer shows that 37 ÷ 10 is meant in decimals.
  const pair = !right && answer.includes(".") && asPair(left, asDecimal);
  const zeros = pair && pair.operator === "divide" && zerosOf(pair.right);
  if (zeros) return shiftDigits(pair.left, -zeros);
  if (relation !== "≈") return (right ? missing(left, right) : value(left, unit)) ?? { steps: working(sum, unit) };
  const [number, nearest] = [asDecimal(left), asDecimal(right!)];
  if (number && nearest && number.units >= 0) return round(number, nearest);
  return { steps: [...working(sum), step("result", `${formatExpression(left)} ≈ ${answer}`)] };
}

export function explainRemainder(division: Expression, answer: string): Explanation {
  return remainder(division) ?? { steps: [step("result", `${formatExpression(division)} = ${answer}`)] };
}

export function explainComparison(left: Expression, sign: string, right: Expression): Explanation {
  const result = step("result", `${formatExpression(left)} ${sign} ${formatExpression(right)}`);
  return comparison(left, right) ?? { steps: [...working({ kind: "sum", left, relation: "○", right }), result] };
}

function working(sum: Sum, unit?: string): Step[] {
  return workedSteps(sum, unit).map((line) => step("work", line));
}

function value(asked: Expression, unit?: string): Explanation | undefined {
  const left = unit ? inUnit(asked, unit) : asked;
  const [decimals, fractions] = [asPair(left, asDecimal), asPair(left, asParts)];
  const single = share(left) ?? squareOrCube(left) ??
    (decimals ? explainDecimals(decimals, !!unit && hasCents(unit)) : fractions && explainFractions(fractions));
  if (single || decimals) return single;
  const isPlain = !contains(asked, ({ kind }) => kind === "measure" || kind === "percent");
  return isPlain && formatExpression(left).length <= MAX_ORDERED_CHARACTERS ? inOrder(asked) : undefined;
}

/** `3/4 of 20` or `25% of 80`. */
function share(left: Expression): Explanation | undefined {
  if (left.kind !== "operation" || left.operator !== "multiply") return undefined;
  const amount = asWhole(left.right);
  const percent = left.left.kind === "percent" && asWhole(left.left.inner);
  const fraction = left.written === "of" && asParts(left.left);
  if (!amount) return undefined;
  return percent ? percentOf(percent, amount) : fraction ? fractionOf(fraction, amount) : undefined;
}

function squareOrCube(left: Expression): Explanation | undefined {
  if (left.kind !== "power" || (left.exponent !== 2 && left.exponent !== 3)) return undefined;
  const base = asParts(left.inner);
  return base?.bottom === 1 ? power(formatExpression(left), base.top, left.exponent) : undefined;
}

function remainder(division: Expression): Explanation | undefined {
  const pair = asPair(division, asWhole);
  if (!pair) return undefined;
  const isFact = pair.right <= LARGEST_TABLE && pair.left < pair.right * (LARGEST_TABLE + 1);
  return (isFact ? remainderFact : divideWithRemainder)(pair.left, pair.right);
}

function comparison(left: Expression, right: Expression): Explanation | undefined {
  if (smallestUnit([left, right])) return undefined;
  const unworked = [left, right].filter((side) => side.kind !== "number");
  const [first, second] = [left, right].map((side): Expression => {
    if (side.kind === "number") return side;
    return literal(valueFormat({ left: side, relation: "=" })(solve(side)));
  }) as [Expression, Expression];
  const steps = unworked.map((side) =>
    step("work", `${formatExpression(side)} = ${formatExpression(side === left ? first : second)}`)
  );
  const both: Operation = { kind: "operation", operator: "subtract", left: first, right: second };
  const [decimals, fractions] = [asPair(both, asDecimal), asPair(both, asParts)];
  if (decimals) return after(steps, compareByPlace(decimals.left, decimals.right));
  return after(steps, fractions && compareFractions(fractions.left, fractions.right));
}

function missing(asked: Expression, right: Expression): Explanation | undefined {
  const isBlank = ({ kind }: Expression): boolean => kind === "blank";
  const [open, given] = contains(right, isBlank) ? [right, asked] : [asked, right];
  if (open.kind === "measure" && isBlank(open.inner)) return conversion(given, open.unit);
  if (open.kind !== "operation" || !(isBlank(open.left) || isBlank(open.right))) return undefined;
  const blankFirst = isBlank(open.left);
  const known = blankFirst ? open.right : open.left;
  const [part, total, fraction] = [asWhole(known), asWhole(given), asParts(given)];
  if (open.written === "fraction") {
    return fraction && part ? equalFraction(fraction, blankFirst ? "top" : "bottom", part) : undefined;
  }
  if (open.operator === "add" && part !== undefined && total !== undefined && part < total) return bond(part, total);
  if (known.kind !== "number" || given.kind !== "number") return undefined;

  // In 9 − □ = 4 and 12 ÷ □ = 3, the missing number and the result can change places.
  const swaps = !blankFirst && (open.operator === "subtract" || open.operator === "divide");
  const left: Operation = swaps
    ? { ...open, right: given }
    : { kind: "operation", operator: INVERSES[open.operator], left: given, right: known };
  return after([step("undo", undefined, formatExpression(left))], value(left));
}

function conversion(given: Expression, unit: string): Explanation | undefined {
  const pair = given.kind === "measure" && asPair(inUnit(given, unit), asDecimal);
  if (!pair || given.inner.kind !== "number") return undefined;
  const [large, small] = pair.operator === "multiply" ? [given.unit, unit] : [unit, given.unit];
  const rate = step("unit", `1 ${large} = ${decimalText(pair.right)} ${small}`);
  // A measure is answered in decimals, so it always shifts, where a plain division would give a fraction.
  return after([rate], shiftDigits(pair.left, zerosOf(pair.right)! * (pair.operator === "multiply" ? 1 : -1)));
}
