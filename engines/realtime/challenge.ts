// Today's challenge: a short game whose twist and seed follow from the date, so that they are the same for everyone.
import type { Board, Ranking } from "./ranking.ts";
import type { GameState, Rules } from "./rules.ts";

/** What a challenge's options hold besides the game's own. */
export interface Dated {
  /** In days since 1 January 1970. */
  day: number;
  twist: string;
}

export interface Challenge<Options, State extends GameState, Event> {
  /** Every released version of its rules, oldest first. */
  versions: readonly Rules<Options & Dated, State, Event>[];
  /** One is used each day, in turn. Avoid having seven: a class's weekly lesson would always meet the same one. */
  twists: readonly string[];
  optionsOf(twist: string): Options;
  unit: Board["unit"];
  result: Ranking<Options, State>["result"];
}

/** A multiplier that gives neighbouring days very different seeds. */
const SEED_STEP = 0x9e3779b1;

export function optionsOn<Options>(
  { twists, optionsOf }: Pick<Challenge<Options, GameState, unknown>, "twists" | "optionsOf">,
  day: number,
): Options & Dated {
  const twist = twists[day % twists.length]!;
  return { ...optionsOf(twist), day, twist };
}

/** The same rules, with the day's seed in place of the run's. */
export function seedByDay<Options extends Dated, State extends GameState, Event>(
  rules: Rules<Options, State, Event>,
): Rules<Options, State, Event> {
  return { ...rules, start: (options) => rules.start(options, Math.imul(options.day, SEED_STEP) >>> 0) };
}
