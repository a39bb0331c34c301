// An explanation is data: a catalogue words each step, and a view draws the picture.
import type { Figure } from "../figures/table.ts";

/** The steps of sums. A skill that asks in words brings codes of its own. */
export type StepCode =
  | "countOn"
  | "countBack"
  | "fillTen"
  | "leftOver"
  | "tenAndRest"
  | "downToTen"
  | "takeRest"
  | "jumpTo"
  | "addJumps"
  | "gap"
  | "toZero"
  | "pastZero"
  | "move"
  | "undo"
  | "split"
  | "double"
  | "halve"
  | "together"
  | "knownFact"
  | "otherRows"
  | "thinkTable"
  | "mostThatFits"
  | "remainder"
  | "lineUp"
  | "column"
  | "carry"
  | "exchange"
  | "timesPart"
  | "share"
  | "bringDown"
  | "shiftLeft"
  | "shiftRight"
  | "withoutPoints"
  | "pointBack"
  | "scaleBoth"
  | "unit"
  | "firstDifference"
  | "allAlike"
  | "halfWay"
  | "roundDown"
  | "roundUp"
  | "improper"
  | "common"
  | "topsOnly"
  | "compareTops"
  | "topsAndBottoms"
  | "flip"
  | "simplify"
  | "scale"
  | "sameToOther"
  | "percent"
  | "onePart"
  | "parts"
  | "power"
  | "brackets"
  | "productsFirst"
  | "leftToRight"
  | "work"
  | "result";

export interface Step {
  readonly say: string;
  /** The numbers that its words mention. */
  readonly about: readonly string[];
  /** What it works out, in the command's notation: `9 + 8 = 17`, `9/12 > 8/12` or `7 ÷ 3 = 2 r 1`. */
  readonly sum?: string;
  /** The column that it works in: 0 for ones, 1 for tens, −1 for tenths. */
  readonly place?: number;
}

/** A line of a written method. Lines are set flush right, one character to a column. */
export interface WrittenLine {
  /** A decimal point takes no column, and is written after the digit before it. */
  readonly cells: readonly string[];
  readonly role: "given" | "note" | "working" | "answer";
  readonly sign?: string;
  /** Which cells are crossed out, having been exchanged. */
  readonly struck?: readonly boolean[];
  readonly ruleAbove?: boolean;
}

export interface Bar {
  readonly label: string;
  readonly parts: number;
  readonly shaded: number;
  /** What each part is worth. */
  readonly each?: string;
}

export type Picture =
  /** Any figure that a question could have, often with more marked on it. */
  | { readonly kind: "figure"; readonly figure: Figure }
  /** `first` counters, and `change` more, or fewer if it is negative. */
  | { readonly kind: "frames"; readonly first: number; readonly change: number }
  /** Stops from left to right, and the jump between each two. */
  | { readonly kind: "jumps"; readonly stops: string[]; readonly jumps: string[]; readonly backwards: boolean }
  /** `share` is how far the number lies from the first stop to the last. */
  | { readonly kind: "rounding"; readonly stops: string[]; readonly number: string; readonly share: number }
  /** Blocks of rows, one under the other, then `spare` counters that do not fill a row, or rows that are `dropped`. */
  | {
    readonly kind: "array";
    readonly columns: number;
    readonly rows: number[];
    readonly spare?: number;
    readonly dropped?: number;
  }
  | { readonly kind: "cube"; readonly side: number }
  | { readonly kind: "columns"; readonly lines: WrittenLine[] }
  /** The quotient, the dividend, and then the working. */
  | { readonly kind: "division"; readonly divisor: string; readonly lines: WrittenLine[] }
  | { readonly kind: "bars"; readonly bars: Bar[] }
  /** A whole, cut one way by one fraction and the other way by another. */
  | { readonly kind: "area"; readonly across: Bar; readonly down: Bar }
  | { readonly kind: "places"; readonly numbers: string[]; readonly marked?: number }
  /** An expression shrinking to its value. Each line is what comes before the part to do next, that part, and the rest. */
  | { readonly kind: "order"; readonly lines: (readonly [string, string, string])[] };

export interface Explanation {
  /** The last one gives the answer. */
  readonly steps: Step[];
  readonly picture?: Picture;
}

export function step(say: string, sum: string | undefined, ...about: (string | number)[]): Step {
  return { say, sum, about: about.map(String) };
}

/** The explanation, with some steps before its own. */
export function after(steps: Step[], explanation: Explanation | undefined): Explanation | undefined {
  return explanation && { ...explanation, steps: [...steps, ...explanation.steps] };
}
