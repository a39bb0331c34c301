// The computer's choice for one piece: a beam search through the pieces that a player can see.
import type { Random } from "../../random.ts";
import type { Action } from "../../realtime/rules.ts";
import { Act } from "../actions.ts";
import { enterPiece } from "../dealing.ts";
import { copyField, type Field, fits, placePiece } from "../field.ts";
import { attackFor } from "../garbage.ts";
import { fall } from "../movement.ts";
import { type Kind, lowestRowOf } from "../pieces.ts";
import { awardFor, isDifficult } from "../scoring.ts";
import type { ActivePiece } from "../state.ts";
import { gravityAt, STEPS_PER_ROW, TOTAL_ROWS, VISIBLE_ROWS } from "../tuning.ts";
import { judgeStack } from "./judgement.ts";
import { findPlacements, type Hands, outlasts, pressesTo, type Waypoint } from "./placements.ts";

export interface Skill extends Hands {
  /** Ticks from a new piece to the first press. */
  thinkTicks: number;
  /** How many pieces it plans for, and how many ways of placing each it follows up. */
  depth: number;
  breadth: number;
  holds: boolean;
  /** Whether it saves rows up to send them, or clears them as they come. */
  attacks: boolean;
  /** Each placement's value is blurred by a random amount up to this. */
  sloppiness: number;
}

/** All that the computer is told: what is on its screen. */
export interface Sight {
  field: Field;
  piece: ActivePiece;
  hold: Kind | null;
  previews: readonly Kind[];
  level: number;
  chained: boolean;
  clearStreak: number;
  waitingRows: number;
}

/** A way of placing the first few pieces, and how things then stand. */
interface Line extends Omit<Sight, "piece" | "previews"> {
  /** How many of the previews it has used. */
  dealt: number;
  /** What its clears were worth, and that together with its stack. */
  earned: number;
  value: number;
  first?: { held: boolean; waypoint: Waypoint };
}

/** In the units of `judgeStack`. */
const WORTH = { rowSent: 170, rowCleared: 100, rowWasted: -90, chain: 120 };
/** From this many steps a tick, a piece lands before it can be carried far. */
const HEAVY_GRAVITY = STEPS_PER_ROW / 2;

/** How many times `planPiece` yields, at most. */
export function stepsToPlan({ depth, breadth, holds }: Skill): number {
  return (1 + breadth * (depth - 1)) * (holds ? 2 : 1);
}

/**
 * The presses that place the piece in play. The first is for `thinkTicks` from now.
 * It yields often, so that a browser can spread it over frames.
 */
export function* planPiece(sight: Sight, skill: Skill, random: Random): Generator<void, Action[]> {
  const gravity = gravityAt(sight.level), { previews } = sight;
  const { field, hold, level, chained, clearStreak, waitingRows } = sight;
  let beam: Line[] = [{ field, hold, level, chained, clearStreak, waitingRows, dealt: 0, earned: 0, value: 0 }];
  for (let ply = 0; ply < skill.depth; ply++) {
    const next: Line[] = [];
    for (const line of beam) {
      const dealt = ply === 0 ? 0 : line.dealt + 1, kind = ply === 0 ? sight.piece.kind : previews[line.dealt];
      if (kind === undefined) continue;
      const piece = ply === 0 ? { ...sight.piece } : enterPiece(line.field, kind, false);
      if (!fits(line.field, piece, 0, 0) || !outlasts(piece, skill.thinkTicks, gravity)) continue;
      next.push(...linesAfter({ ...line, dealt }, piece, skill));
      yield;

      const swapped = line.hold ?? previews[dealt];
      if (!skill.holds || piece.fromHold || swapped === undefined || swapped === kind) continue;
      const other = enterPiece(line.field, swapped, true);
      if (!fits(line.field, other, 0, 0) || !outlasts(other, skill.pressTicks, gravity)) continue;
      next.push(...linesAfter({ ...line, hold: kind, dealt: line.hold === null ? dealt + 1 : dealt }, other, skill));
      yield;
    }
    if (next.length === 0) break;
    if (skill.sloppiness > 0) { for (const line of next) line.value += random.int(0, skill.sloppiness); }
    beam = bestOf(next, skill.breadth);
  }
  const { first } = beam[0]!;
  return [...first?.held ? [Act.hold] : [], ...first ? pressesTo(first.waypoint) : [], Act.hardDrop];
}

/** The best few, best first. Lines that are worth just the same are nearly always one stack reached in two orders. */
function bestOf(lines: Line[], count: number): Line[] {
  return lines.sort((a, b) => b.value - a.value)
    .filter((line, index) =>
      index === 0 || line.value !== lines[index - 1]!.value || line.hold !== lines[index - 1]!.hold
    )
    .slice(0, count);
}

function linesAfter(line: Line, piece: ActivePiece, skill: Skill): Line[] {
  const { hold, level, dealt } = line, gravity = gravityAt(level), lines: Line[] = [];
  for (const waypoint of findPlacements(line.field, piece, skill, gravity)) {
    const landed = waypoint.piece, field = copyField(line.field);
    fall(landed, TOTAL_ROWS);
    if (lowestRowOf(landed) >= VISIBLE_ROWS) continue;
    const rows = placePiece(field, landed).length, { spin } = landed, emptied = field.rows.length === 0;
    const sent = rows > 0 ? attackFor(rows, spin, emptied, awardFor(line, rows, spin, emptied)) : 0;
    const chained = rows > 0 ? isDifficult(rows, spin) : line.chained;
    const waitingRows = Math.max(0, line.waitingRows - sent);
    const earned = line.earned +
      (skill.attacks ? WORTH.rowSent * sent + (chained ? 0 : WORTH.rowWasted * rows) : WORTH.rowCleared * rows);
    lines.push({
      field,
      hold,
      level,
      chained,
      clearStreak: rows > 0 ? line.clearStreak + 1 : 0,
      waitingRows,
      dealt,
      earned,
      value: earned + (chained ? WORTH.chain : 0) + judgeStack(field, waitingRows, gravity >= HEAVY_GRAVITY),
      first: line.first ?? { held: landed.fromHold, waypoint },
    });
  }
  return lines;
}
