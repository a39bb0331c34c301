// Figures on squared paper.
import * as v from "valibot";
import { Corner } from "./geometry.ts";

export const HALF_SQUARES = "◤◥◢◣";

export const squares = {
  schema: v.object({
    kind: v.literal("squares"),
    /** A character for each square: `.` is empty, `#` shaded, `◤` half shaded, `P` empty and named, `1` or `★` shaded and marked. */
    rows: v.array(v.string()),
    /** A dashed line through the middle. */
    mirror: v.optional(v.picklist(["vertical", "horizontal"])),
    /** For an explanation: what is numbered. */
    worked: v.optional(v.picklist(["squares", "edges"])),
  }),
};

export function isShaded(square: string | undefined): boolean {
  return /[#\d★]/.test(square ?? "");
}

export interface SquaresRow {
  /** Rows and columns are counted from 1. */
  readonly row: number;
  readonly whole: number[];
  readonly halves: number[];
  readonly named: [name: string, column: number][];
}

/** What each row holds, but for those that are empty. */
export function rowsOfSquares(rows: readonly string[]): SquaresRow[] {
  return rows.flatMap((squares, index) => {
    const columns = (fits: (square: string) => boolean): number[] =>
      [...squares].flatMap((square, column) => fits(square) ? [column + 1] : []);
    return /^\.*$/.test(squares) ? [] : {
      row: index + 1,
      whole: columns(isShaded),
      halves: columns((square) => HALF_SQUARES.includes(square)),
      named: columns((square) => /[A-Z]/.test(square)).map((
        column,
      ): [string, number] => [squares[column - 1]!, column]),
    };
  });
}

/** Straight lines between the paper's crossings. If there are several, they are lettered. */
export const segments = {
  schema: v.object({
    kind: v.literal("segments"),
    ends: v.array(v.tuple([Corner, Corner])),
    /** For an explanation: these lines are drawn on to the paper's edge. */
    extended: v.optional(v.array(v.number())),
  }),
};

export const SEGMENTS_PAPER = [12, 9] as const;

/** How far a line goes right and up, from its left end. */
export function runOf([[x, y], [toX, toY]]: readonly [Corner, Corner]): [right: number, up: number] {
  return toX > x || (toX === x && toY < y) ? [toX - x, y - toY] : [x - toX, toY - y];
}

/** Axes with points, where `y` grows upwards. The points are lettered in order. */
export const plane = {
  schema: v.object({
    kind: v.literal("plane"),
    low: v.number(),
    high: v.number(),
    points: v.array(Corner),
    /** Sides join the points in order, and with `closed`, the last to the first. */
    joined: v.optional(v.picklist(["open", "closed"])),
    /** For an explanation: arrows go across and then up, from one place to another. */
    route: v.optional(v.tuple([Corner, Corner])),
  }),
};

/** Of points, lines and squares. They are not the letters of a choice's options. */
export const NAMES = "PQRS";
