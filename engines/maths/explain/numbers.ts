import { Fraction } from "fraction.js";
import type { Expression, Operator } from "../arithmetic/expression.ts";
import { decimal } from "../skills/digits.ts";

// The numbers of a question as a pupil sees them: by their digits, and not only by their value.

/** With more digits than this, nobody works by hand, and a product would not be exact. */
const MAX_DIGITS = 7;

/** 3.45 is 345 units with 2 places. */
export interface Decimal {
  readonly units: number;
  readonly places: number;
}

/** A fraction as it was written, so not in lowest terms. */
export interface Parts {
  readonly top: number;
  readonly bottom: number;
  readonly text: string;
}

/** One operation on two numbers. */
export interface Pair<T> {
  readonly operator: Operator;
  readonly left: T;
  readonly right: T;
}

export function tenTo(exponent: number): number {
  return Number(`1e${exponent}`);
}

/** The digits of a whole number, ones first. */
export function digitsOf(whole: number): number[] {
  return Array.from(`${whole}`, Number).reverse();
}

export function decimalText({ units, places }: Decimal): string {
  return `${units < 0 ? "−" : ""}${decimal(Math.abs(units), places)}`;
}

/** Without zeros at the end of its decimals. */
export function trimmed({ units, places }: Decimal): Decimal {
  return places > 0 && units % 10 === 0 ? trimmed({ units: units / 10, places: places - 1 }) : { units, places };
}

/** Times ten, `exponent` times over. */
export function shifted({ units, places }: Decimal, exponent: number): Decimal {
  return trimmed({ units: units * tenTo(Math.max(exponent - places, 0)), places: Math.max(places - exponent, 0) });
}

/** Both in units of the finer one's last place. */
export function aligned(left: Decimal, right: Decimal): [left: number, right: number, places: number] {
  const places = Math.max(left.places, right.places);
  return [left.units * tenTo(places - left.places), right.units * tenTo(places - right.places), places];
}

export function valueOf({ units, places }: Decimal): Fraction {
  return new Fraction(BigInt(units), BigInt(tenTo(places)));
}

export function asDecimal(expression: Expression): Decimal | undefined {
  if (expression.kind === "brackets") return asDecimal(expression.inner);
  if (expression.kind === "negation") {
    const inner = asDecimal(expression.inner);
    return inner && { ...inner, units: -inner.units };
  }
  if (expression.kind !== "number") return undefined;
  const [, whole, decimals = ""] = /^(\d+)(?:\.(\d+))?$/.exec(expression.text) ?? [];
  if (!whole || whole.length + decimals.length > MAX_DIGITS) return undefined;
  return { units: Number(whole + decimals), places: decimals.length };
}

export function asWhole(expression: Expression): number | undefined {
  const number = asDecimal(expression);
  return number?.places === 0 && number.units >= 0 ? number.units : undefined;
}

export function asParts(expression: Expression): Parts | undefined {
  if (expression.kind === "brackets") return asParts(expression.inner);
  if (expression.kind !== "number") return undefined;
  const { text } = expression;
  const [, whole = 0, top, bottom = 1] = /^(?:(\d{1,3})')?(\d{1,3})(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  return top ? { top: Number(whole) * Number(bottom) + Number(top), bottom: Number(bottom), text } : undefined;
}

/** The expression as one operation, if `read` can read both of its sides. */
export function asPair<T>(expression: Expression, read: (side: Expression) => T | undefined): Pair<T> | undefined {
  if (expression.kind !== "operation") return undefined;
  const [left, right] = [read(expression.left), read(expression.right)];
  return left === undefined || right === undefined ? undefined : { operator: expression.operator, left, right };
}
