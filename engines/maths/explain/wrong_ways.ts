import { Fraction } from "fraction.js";
import type { NumberAnswer } from "../answers/number.ts";
import { solve } from "../arithmetic/evaluate.ts";
import {
  contains,
  exactValue,
  type Expression,
  isProduct,
  type Operator,
  OPERATORS,
  type Sum,
} from "../arithmetic/expression.ts";
import { inUnit } from "../arithmetic/units.ts";
import { LARGEST_TABLE } from "./methods/tables.ts";
import {
  aligned,
  asDecimal,
  asPair,
  asParts,
  type Decimal,
  digitsOf,
  type Pair,
  type Parts,
  tenTo,
  valueOf,
} from "./numbers.ts";
import type { Slip } from "./slips.ts";

// Each common slip is a method too, and is followed here to the answers that it can give.

type Way = [Slip, Fraction];

const LARGEST_COUNTED = 20;
const POINT_SHIFTS = [10, 100, 1000];

/** The likelier slips come first, as two can give the same answer. */
export function wrongWays({ left: asked, relation, right }: Sum, { value, unit }: NumberAnswer): Way[] {
  const answer = exactValue(value);
  if (relation === "≈") {
    const size = solve(right!);
    return [["roundedOtherWay", answer.gt(solve(asked)) ? answer.sub(size) : answer.add(size)]];
  }
  const left = unit && !right ? inUnit(asked, unit) : asked;
  const [decimals, fractions] = right ? [] : [asPair(left, asDecimal), asPair(left, asParts)];
  const isAboutPlace = [left, right ?? left].some((side) => contains(side, hasPoint));
  return [
    ...right ? [...notUndone(left, right), ...notUndone(right, left)] : [],
    ...left.kind === "power" && !right ? ways("timesExponent", [solve(left.inner).mul(left.exponent)]) : [],
    ...answer.s < 0n || decimals && decimals.left.units < 0 ? ways("lostSign", [answer.neg()]) : [],
    ...decimals ? digitWays(decimals, answer) : fractions ? fractionWays(fractions) : right ? [] : orderWays(left),
    ...decimals || fractions ? otherOperations(asPair(left, (side) => solve(side))!) : [],
    ...isAboutPlace
      ? ways("misplacedPoint", POINT_SHIFTS.flatMap((shift) => [answer.mul(shift), answer.div(shift)]))
      : [],
  ];
}

function ways(slip: Slip, answers: (Fraction | undefined)[]): Way[] {
  return answers.filter((answer) => answer !== undefined).map((answer) => [slip, answer]);
}

/** Whether a part is a decimal, a percentage, a measure, or a product with 100 or 1000. */
function hasPoint(part: Expression): boolean {
  if (part.kind === "operation") {
    return isProduct(part.operator) && part.right.kind === "number" && /^10+$/.test(part.right.text);
  }
  return part.kind === "number" ? part.text.includes(".") : part.kind === "percent" || part.kind === "measure";
}

function apply(left: Fraction | undefined, operator: Operator, right: Fraction): Fraction | undefined {
  if (operator === "divide" && right.n === 0n) return undefined;
  return left?.[({ add: "add", subtract: "sub", multiply: "mul", divide: "div" } as const)[operator]](right);
}

function otherOperations({ left, right }: Pair<Fraction>): Way[] {
  return ways("wrongOperation", OPERATORS.map((operator) => apply(left, operator, right)));
}

/** 3 + □ = 10 answered with 13. */
function notUndone(open: Expression, given: Expression): Way[] {
  if (open.kind !== "operation" || open.written || given.kind !== "number") return [];
  const known = [open.left, open.right].find(({ kind }) => kind !== "blank");
  if (known?.kind !== "number" || ![open.left, open.right].some(({ kind }) => kind === "blank")) return [];
  return otherOperations({ operator: open.operator, left: solve(given), right: solve(known) });
}

