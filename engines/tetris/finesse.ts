// Finesse: placing a piece with no more presses than the placement needs. A tap, a hold that carries the piece as far
// as it goes, and a quarter turn are one press each. A half turn is two, so that a player who never uses its key is
// not faulted. Drops are free.
import { dropDistance, type Field, fieldFrom, fits, turnPiece } from "./field.ts";
import { Turn } from "./kicks.ts";
import { type Piece, shapeOf, spawnPiece } from "./pieces.ts";
import { COLUMNS, TOTAL_ROWS, VISIBLE_ROWS } from "./tuning.ts";

/** When, on its way, a piece comes down onto the stack. */
type Falling = "last" | "at will" | "at once";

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
  // A piece that can drop straight in is not expected to save a press by kicking off the stack.
  const falling = heavy ? "at once" : liesOpenToTheSky(field, piece) ? "last" : "at will";
  if (falling === "last" && field.rows.length <= OPEN_STACK_ROWS) return true;
  return fewestPresses(field, piece, presses, falling) < presses;
}

const OPEN_FIELD = fieldFrom([]);
const openFieldPresses = new Map<number, number>();

/** Most placements are settled by this, which is searched once for each piece, rotation and column. */
export function pressesInOpenField({ kind, rotation, x }: Piece): number {
  const key = (kind * 4 + rotation) * (COLUMNS + BOX_MARGIN) + x;
  let presses = openFieldPresses.get(key);
  if (presses === undefined) {
    presses = fewestPresses(OPEN_FIELD, dropped(OPEN_FIELD, { kind, rotation, x, y: VISIBLE_ROWS }), COLUMNS, "last");
    openFieldPresses.set(key, presses);
  }
  return presses;
}

function liesOpenToTheSky(field: Field, piece: Piece): boolean {
  return dropped(field, { ...copyOf(piece), y: TOTAL_ROWS }).y === piece.y;
}

/** A breadth-first search from the spawn. Returns `limit` if there is no way with fewer presses than that. */
function fewestPresses(field: Field, target: Piece, limit: number, falling: Falling): number {
  const heavy = falling === "at once";
  const start = spawnPiece(target.kind);
  if (fits(field, start, 0, -1)) start.y--;
  seen.fill(0);
  let now: Piece[] = [], before: Piece[] = [], twoBefore: Piece[] = [];

  /** Notes a place that the presses so far can reach, and says whether a drop from there hits the target. */
  const reach = (piece: Piece): boolean => {
    const resting = dropped(field, piece);
    if (!heavy && isNew(piece)) now.push(piece);
    if (falling !== "last" && isNew(resting)) now.push(resting);
    return coverSameCells(resting, target);
  };
  const reachByOnePress = (piece: Piece): boolean =>
    reach(shifted(field, piece, -1, 1, heavy)) || reach(shifted(field, piece, -1, COLUMNS, heavy)) ||
    reach(shifted(field, piece, 1, 1, heavy)) || reach(shifted(field, piece, 1, COLUMNS, heavy)) ||
    reach(turned(field, piece, Turn.clockwise)) || reach(turned(field, piece, Turn.anticlockwise));

  if (reach(start)) return 0;
  for (let presses = 1; presses < limit && now.length + before.length > 0; presses++) {
    twoBefore = before;
    before = now;
    now = [];
    if (before.some(reachByOnePress)) return presses;
    if (twoBefore.some((piece) => reach(turned(field, piece, Turn.half)))) return presses;
  }
  return limit;
}

/** The places that the current search has reached. It is shared because a new one would cost more than a search. */
const seen = new Uint8Array(4 * (TOTAL_ROWS + BOX_MARGIN) * (COLUMNS + BOX_MARGIN));

function isNew({ rotation, x, y }: Piece): boolean {
  const index = (rotation * (TOTAL_ROWS + BOX_MARGIN) + y + BOX_MARGIN) * (COLUMNS + BOX_MARGIN) + x + BOX_MARGIN;
  if (seen[index]) return false;
  seen[index] = 1;
  return true;
}

/** Two rotations of an I, O, S or Z can. */
function coverSameCells(one: Piece, other: Piece): boolean {
  const a = shapeOf(one.kind, one.rotation), b = shapeOf(other.kind, other.rotation);
  return one.x + a.left === other.x + b.left && one.y + a.bottom === other.y + b.bottom &&
    a.masks.every((mask, row) => mask === b.masks[row]);
}

function dropped(field: Field, piece: Piece): Piece {
  return { kind: piece.kind, rotation: piece.rotation, x: piece.x, y: piece.y - dropDistance(field, piece) };
}

function copyOf({ kind, rotation, x, y }: Piece): Piece {
  return { kind, rotation, x, y };
}

function shifted(field: Field, from: Piece, direction: number, columns: number, heavy: boolean): Piece {
  const piece = copyOf(from);
  for (let moved = 0; moved < columns && fits(field, piece, direction, 0); moved++) {
    piece.x += direction;
    if (heavy) piece.y -= dropDistance(field, piece);
  }
  return piece;
}

function turned(field: Field, from: Piece, turn: Turn): Piece {
  const piece = copyOf(from);
  turnPiece(field, piece, turn);
  return piece;
}
