import type { Position, Stroke } from "../../../engines/boards/rules.ts";
import { EMPTY } from "../../../engines/boards/marks.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Variant } from "../variants.ts";

/** A square's row and column, counted from 1. */
export function placeOf({ rules: { width } }: Variant, square: number): [row: number, column: number] {
  return [Math.floor(square / width) + 1, square % width + 1];
}

export function variantName({ id }: Variant, words: Catalogue): string {
  return id === "classic" ? words.tictactoe.name : words.boards.names[id];
}

export function statusText({ side, result }: Position, { tictactoe: words }: Catalogue): string {
  return result === undefined ? words.toMove(side) : result === "draw" ? words.draw : words.wins(result);
}

export function squareText(variant: Variant, { cells }: Position, square: number, { tictactoe }: Catalogue): string {
  return tictactoe.square(...placeOf(variant, square), cells[square] === EMPTY ? tictactoe.empty : cells[square]!);
}

export function strokeText(variant: Variant, [from, to]: Stroke, { tictactoe }: Catalogue): string {
  return tictactoe.line(...placeOf(variant, from), ...placeOf(variant, to));
}

export function levelText({ id }: Variant, level: string, words: Catalogue): { name: string; note: string } {
  const names: Record<string, string> = { ...words.tictactoe.levels, hard: words.boards.hard };
  const notes: Record<string, string> = id === "classic" ? words.tictactoe.levelNotes : words.boards.levelNotes;
  return { name: names[level]!, note: notes[level]! };
}
