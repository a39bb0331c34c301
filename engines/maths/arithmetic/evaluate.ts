import { Fraction } from "fraction.js";
import { contains, exactValue, type Expression, type Operator } from "./expression.ts";
import { Refusal } from "./problem.ts";

/** One piece of working: `left operator right = result`. */
export interface Step {
  readonly left: Fraction;
  readonly operator: Operator;
  readonly right: Fraction;
  readonly result: Fraction;
}

export class DivisionByZero extends Refusal {
  constructor(readonly divisor: Expression) {
    super("divisionByZero");
  }
}

/** A value on its way to an answer. It is reduced once, at the end: reducing at each step makes long lines slow. */
type Unreduced = readonly [numerator: bigint, denominator: bigint];

const HUNDRED: Unreduced = [100n, 1n];
/** A few characters could otherwise ask for a number of any length. */
const MAX_POWER = BigInt("1" + "0".repeat(30));

function evaluate(expression: Expression, steps?: Step[]): Unreduced {
  switch (expression.kind) {
    case "number": {
      const { s: sign, n: numerator, d: denominator } = exactValue(expression.text);
      return [sign * numerator, denominator];
    }
    case "brackets":
    case "measure":
      return evaluate(expression.inner, steps);
    case "percent":
      return apply(evaluate(expression.inner, steps), "divide", HUNDRED, steps);
    case "power":
      return raise(evaluate(expression.inner, steps), expression.exponent, steps);
    case "negation":
      return negate(evaluate(expression.inner, steps));
    case "blank":
      throw new Refusal("blankWithoutResult");
    case "operation": {
      // Pupils learn to do brackets first, wherever they stand.
      const rightFirst = steps && hasBrackets(expression.right) && !hasBrackets(expression.left);
      const early = rightFirst ? evaluate(expression.right, steps) : undefined;
      const left = evaluate(expression.left, steps);
      const right = early ?? evaluate(expression.right, steps);
      if (expression.operator === "divide" && isZero(right)) throw new DivisionByZero(expression.right);
      return apply(left, expression.operator, right, steps);
    }
  }
}

/**
 * The exact value of `left`, or with `right` the one number that fits the equation's blank.
 * With `steps`, it adds its working there. Throws a `Refusal`.
 */
export function solve(left: Expression, right?: Expression, steps?: Step[]): Fraction {
  if (!right) return reduce(evaluate(left, steps));
  const open = new Set<Expression>();
  const blankOnLeft = findBlank(left, open);
  if (!blankOnLeft) findBlank(right, open);
  return reduce(undo(blankOnLeft ? left : right, evaluate(blankOnLeft ? right : left, steps), open, steps));
}

/** Whether an expression holds the blank. It adds every part that does to `open`. */
function findBlank(expression: Expression, open: Set<Expression>): boolean {
  const found = expression.kind === "operation"
    ? findBlank(expression.left, open) || findBlank(expression.right, open)
    : expression.kind === "blank" || ("inner" in expression && findBlank(expression.inner, open));
  if (found) open.add(expression);
  return found;
}

/** Works from the value that an expression must have down to its blank, undoing one operation at a time. */
function undo(expression: Expression, target: Unreduced, open: Set<Expression>, steps?: Step[]): Unreduced {
  if (expression.kind === "brackets" || expression.kind === "measure") {
    return undo(expression.inner, target, open, steps);
  }
  if (expression.kind === "percent") {
    return undo(expression.inner, apply(target, "multiply", HUNDRED, steps), open, steps);
  }
  if (expression.kind === "power") throw new Refusal("badPower");
  if (expression.kind === "negation") return undo(expression.inner, negate(target), open, steps);
  if (expression.kind !== "operation") return target;

  const { operator, left, right } = expression;
  const blankOnLeft = open.has(left);
  const known = evaluate(blankOnLeft ? right : left, steps);
  const next = (first: Unreduced, inverse: Operator, second: Unreduced): Unreduced =>
    undo(blankOnLeft ? left : right, apply(first, inverse, second, steps), open, steps);

  if (operator === "add") return next(target, "subtract", known);
  if (operator === "subtract") return blankOnLeft ? next(target, "add", known) : next(known, "subtract", target);
  if (operator === "divide" && blankOnLeft) {
    if (isZero(known)) throw new DivisionByZero(right);
    return next(target, "multiply", known);
  }
  // 0 × □ and 0 ÷ □ fit every number or none, and no divisor makes a quotient of zero.
  if (isZero(known) || (operator === "divide" && isZero(target))) throw new Refusal("noSingleAnswer");
  return operator === "multiply" ? next(target, "divide", known) : next(known, "divide", target);
}

const OPERATIONS: Record<Operator, (left: Unreduced, right: Unreduced) => Unreduced> = {
  add: (left, right) => [left[0] * right[1] + right[0] * left[1], left[1] * right[1]],
  subtract: (left, right) => [left[0] * right[1] - right[0] * left[1], left[1] * right[1]],
  multiply: (left, right) => [left[0] * right[0], left[1] * right[1]],
  divide: (left, right) => [left[0] * right[1], left[1] * right[0]],
};

function apply(left: Unreduced, operator: Operator, right: Unreduced, steps?: Step[]): Unreduced {
  const result = OPERATIONS[operator](left, right);
  steps?.push({ left: reduce(left), operator, right: reduce(right), result: reduce(result) });
  return result;
}

function raise(base: Unreduced, exponent: number, steps?: Step[]): Unreduced {
  let power: Unreduced = exponent === 0 ? [1n, 1n] : base;
  for (let factors = 1; factors < exponent; factors++) {
    power = apply(power, "multiply", base, steps);
    if (power.some((part) => part > MAX_POWER || part < -MAX_POWER)) throw new Refusal("badPower");
  }
  return power;
}

function reduce(value: Unreduced): Fraction {
  return new Fraction(value[0], value[1]);
}

function negate(value: Unreduced): Unreduced {
  return [-value[0], value[1]];
}

function isZero(value: Unreduced): boolean {
  return value[0] === 0n;
}

function hasBrackets(expression: Expression): boolean {
  return contains(expression, (part) => part.kind === "brackets");
}
