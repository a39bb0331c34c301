// A small board is one number in base 3: each of its nine places is a digit, 0 when empty, 1 for X and 2 for O.
import { type Line, LINES, SQUARES } from "../classic/board.ts";

export const PLACE_VALUES = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
const PATTERNS = 19_683;

/** A won board's outcome is its winner's digit. */
export const Outcome = { open: 0, x: 1, o: 2, drawn: 3 } as const;

export interface SmallBoard {
  outcome: number;
  /** The places that may be played: none, once it is won. */
  free: readonly number[];
  /** How likely X is to win it, and O, if both put marks in it at random. */
  xChance: number;
  oChance: number;
}

const known: (SmallBoard | undefined)[] = new Array(PATTERNS).fill(undefined);

export function smallBoard(pattern: number): SmallBoard {
  return known[pattern] ??= study(pattern);
}

/** The lines of a 3 × 3 grid whose three places all hold `digit`. */
export function linesHeld(digits: ArrayLike<number>, digit: number): Line[] {
  return LINES.filter((line) => digits[line[0]] === digit && digits[line[1]] === digit && digits[line[2]] === digit);
}

function study(pattern: number): SmallBoard {
  const digits = PLACE_VALUES.map((value) => Math.floor(pattern / value) % 3);
  if (linesHeld(digits, Outcome.x).length > 0) return { outcome: Outcome.x, free: [], xChance: 1, oChance: 0 };
  if (linesHeld(digits, Outcome.o).length > 0) return { outcome: Outcome.o, free: [], xChance: 0, oChance: 1 };
  const free = SQUARES.filter((place) => digits[place] === 0);
  let xChance = 0, oChance = 0;
  for (const place of free) {
    for (let digit = Outcome.x; digit <= Outcome.o; digit++) {
      const next = smallBoard(pattern + digit * PLACE_VALUES[place]!);
      xChance += next.xChance / (2 * free.length);
      oChance += next.oChance / (2 * free.length);
    }
  }
  return { outcome: free.length > 0 ? Outcome.open : Outcome.drawn, free, xChance, oChance };
}
