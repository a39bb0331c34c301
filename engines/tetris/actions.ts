import { VISIBLE_ROWS } from "./tuning.ts";

/** What a replay stores. The numbers are part of the stored format. */
export const Act = {
  // Each of these is one press of a key.
  left: 0,
  right: 1,
  clockwise: 2,
  anticlockwise: 3,
  halfTurn: 4,
  hardDrop: 5,
  softDrop: 6,
  hold: 7,
  undo: 8,
  // These come from a key that stays down, so the statistics leave them out.
  repeatLeft: 9,
  repeatRight: 10,
  slideLeft: 11,
  slideRight: 12,
  sinkToFloor: 13,
  /** Sinks one row. The numbers after it sink two rows, three rows and so on: see `sinkBy`. */
  sink: 14,
  /** Ends a Practice game that has topped out. It follows the last of the sinks. */
  giveUp: 33,
} as const;

export const ACTION_COUNT = Act.giveUp + 1;

/** The action that continues a soft drop by one row or more. */
export function sinkBy(rows: number): number {
  return rows >= VISIBLE_ROWS ? Act.sinkToFloor : Act.sink + rows - 1;
}
