import type { GameState } from "./rules.ts";

/** One table on the scores page. Its id is stored with every score, so it never changes. */
export interface Board<Options = unknown> {
  /** Unique among all games, such as "tetris-sprint". */
  id: string;
  /** More points are better; fewer ticks are better, and are shown as a time. */
  unit: "points" | "ticks";
  /** A game against the clock is not ranked once it has been paused. */
  pauseUnranks?: boolean;
  /** A challenge's table takes scores only on this day, counted from 1 January 1970. */
  day?: number;
  /** What "Play" beside the table chooses, in a game with several. */
  options?: Options;
}

/** What a run has achieved on its board. */
export interface Result {
  /** A whole number from 0, in the board's unit. */
  value: number;
  /** The tick at which it was settled, where the replay ends. */
  tick: number;
}

/** How a game's runs are ranked. The browser uses it to say so, and the server to decide. */
export interface Ranking<Options, State extends GameState> {
  boards: readonly Board<Options>[];
  /** The board for a run with these options, or null if such runs are not ranked. */
  boardFor(options: Options): Board | null;
  /**
   * Null until the result is settled, and for a game that ends without one. It may settle while play goes on, and then
   * must never change.
   */
  result(state: State, options: Options): Result | null;
}
