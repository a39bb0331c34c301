// The game lives in the page's address, so a move needs no database, Back undoes it, and a link shares it.
import type { Position } from "../../engines/boards/rules.ts";
import type { Result, Side } from "../../engines/boards/marks.ts";
import type { Game } from "../../engines/boards/rules.ts";
import { type Variant, VARIANTS } from "./variants.ts";

const MAX_TALLY = 9999;
/** How many seeds the computer has. Six digits keep an address short. */
export const SEEDS = 1_000_000;

export type Tally = Record<Result, number>;

export interface Computer {
  level: string;
  side: Side;
  /** With a seed, an address always gives the same game. The classic board's computer has none, and plays by chance. */
  seed?: number | undefined;
}

/** Everything that the page shows. */
export interface Series {
  variant: Variant;
  game: Game;
  computer?: Computer | undefined;
  /** The rounds before this one. */
  tally: Tally;
  /** The game was over when it was loaded, so its result does not count. */
  loaded?: boolean;
  hint?: boolean;
}

/** The part of an address that could not be read. */
export type Mangled = "start" | "moves" | "computer" | "tally";

/** Reads a query. Names that it does not know are ignored, since chat programs add their own. */
export function readAddress(query: Record<string, string | undefined>, variant = VARIANTS.classic): Series | Mangled {
  const { rules } = variant;
  const { start = rules.newGame.start, moves = "", play = "", computer, you = "X", tally = "0-0-0" } = query;
  const game = { start, moves: variant.squaresIn(moves + play) };
  if (!rules.positionOf(game)) return rules.positionOf({ start, moves: [] }) ? "moves" : "start";
  const level = rules.levels.find((known) => known === computer);
  const seed = variant.id === "classic" ? undefined : query.seed ?? "0";
  if ((computer && !level) || (you !== "X" && you !== "O") || !/^\d{1,6}$/.test(seed ?? "0")) return "computer";
  const counts = /^(\d{1,4})-(\d{1,4})-(\d{1,4})$/.exec(tally);
  if (!counts) return "tally";
  return {
    variant,
    game,
    computer: level ? { level, side: you === "X" ? "O" : "X", ...seed && { seed: Number(seed) } } : undefined,
    tally: { X: Number(counts[1]), O: Number(counts[2]), draw: Number(counts[3]) },
    loaded: query.loaded === "1",
    hint: query.hint === "1" && variant.id === "classic",
  };
}

export function positionOf({ variant, game }: Pick<Series, "variant" | "game">): Position {
  return variant.rules.positionOf(game)!;
}

export function movesText({ variant, game }: Series): string {
  return game.moves.reduce((text, square) => text + variant.nameOf(square), "");
}

/** A series' query, without what is at its default. No value needs escaping. */
export function addressFields(series: Series): [name: string, value: string][] {
  const { variant, game, computer, tally, loaded, hint } = series;
  const fields: [string, string][] = [];
  if (game.start !== variant.rules.newGame.start) fields.push(["start", game.start]);
  if (computer) fields.push(["computer", computer.level]);
  if (computer?.side === "X") fields.push(["you", "O"]);
  if (computer?.seed) fields.push(["seed", `${computer.seed}`]);
  if (tally.X + tally.O + tally.draw > 0) fields.push(["tally", `${tally.X}-${tally.O}-${tally.draw}`]);
  if (loaded) fields.push(["loaded", "1"]);
  if (hint) fields.push(["hint", "1"]);
  if (game.moves.length > 0) fields.push(["moves", movesText(series)]);
  return fields;
}

/** A series' query, with its "?" unless it is empty, and with any further fields. */
export function queryOf(series: Series, ...more: [string, string][]): string {
  let query = "";
  for (const field of addressFields(series).concat(more)) query += `${query ? "&" : "?"}${field[0]}=${field[1]}`;
  return query;
}

/** The address of the game, or of a page under it such as "/save". */
export function addressOf(series: Series, page: string = "", ...more: [string, string][]): string {
  return series.variant.path + page + queryOf(series, ...more);
}

/** The tally with this round in it, if it has a result. */
export function currentTally({ tally, loaded }: Series, result: Result | undefined): Tally {
  return result && !loaded ? { ...tally, [result]: Math.min(tally[result] + 1, MAX_TALLY) } : tally;
}

/** A first round. A computer with a seed moves on to the next one, so that it does not play its last game again. */
export function newSeries(variant: Variant, before?: Computer): Series {
  const computer = before?.seed === undefined ? before : { ...before, seed: (before.seed + 1) % SEEDS };
  return { variant, game: variant.rules.newGame, computer, tally: { X: 0, O: 0, draw: 0 } };
}

export function nextRound(series: Series): Series {
  const tally = currentTally(series, positionOf(series).result);
  return { ...newSeries(series.variant, series.computer), tally, hint: series.hint };
}

/** A game from a slot or a file. It starts a tally of its own, since the one on screen may hold it already. */
export function loadedSeries(variant: Variant, game: Game, computer: Computer | undefined): Series {
  return { ...newSeries(variant), game, computer, loaded: positionOf({ variant, game }).result !== undefined };
}
