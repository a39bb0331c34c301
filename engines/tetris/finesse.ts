// Finesse: placing a piece with no more presses than the placement needs. A tap, a hold that carries the piece as far
// as it goes, and a quarter turn are one press each. A half turn is two, so that a player who never uses its key is
// not faulted. Drops are free.
import { dropDistance, type Field, fits, turnPiece } from "./field.ts";
import { Turn } from "./kicks.ts";
import { cellsOf, lowestRowOf, type Piece, spawnPiece } from "./pieces.ts";
import { COLUMNS, TOTAL_ROWS, VISIBLE_ROWS } from "./tuning.ts";

export const HALF_TURN_PRESSES = 2;

/** Below this height, the stack is out of reach of a piece that moves and turns where it spawned. */
const OPEN_STACK_ROWS = VISIBLE_ROWS - 3;
/** A piece's box may stick out this far past the left wall or the floor. */
const BOX_MARGIN = 2;

/**
 * Whether fewer presses would have put a piece where it now rests. `heavy` is for gravity so strong that the piece
 * reaches the stack before each press.
 */
export function isFinesseFault(field: Field, piece: Piece, presses: number, heavy: boolean): boolean {
  if (presses <= pressesInOpenField(piece)) return false;
  if (!heavy && field.length <= OPEN_STACK_ROWS && liesOpenToTheSky(field, piece)) return true;
  return fewestPresses(field, piece, presses, heavy) < presses;
}

const openFieldPresses = new Map<number, number>();

/** Most placements are settled by this, which is searched once for each piece, rotation and column. */
export function pressesInOpenField({ kind, rotation, x }: Piece): number {
  const key = (kind * 4 + rotation) * (COLUMNS + BOX_MARGIN) + x;
  let presses = openFieldPresses.get(key);
  if (presses === undefined) {
    presses = fewestPresses([], dropped([], { kind, rotation, x, y: VISIBLE_ROWS }), COLUMNS, false);
    openFieldPresses.set(key, presses);
  }
  return presses;
}

function liesOpenToTheSky(field: Field, piece: Piece): boolean {
  for (let up = field.length - lowestRowOf(piece); up > 0; up--) if (!fits(field, piece, 0, up)) return false;
  return true;
}

/** A breadth-first search from the spawn. Returns `limit` if there is no way with fewer presses than that. */
function fewestPresses(field: Field, target: Piece, limit: number, heavy: boolean): number {
  const footprint = footprintOf(target), targetRow = lowestRowOf(target);
  const seen = new Set<number>();
  const start = spawnPiece(target.kind);
  if (fits(field, start, 0, -1)) start.y--;
  // The pieces that this many presses reach, and one more, and two more.
  let now = [start], next: Piece[] = [], afterNext: Piece[] = [];
  for (let presses = 0; presses < limit && now.length + next.length > 0; presses++) {
    for (const piece of now) {
      const key = (piece.rotation * (TOTAL_ROWS + BOX_MARGIN) + piece.y) * (COLUMNS + BOX_MARGIN) + piece.x;
      if (seen.has(key)) continue;
      seen.add(key);
      const resting = dropped(field, piece);
      if (lowestRowOf(resting) === targetRow && footprintOf(resting) === footprint) return presses;
      now.push(resting);
      if (presses + 1 === limit || (heavy && resting.y !== piece.y)) continue;
      for (const direction of [-1, 1]) {
        next.push(shifted(field, piece, direction, 1, heavy), shifted(field, piece, direction, COLUMNS, heavy));
      }
      next.push(turned(field, piece, Turn.clockwise), turned(field, piece, Turn.anticlockwise));
      afterNext.push(turned(field, piece, Turn.half));
    }
    [now, next, afterNext] = [next, afterNext, []];
  }
  return limit;
}

/** Equal for two rotations that cover the same cells, as those of I, O, S and Z can. */
function footprintOf(piece: Piece): string {
  return cellsOf(piece).map(({ x, y }) => y * COLUMNS + x).sort((a, b) => a - b).join();
}

function dropped(field: Field, piece: Piece): Piece {
  return { kind: piece.kind, rotation: piece.rotation, x: piece.x, y: piece.y - dropDistance(field, piece) };
}

function shifted(field: Field, from: Piece, direction: number, columns: number, heavy: boolean): Piece {
  const piece = { ...from };
  for (let moved = 0; moved < columns && fits(field, piece, direction, 0); moved++) {
    piece.x += direction;
    if (heavy) piece.y -= dropDistance(field, piece);
  }
  return piece;
}

function turned(field: Field, from: Piece, turn: Turn): Piece {
  const piece = { ...from };
  turnPiece(field, piece, turn);
  return piece;
}
