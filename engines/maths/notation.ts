import type { Figure } from "./figures/table.ts";

/** How a language's school books set questions. */
export interface Wording {
  readonly divide: string;
  /** What stands between a quotient and its remainder, with its spaces. */
  readonly remainder: string;
  /** The sign for money in no particular currency. */
  readonly currency: string;
  of(part: string, whole: string): string;
  /** `place` is `nearest` with a decimal point, whatever the notation, to look its name up by. */
  round(number: string, nearest: string, place: string): string;
  /** By a sentence's code. Each gets the sentence's values, with its decimals in the reader's notation. */
  readonly sentences: Readonly<Record<string, (...values: never[]) => string>>;
  /** By the code of an option or of a label. */
  readonly words: Readonly<Record<string, string>>;
  /** What a child who cannot see a figure needs to know of it. It never states the answer. */
  readonly figures: { readonly [Kind in Figure["kind"]]: (figure: Extract<Figure, { kind: Kind }>) => string };
}

/** How numbers are written. A decimal point is understood in every language. */
export interface Notation {
  /** Whether `2,375` is a decimal; otherwise its comma groups thousands. */
  readonly decimalComma: boolean;
  /** With it, sums are set for a page, and do not read back. */
  readonly wording?: Wording;
}

export const POINT_NOTATION: Notation = { decimalComma: false };

/** A text whose decimals have a point, with the notation's own mark. */
export function localise(text: string, { decimalComma }: Notation): string {
  return decimalComma ? text.replace(/(?<=\d)\.(?=\d)/g, ",") : text;
}
