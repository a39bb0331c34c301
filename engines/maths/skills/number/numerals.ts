// Numbers as these skills write them.
import type { Random } from "../../../random.ts";
import { type NumberAnswer, numberAnswer } from "../../answers/number.ts";
import type { Expression } from "../../arithmetic/expression.ts";

/** No skill needs more places than these, so rounding to them takes away only the error of floating point. */
const MOST_PLACES = 1e6;

/** `0.1 + 0.2` gives `0.3`. */
export function exact(value: number): string {
  return `${Math.round(value * MOST_PLACES) / MOST_PLACES}`;
}

export function exactAnswer(value: number, unit?: string): NumberAnswer {
  return numberAnswer(exact(value), unit);
}

/** For a reader: with a true minus, and from five digits on in threes, by a thin space that no language misreads. */
export function shown(value: number): string {
  const text = exact(value).replace("-", "−");
  return Math.abs(value) < 10_000 ? text : text.replace(/\B(?<!\.\d*)(?=(\d{3})+(?!\d))/g, "\u202f");
}

export function valueShown(text: string): number {
  return Number(text.replace("−", "-").replaceAll("\u202f", ""));
}

/** The place of the first digit: 0 for ones, 1 for tens, −1 for tenths. */
export function leadingPlace(value: number): number {
  return Number(value.toExponential().split("e")[1]);
}

/** 4052 is 4000, 50 and 2. */
export function placeParts(value: number): number[] {
  const [whole = "", decimals = ""] = exact(value).split(".");
  return Array.from(whole + decimals, (digit, index) => Number(`${digit}e${whole.length - 1 - index}`)).filter(Boolean);
}

/** The numbers of a sum from left to right, without its blank. */
export function numbersIn(expression: Expression | undefined): number[] {
  if (expression?.kind === "operation") return [...numbersIn(expression.left), ...numbersIn(expression.right)];
  return expression?.kind === "number" ? [Number(expression.text)] : [];
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** So many different items of a list, or all if it has fewer. */
export function some<T>(random: Random, items: readonly T[], count: number): T[] {
  const left = [...items];
  return range(1, Math.min(count, items.length)).map(() => left.splice(random.int(0, left.length - 1), 1)[0]!);
}
