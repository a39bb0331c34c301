// What the methods of these skills share.
import type { Picture } from "../../explain/explanation.ts";
import { exact } from "../../figures/measures/scales.ts";
import type { Figure } from "../../figures/table.ts";

export function totalOf(numbers: readonly number[]): number {
  return exact(numbers.reduce((sum, number) => sum + number, 0));
}

/** `3 + 4 + 5 = 12`. */
export function addition(numbers: readonly number[]): string {
  return `${numbers.join(" + ")} = ${totalOf(numbers)}`;
}

export function subtraction(from: number, taken: number): string {
  return `${from} − ${taken} = ${exact(from - taken)}`;
}

export function product(...factors: number[]): string {
  return `${factors.join(" × ")} = ${exact(factors.reduce((all, factor) => all * factor))}`;
}

export function division(whole: number, parts: number): string {
  return `${whole} ÷ ${parts} = ${exact(whole / parts)}`;
}

/** A figure as an explanation's picture, with more marked on it. */
export function shown<F extends Figure>(figure: F, marks: Partial<F> = {}): Picture {
  return { kind: "figure", figure: { ...figure, ...marks } };
}

export function listOf<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}
