import { Fraction } from "fraction.js";
import { answeredSum } from "../../answers/number.ts";
import type { Question } from "../../question.ts";
import { BLANK, type Expression, isProduct, type Literal, literal, type Operator } from "../expression.ts";
import { formatValue } from "../format.ts";
import type { Ratio } from "../ratio.ts";
import { OPTION_LIMITS } from "./options.ts";

/** A question, or a part of one, while it is being generated: a number, or an operation on two terms. */
export interface Term extends Ratio {
  readonly parts: { readonly operator: Operator; readonly left: Term; readonly right: Term } | undefined;
  /** The term in prefix notation, and the same for terms that differ only by swapping the sides of + or ×. */
  readonly key: string;
}

const BLANK_KEY = "?";
const KEY_SIGNS: Record<Operator, string> = { add: "+", subtract: "-", multiply: "*", divide: ":" };
/** Terms never change, so the whole numbers that a range can hold are made once. */
const wholeTerms = Array.from({ length: OPTION_LIMITS.high.most + 1 }, (_, whole) => wholeTerm(whole));

/** For ordering and for bounds only; no answer comes from it. */
export function sizeOf({ numerator, denominator }: Ratio): number {
  return numerator / denominator;
}

export function numberTerm(numerator: number, denominator = 1): Term {
  if (denominator !== 1) return { numerator, denominator, parts: undefined, key: `${numerator}/${denominator}` };
  return wholeTerms[numerator] ?? wholeTerm(numerator);
}

function wholeTerm(numerator: number): Term {
  return { numerator, denominator: 1, parts: undefined, key: `${numerator}` };
}

export function operationTerm(operator: Operator, left: Term, right: Term, value: Ratio): Term {
  const swap = isCommutative(operator) && left.key > right.key;
  const key = `${KEY_SIGNS[operator]}${swap ? right.key : left.key} ${swap ? left.key : right.key}`;
  return { numerator: value.numerator, denominator: value.denominator, parts: { operator, left, right }, key };
}

export function isCommutative(operator: Operator): boolean {
  return operator === "add" || operator === "multiply";
}

/** Whether a term must be bracketed to be worked out first on that side of an operator. */
export function needsBrackets({ parts }: Term, outer: Operator, side: "left" | "right"): boolean {
  if (!parts) return false;
  return isProduct(parts.operator) === isProduct(outer) ? side === "right" : isProduct(outer);
}

export function hasBrackets({ parts }: Term): boolean {
  if (!parts) return false;
  const { operator, left, right } = parts;
  return needsBrackets(left, operator, "left") || needsBrackets(right, operator, "right") ||
    hasBrackets(left) || hasBrackets(right);
}

export function hasFraction(term: Term): boolean {
  return term.key.includes("/");
}

/** The term with one number left out, in every way that leaves exactly one number that fits. */
export function withBlanks(term: Term): Term[] {
  const blanked = hideEach(term);
  return blanked.map((each) => ({ ...each, key: `${each.key}=${term.numerator}/${term.denominator}` }));
}

function hideEach(term: Term): Term[] {
  if (!term.parts) return [{ ...term, key: BLANK_KEY }];
  const { operator, left, right } = term.parts;
  // Beside a zero, any factor or divisor would fit.
  const open = (side: Term, other: Term): Term[] => isProduct(operator) && other.numerator === 0 ? [] : hideEach(side);
  return [
    ...open(left, right).map((hidden) => operationTerm(operator, hidden, right, term)),
    ...open(right, left).map((hidden) => operationTerm(operator, left, hidden, term)),
  ];
}

export function toQuestion(term: Term): Question {
  const hidden = term.key.includes(BLANK_KEY) ? hiddenNumber(term) : undefined;
  const left = toExpression(term);
  return answeredSum(
    { kind: "sum", left, relation: "=", ...hidden && { right: toLiteral(term) } },
    toValue(hidden ?? term),
  );
}

function hiddenNumber(term: Term): Term | undefined {
  if (term.parts) return hiddenNumber(term.parts.left) ?? hiddenNumber(term.parts.right);
  return term.key === BLANK_KEY ? term : undefined;
}

function toExpression(term: Term): Expression {
  if (!term.parts) return term.key === BLANK_KEY ? BLANK : toLiteral(term);
  const { operator, left, right } = term.parts;
  return {
    kind: "operation",
    operator,
    left: toOperand(left, operator, "left"),
    right: toOperand(right, operator, "right"),
  };
}

function toOperand(term: Term, outer: Operator, side: "left" | "right"): Expression {
  const inner = toExpression(term);
  return needsBrackets(term, outer, side) ? { kind: "brackets", inner } : inner;
}

function toLiteral(ratio: Ratio): Literal {
  return literal(ratio.denominator === 1 ? ratio.numerator : formatValue(toValue(ratio)));
}

function toValue({ numerator, denominator }: Ratio): Fraction {
  return new Fraction(BigInt(numerator), BigInt(denominator));
}
