import type { Fraction } from "fraction.js";

export const OPERATORS = ["add", "subtract", "multiply", "divide"] as const;
export type Operator = typeof OPERATORS[number];

/** A number with the digits it was written in, so that `2/4` and `1.50` print as they were set. */
export interface Literal {
  readonly kind: "number";
  readonly value: Fraction;
  readonly text: string;
}

export interface Operation {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

/** Brackets are part of the tree, so that a teacher's question prints with the ones it came with. */
export type Expression =
  | Literal
  | Operation
  | { readonly kind: "brackets" | "negation"; readonly inner: Expression }
  | { readonly kind: "blank" };

/** `left =`, or with `right` an equation in which one of the sides holds the one blank. */
export interface Question {
  readonly left: Expression;
  readonly right?: Expression;
  /** The value of `left`, or the missing number. */
  readonly answer: Fraction;
}

/** How the reader's language writes numbers. A decimal point is understood in every language. */
export interface Notation {
  /** Whether `2,375` is a decimal; otherwise its comma groups thousands. */
  readonly decimalComma: boolean;
}

export const POINT_NOTATION: Notation = { decimalComma: false };

export const BLANK: Expression = { kind: "blank" };

export function isProduct(operator: Operator): boolean {
  return operator === "multiply" || operator === "divide";
}

/** Whether any part of an expression passes a test. */
export function contains(expression: Expression, test: (part: Expression) => boolean): boolean {
  if (test(expression)) return true;
  if (expression.kind === "operation") return contains(expression.left, test) || contains(expression.right, test);
  return "inner" in expression && contains(expression.inner, test);
}
