import { dropDistance, fits, isLanded, turnPiece } from "./field.ts";
import type { Turn } from "./kicks.ts";
import { lowestRowOf } from "./pieces.ts";
import { spinAfterTurn } from "./scoring.ts";
import type { ActivePiece, Position, TetrisEvent } from "./state.ts";
import { MAX_LOCK_RESETS, SOFT_DROP_POINTS_PER_ROW } from "./tuning.ts";

/** Moves the piece left (-1) or right (1), by as many of the columns as are free. */
export function shift({ field, piece }: Position, direction: number, columns: number, events?: TetrisEvent[]): void {
  let moved = 0;
  for (; moved < columns && fits(field, piece, direction, 0); moved++) {
    if (isLanded(field, piece)) restartLockDelay(piece);
    piece.x += direction;
    piece.spin = "none";
  }
  if (moved > 0) events?.push({ type: "shift" });
}

export function rotate({ field, piece }: Position, turn: Turn, events?: TetrisEvent[]): void {
  const wasLanded = isLanded(field, piece);
  const kick = turnPiece(field, piece, turn);
  if (kick < 0) return;
  if (wasLanded) restartLockDelay(piece);
  noteLowestRow(piece);
  piece.spin = spinAfterTurn(field, piece, turn, kick);
  events?.push({ type: "turn", spin: piece.spin });
}

/** Lowers the piece by as many of the rows as are free, and returns how many that was. */
export function fall({ field, piece }: Position, rows: number): number {
  const fallen = Math.min(rows, dropDistance(field, piece));
  if (fallen === 0) return 0;
  piece.y -= fallen;
  piece.spin = "none";
  noteLowestRow(piece);
  return fallen;
}

export function softDrop(position: Position, rows: number, events?: TetrisEvent[]): void {
  const fallen = fall(position, rows);
  position.score += fallen * SOFT_DROP_POINTS_PER_ROW;
  if (fallen > 0) events?.push({ type: "softDrop" });
}

function restartLockDelay(piece: ActivePiece): void {
  if (piece.lockResets === MAX_LOCK_RESETS) return;
  piece.lockResets++;
  piece.landedTicks = 0;
}

function noteLowestRow(piece: ActivePiece): void {
  const row = lowestRowOf(piece);
  if (row >= piece.lowestRow) return;
  piece.lowestRow = row;
  piece.lockResets = 0;
  piece.landedTicks = 0;
}
