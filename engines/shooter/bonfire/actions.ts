import type { Action } from "../../realtime/rules.ts";
import { DIRECTION_COUNT } from "./geometry.ts";
import type { Stat } from "./state.ts";
import { LEVELS, STATS } from "./tuning.ts";

export const ACTIONS = {
  stand: 0,
  aimSelf: 1,
  startFiring: 2,
  stopFiring: 3,
  dodge: 4,
  drink: 5,
  rest: 6,
  /** Gets up from the campfire or from death, or leaves a menu. */
  rise: 7,
} as const;

/** Walking is coarser than aiming, so that a thumb's tremor does not fill the record. */
const MOVE_COUNT = 32;
export const DIRECTIONS_PER_MOVE = DIRECTION_COUNT / MOVE_COUNT;

export const FIRST_MOVE = 8;
export const FIRST_AIM = FIRST_MOVE + MOVE_COUNT;
export const FIRST_LEVEL = FIRST_AIM + DIRECTION_COUNT;
export const LEVELS_PER_STAT = LEVELS.highest - LEVELS.lowest + 1;
/** Takes the first of the embers on offer. The next two actions take the others. */
export const FIRST_CHOICE = FIRST_LEVEL + STATS.length * LEVELS_PER_STAT;
export const CHOICE_COUNT = 3;
export const ACTION_COUNT = FIRST_CHOICE + CHOICE_COUNT;

/** Walk as near to `direction` as walking allows. */
export function moveAction(direction: number): Action {
  return FIRST_MOVE + Math.round(direction / DIRECTIONS_PER_MOVE) % MOVE_COUNT;
}

export function aimAction(direction: number): Action {
  return FIRST_AIM + direction;
}

/** Raise `stat` to `level`. Naming the level, not the step, makes a repeated action harmless. */
export function levelAction(stat: Stat, level: number): Action {
  return FIRST_LEVEL + STATS.indexOf(stat) * LEVELS_PER_STAT + level - LEVELS.lowest;
}
