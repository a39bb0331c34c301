// The pictures and slips that several of these skills' explanations share.
import type { Picture } from "../../explain/explanation.ts";
import type { BarPart } from "../../figures/number/models.ts";
import type { Figure } from "../../figures/table.ts";
import { shown } from "./numerals.ts";

export function pictured(figure: Figure): Picture {
  return { kind: "figure", figure };
}

/** A number line with a jump from each of these numbers to the next. They all rise, or all fall. */
export function jumpsThrough(numbers: readonly number[]): Picture {
  const backwards = numbers[1]! < numbers[0]!;
  const rising = backwards ? numbers.toReversed() : numbers;
  const jumps = rising.slice(1).map((stop, index) => `${backwards ? "−" : "+"}${shown(stop - rising[index]!)}`);
  return { kind: "jumps", stops: rising.map(shown), jumps, backwards };
}

export function part(size: number, label: string = shown(size)): BarPart {
  return { size, label };
}

export function gap(size: number, label: string = shown(size)): BarPart {
  return { size, label, isGap: true };
}

export function equalParts(count: number, size: number, label?: string): BarPart[] {
  return Array(count).fill(part(size, label));
}

export function barModel(bars: BarPart[][], total?: string | number): Picture {
  return pictured({ kind: "barModel", bars, total: typeof total === "number" ? shown(total) : total });
}

export function oneOut(answer: number): [string, number][] {
  return [["offByOne", answer - 1], ["offByOne", answer + 1]];
}
