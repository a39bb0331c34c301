import { dropDistance, fits, turnPiece } from "./field.ts";
import type { Turn } from "./kicks.ts";
import { lowestRowOf } from "./pieces.ts";
import { spinAfterTurn } from "./scoring.ts";
import type { ActivePiece, Snapshot, TetrisEvent } from "./state.ts";
import { LOCK_DELAY_TICKS, MAX_LOCK_RESETS, SOFT_DROP_POINTS_PER_ROW, STEPS_PER_ROW } from "./tuning.ts";

type InPlay = Pick<Snapshot, "field" | "piece">;

/** Moves the piece left (-1) or right (1), by as many of the columns as are free. */
export function shift({ field, piece }: InPlay, direction: number, columns: number, events?: TetrisEvent[]): void {
  let moved = 0;
  for (; moved < columns && fits(field, piece, direction, 0); moved++) {
    if (piece.freeRows === 0) restartLockDelay(piece);
    piece.x += direction;
    piece.freeRows = dropDistance(field, piece);
    piece.spin = "none";
  }
  if (moved > 0) events?.push({ type: "shift" });
}

export function rotate({ field, piece }: InPlay, turn: Turn, events?: TetrisEvent[]): void {
  const kick = turnPiece(field, piece, turn);
  if (kick < 0) return;
  if (piece.freeRows === 0) restartLockDelay(piece);
  piece.freeRows = dropDistance(field, piece);
  piece.spin = spinAfterTurn(field, piece, turn, kick);
  noteLowestRow(piece);
  events?.push({ type: "turn", spin: piece.spin });
}

/** Lowers the piece by as many of the rows as are free, and returns how many that was. */
export function fall(piece: ActivePiece, rows: number): number {
  const fallen = Math.min(rows, piece.freeRows);
  if (fallen === 0) return 0;
  piece.y -= fallen;
  piece.freeRows -= fallen;
  piece.spin = "none";
  noteLowestRow(piece);
  return fallen;
}

/** Lets one tick pass for the piece, and says whether it must now lock. */
export function applyGravity(piece: ActivePiece, stepsPerTick: number): boolean {
  if (piece.freeRows === 0) {
    piece.fallSteps = 0;
    return ++piece.landedTicks >= LOCK_DELAY_TICKS;
  }
  piece.fallSteps += stepsPerTick;
  if (piece.fallSteps >= STEPS_PER_ROW) {
    fall(piece, Math.floor(piece.fallSteps / STEPS_PER_ROW));
    piece.fallSteps %= STEPS_PER_ROW;
  }
  return false;
}

export function softDrop(position: Snapshot, rows: number, events?: TetrisEvent[]): void {
  const fallen = fall(position.piece, rows);
  if (fallen === 0) return;
  // The row stands in for the one that gravity had begun, so every row of a soft drop scores.
  position.piece.fallSteps = 0;
  position.score += fallen * SOFT_DROP_POINTS_PER_ROW;
  events?.push({ type: "softDrop" });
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
