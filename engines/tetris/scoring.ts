import { type Field, isFilled } from "./field.ts";
import { Turn } from "./kicks.ts";
import { Kind, type Piece } from "./pieces.ts";
import type { Award, Snapshot, Spin } from "./state.ts";
import {
  BACK_TO_BACK_EMPTY_FIELD_POINTS,
  BACK_TO_BACK_FACTOR,
  CLEAR_POINTS,
  COMBO_POINTS,
  EMPTY_FIELD_POINTS,
} from "./tuning.ts";

/** The corners of a T's box, clockwise from the top left. In rotation r, corners r and r + 1 lie beside its point. */
const CORNERS = [{ x: 0, y: 2 }, { x: 2, y: 2 }, { x: 2, y: 0 }, { x: 0, y: 0 }];
const LAST_QUARTER_TURN_KICK = 4;

/** What a piece that has just turned, by the kick at that index, would count as if it locked there. */
export function spinAfterTurn(field: Field, piece: Piece, turn: Turn, kick: number): Spin {
  if (piece.kind !== Kind.T) return "none";
  const filled = CORNERS.map(({ x, y }) => isFilled(field, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return "none";
  const pointsAtBoth = filled[piece.rotation] && filled[(piece.rotation + 1) % 4];
  return pointsAtBoth || (turn !== Turn.half && kick === LAST_QUARTER_TURN_KICK) ? "full" : "mini";
}

/** Whether a clear of one row or more keeps a back-to-back chain going. */
export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === 4 || spin !== "none";
}

/** What a lock earns, given how things stood before it. */
export function awardFor(
  before: Pick<Snapshot, "level" | "chained" | "clearStreak">,
  rows: number,
  spin: Spin,
  emptiedField: boolean,
): Award {
  const backToBack = rows > 0 && before.chained && isDifficult(rows, spin);
  const combo = rows > 0 ? before.clearStreak : 0;
  let points: number = CLEAR_POINTS[spin][rows]!;
  if (backToBack) points = Math.floor(points * BACK_TO_BACK_FACTOR);
  if (emptiedField) points += backToBack && rows === 4 ? BACK_TO_BACK_EMPTY_FIELD_POINTS : EMPTY_FIELD_POINTS[rows]!;
  return { points: (points + COMBO_POINTS * combo) * before.level, backToBack, combo };
}