function digitWays({ operator, left, right }: Pair<Decimal>, answer: Fraction): Way[] {
  const [first, second, places] = aligned(left, right);
  if (Math.min(first, second) < 0 || answer.s < 0n) return [];
  const scaled = (slip: Slip, all: number[], scale = places): Way[] =>
    ways(slip, all.map((units) => valueOf({ units, places: scale })));
  const oneOff = (slip: Slip, ...sizes: number[]): Way[] =>
    ways(slip, sizes.flatMap((size) => [answer.add(size), answer.sub(size)]));
  if (operator === "divide") {
    const isFact = places === 0 && answer.d === 1n && Math.max(second, Number(answer.n)) <= LARGEST_TABLE;
    return isFact ? oneOff("neighbour", 1) : [];
  }
  if (operator === "multiply") {
    if (places === 0 && Math.max(first, second) <= LARGEST_TABLE) return oneOff("neighbour", first, second);
    const [top, factor] = [Math.max(left.units, right.units), Math.min(left.units, right.units)];
    const scale = left.places + right.places;
    if (factor > 9) return scaled("missingZero", [top * digitsOf(factor).reduce((sum, digit) => sum + digit)], scale);
    return scaled("forgotCarry", dropping(digitsOf(top).map((digit) => digit * factor)), scale);
  }
  const sign = operator === "add" ? 1 : -1;
  const columns = digitsOf(Math.max(first, second)).map((_, index) =>
    (digitsOf(first)[index] ?? 0) + sign * (digitsOf(second)[index] ?? 0)
  );
  return [
    ...sign < 0 ? scaled("smallerFromLarger", [written(columns.map((column) => Math.abs(column)))]) : [],
    ...scaled(sign > 0 ? "forgotCarry" : "forgotExchange", dropping(columns)),
    ...scaled("notLinedUp", [left.units + sign * right.units]),
    ...places === 0 && Math.max(first, second) <= LARGEST_COUNTED ? oneOff("offByOne", 1) : [],
  ];
}

/** The number whose columns, from the ones up, hold these. */
function written(columns: number[]): number {
  return columns.reduce((sum, column, index) => sum + column * tenTo(index), 0);
}

/** The results if one column, or every one, fails to pass its tens on to the next. */
function dropping(columns: number[]): number[] {
  const result = (drops: (index: number) => boolean): number => {
    let carry = 0;
    return written(columns.map((column, index) => {
      const total = column + carry;
      const tens = index < columns.length - 1 ? Math.floor(total / 10) : 0;
      carry = drops(index) ? 0 : tens;
      return total - tens * 10;
    }));
  };
  return [result(() => true), ...columns.map((_, dropped) => result((index) => index === dropped))];
}

function fractionWays({ operator, left, right }: Pair<Parts>): Way[] {
  if (operator === "divide") return [["didNotFlip", new Fraction(left.top * right.top, left.bottom * right.bottom)]];
  if (operator === "multiply" || left.bottom === 1 || right.bottom === 1) return [];
  const sign = operator === "add" ? 1 : -1;
  const bottom = Math.abs(left.bottom + sign * right.bottom);
  return bottom === 0 ? [] : [["addedBottoms", new Fraction(left.top + sign * right.top, bottom)]];
}

type Term = readonly [before: Operator, value: Fraction];

function orderWays(whole: Expression): Way[] {
  const straight = (terms: Term[]): Fraction | undefined =>
    terms.reduce<Fraction | undefined>((sum, [operator, value]) => apply(sum, operator, value), new Fraction(0));
  const unbracketed = termsOf(whole, "add", true);
  const starts = [...unbracketed.keys()].filter((index) => !isProduct(unbracketed[index]![0]));
  const products = starts.map((start, index) => straight(unbracketed.slice(start, starts[index + 1])));
  return [
    ...ways("leftToRight", [straight(termsOf(whole, "add", false))]),
    ...ways("ignoredBrackets", [products.reduce((sum, product) => product && sum?.add(product))]),
  ];
}

/** The numbers of a line as they stand, each with the sign before it. Brackets are worked out first, or else dropped. */
function termsOf(part: Expression, before: Operator, dropBrackets: boolean): Term[] {
  if (part.kind === "brackets" && dropBrackets) return termsOf(part.inner, before, true);
  if (part.kind !== "operation") return [[before, solve(part)]];
  return [...termsOf(part.left, before, dropBrackets), ...termsOf(part.right, part.operator, dropBrackets)];
}
