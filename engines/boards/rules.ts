import type { Random } from "../random.ts";
import type { Result, Side } from "./marks.ts";

/** A starting position and the squares played since. Everything else is derived. */
export interface Game {
  /** The cells at the start, or "" on a board that always starts empty. */
  start: string;
  moves: readonly number[];
}

/** A winning line, by the squares at its ends. */
export type Stroke = readonly [from: number, to: number];

/** All that a game's record leads to. Squares are numbered row by row from 0. */
export interface Position {
  /** One character a square: "X", "O" or ".". */
  cells: string;
  side: Side;
  /** The squares that may be played: none, once the game is over. */
  legal: readonly number[];
  result: Result | undefined;
  strokes: readonly Stroke[];
}

/** A game of X and O on a square board: all that addresses, saves, the computer and matches know about it. */
export interface BoardRules<Level extends string = string> {
  /** Squares along one side. */
  width: number;
  newGame: Game;
  /** The computer's levels, weakest first. */
  levels: readonly Level[];
  /** Undefined if the record is not a game that could have been played. */
  positionOf(game: Game): Position | undefined;
  /** The computer's move in a game that is still open. The same random stream always gives the same move. */
  chooseMove(game: Game, level: Level, random: Random): number;
}

/** The game with its last move taken back or, given a side, all back to that side's last move. */
export function takeBack(rules: BoardRules, game: Game, side?: Side): Game | undefined {
  const skipped = side !== undefined && rules.positionOf(game)!.side === side ? 2 : 1;
  return game.moves.length < skipped ? undefined : { ...game, moves: game.moves.slice(0, -skipped) };
}
