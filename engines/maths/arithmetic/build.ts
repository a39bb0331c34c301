// Shorthand with which skills build their sums.
import { type Expression, type Literal, literal, type Operation, type Operator } from "./expression.ts";

/** A plain number stands for a whole one. */
export type Operand = Expression | number;

function expression(operand: Operand): Expression {
  return typeof operand === "number" ? literal(operand) : operand;
}

const operation = (operator: Operator) => (left: Operand, right: Operand): Operation => ({
  kind: "operation",
  operator,
  left: expression(left),
  right: expression(right),
});

export const plus = operation("add");
export const minus = operation("subtract");
export const times = operation("multiply");
export const over = operation("divide");

export function fraction(numerator: number, denominator: number): Literal {
  return literal(`${numerator}/${denominator}`);
}

/** `3/4 of 20`. */
export function shareOf(part: Expression, whole: Operand): Operation {
  return { ...times(part, whole), written: "of" };
}

export function inBrackets(inner: Expression): Expression {
  return { kind: "brackets", inner };
}

export function measure(amount: Operand, unit: string): Expression {
  return { kind: "measure", inner: expression(amount), unit };
}
