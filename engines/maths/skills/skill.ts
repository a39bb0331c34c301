import type { Random } from "../../random.ts";
import type { Question } from "../question.ts";

export const AREAS = [
  "counting",
  "placeValue",
  "adding",
  "multiplying",
  "numbers",
  "fractions",
  "decimals",
  "stories",
  "time",
  "measures",
  "shapes",
  "charts",
] as const;
export type Area = typeof AREAS[number];

/** Draws one question, or gives `false` for a draft that misses the skill's point. `currency` is the sign for money. */
export type Draw = (random: Random, currency: string) => Question | false;

export interface Level {
  /** The age in years at which it is usually first taught. */
  readonly age: number;
  readonly draw: Draw;
}

/** Its own `age` and `draw` apply when no level is chosen. */
export interface Skill extends Level {
  readonly area: Area;
  /** Easiest first. Addresses count them from 1. */
  readonly levels: readonly Level[];
  /** The ids of the skills to step back to when this one is too hard. */
  readonly buildsOn: readonly string[];
  /** Its point is to work in the head, so it is offered no columns. */
  readonly isMental?: boolean;
  /** It shows real coins and notes, so it takes any currency in `CASH`, and cannot do without one. */
  readonly inCash?: true;
}

/** With several draws, each question comes from one of them. */
export function level(age: number, ...draws: [Draw, ...Draw[]]): Level {
  return { age, draw: draws.length === 1 ? draws[0] : (random, currency) => random.pick(draws)(random, currency) };
}

/** With no level chosen it mixes all of them, unless `whole` says what to ask then. */
export function skill(area: Area, buildsOn: readonly string[], levels: readonly Level[], whole?: Level): Skill {
  const mixed: Draw = (random, currency) => drawAtLevel(levels, random.int(1, levels.length), random, currency);
  return { area, buildsOn, levels, ...whole ?? { age: levels[0]!.age, draw: mixed } };
}

export function drawAtLevel(
  levels: readonly Level[],
  level: number,
  random: Random,
  currency: string,
): Question | false {
  const question = levels[level - 1]!.draw(random, currency);
  return question && { ...question, level };
}
