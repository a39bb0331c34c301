import { classic } from "../../engines/boards/classic/rules.ts";
import { five } from "../../engines/boards/five/rules.ts";
import type { BoardRules } from "../../engines/boards/rules.ts";
import { ultimate } from "../../engines/boards/ultimate/rules.ts";

export const PATH = "/tictactoe";
export const VARIANT_IDS = ["classic", "ultimate", "five"] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

/** One of the boards, as pages and addresses see it. */
export interface Variant {
  id: VariantId;
  path: string;
  rules: BoardRules;
  /** How an address writes a square. */
  nameOf(square: number): string;
  /** The squares of names that are written one after another. What is no square's name gives -1. */
  squaresIn(text: string): number[];
}

function variant(id: VariantId, rules: BoardRules, nameOf: Variant["nameOf"], boundary: RegExp | string): Variant {
  const squares = new Map(Array.from({ length: rules.width ** 2 }, (_, square) => [nameOf(square), square]));
  const squaresIn = (text: string): number[] => text ? text.split(boundary).map((name) => squares.get(name) ?? -1) : [];
  return { id, path: id === "classic" ? PATH : `${PATH}/${id}`, rules, nameOf, squaresIn };
}

/** A bigger board's square is its column's letter and its row's number, such as "h8". */
function lettered(id: VariantId, rules: BoardRules): Variant {
  const nameOf = (square: number): string =>
    `${"abcdefghijklmno"[square % rules.width]}${Math.floor(square / rules.width) + 1}`;
  return variant(id, rules, nameOf, /(?=\D)/);
}

export const VARIANTS: Record<VariantId, Variant> = {
  // Squares are numbered from 1, as a person would count them.
  classic: variant("classic", classic, (square) => `${square + 1}`, ""),
  ultimate: lettered("ultimate", ultimate),
  five: lettered("five", five),
};

/** The board that a save or a match names. Those of the classic board name none. */
export function variantOf({ board }: { board?: VariantId | undefined }): Variant {
  return VARIANTS[board ?? "classic"];
}
