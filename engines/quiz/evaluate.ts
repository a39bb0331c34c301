import type { Fraction } from "fraction.js";
import { Refusal } from "./problem.ts";
import { contains, type Expression, hasBlank, type Operator } from "./question.ts";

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

/** The exact value of an expression without a blank. With `steps`, it adds its working there. Throws a `Refusal`. */
export function evaluate(expression: Expression, steps?: Step[]): Fraction {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "brackets":
      return evaluate(expression.inner, steps);
    case "negation":
      return evaluate(expression.inner, steps).neg();
    case "blank":
      throw new Refusal("blankWithoutResult");
    case "operation": {
      // Pupils learn to do brackets first, wherever they stand.
      const rightFirst = steps && hasBrackets(expression.right) && !hasBrackets(expression.left);
      const early = rightFirst ? evaluate(expression.right, steps) : undefined;
      const left = evaluate(expression.left, steps);
      const right = early ?? evaluate(expression.right, steps);
      if (expression.operator === "divide" && right.n === 0n) throw new DivisionByZero(expression.right);
      return apply(left, expression.operator, right, steps);
    }
  }
}

/** The value of `left`, or with `right` the one number that fits the equation's blank. Throws a `Refusal`. */
export function solve(left: Expression, right?: Expression, steps?: Step[]): Fraction {
  if (!right) return evaluate(left, steps);
  const [open, known] = hasBlank(left) ? [left, right] : [right, left];
  return undo(open, evaluate(known, steps), steps);
}

/** Works from the value that an expression must have down to its blank, undoing one operation at a time. */
function undo(expression: Expression, target: Fraction, steps?: Step[]): Fraction {
  if (expression.kind === "brackets") return undo(expression.inner, target, steps);
  if (expression.kind === "negation") return undo(expression.inner, target.neg(), steps);
  if (expression.kind !== "operation") return target;

  const { operator, left, right } = expression;
  const blankOnLeft = hasBlank(left);
  const known = evaluate(blankOnLeft ? right : left, steps);
  const next = (first: Fraction, inverse: Operator, second: Fraction): Fraction =>
    undo(blankOnLeft ? left : right, apply(first, inverse, second, steps), steps);

  if (operator === "add") return next(target, "subtract", known);
  if (operator === "subtract") return blankOnLeft ? next(target, "add", known) : next(known, "subtract", target);
  if (operator === "divide" && blankOnLeft) {
    if (known.n === 0n) throw new DivisionByZero(right);
    return next(target, "multiply", known);
  }
  // 0 × □ and 0 ÷ □ fit every number or none, and no divisor makes a quotient of zero.
  if (known.n === 0n || (operator === "divide" && target.n === 0n)) throw new Refusal("noSingleAnswer");
  return operator === "multiply" ? next(target, "divide", known) : next(known, "divide", target);
}

const METHODS = { add: "add", subtract: "sub", multiply: "mul", divide: "div" } as const;

function apply(left: Fraction, operator: Operator, right: Fraction, steps?: Step[]): Fraction {
  const result = left[METHODS[operator]](right);
  steps?.push({ left, operator, right, result });
  return result;
}

function hasBrackets(expression: Expression): boolean {
  return contains(expression, (part) => part.kind === "brackets");
}
