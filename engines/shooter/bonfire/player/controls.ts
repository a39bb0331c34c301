import type { Action } from "../../../realtime/rules.ts";
import {
  ACTIONS,
  DIRECTIONS_PER_MOVE,
  FIRST_AIM,
  FIRST_CHOICE,
  FIRST_LEVEL,
  FIRST_MOVE,
  LEVELS_PER_STAT,
} from "../actions.ts";
import { rise } from "./campfire.ts";
import { buyLevels } from "./levels.ts";
import type { World } from "../content.ts";
import type { Controls } from "../state.ts";
import { BUFFER_TICKS, LEVELS, STATS } from "../tuning.ts";

/** A press is good for its own tick and for the buffer after it. */
const PRESS_TICKS = BUFFER_TICKS + 1;

export function createControls(): Controls {
  return { move: null, aim: null, firing: false, firePress: 0, dodgePress: 0, drinkPress: 0, restPress: 0 };
}

export function applyAction(world: World, action: Action): void {
  const { state, state: { controls }, events } = world;
  if (action >= FIRST_CHOICE) world.content.onChoice?.(world, action - FIRST_CHOICE);
  else if (action >= FIRST_LEVEL) {
    const stat = STATS[Math.floor((action - FIRST_LEVEL) / LEVELS_PER_STAT)]!;
    buyLevels(state, stat, LEVELS.lowest + (action - FIRST_LEVEL) % LEVELS_PER_STAT, events);
  } else if (action >= FIRST_AIM) controls.aim = action - FIRST_AIM;
  else if (action >= FIRST_MOVE) controls.move = (action - FIRST_MOVE) * DIRECTIONS_PER_MOVE;
  else if (action === ACTIONS.stand) controls.move = null;
  else if (action === ACTIONS.aimSelf) controls.aim = null;
  else if (action === ACTIONS.stopFiring) controls.firing = false;
  else if (action === ACTIONS.rise) rise(world);
  else if (state.mode === "fighting") press(controls, action);
}

function press(controls: Controls, action: Action): void {
  if (action === ACTIONS.dodge) controls.dodgePress = PRESS_TICKS;
  else if (action === ACTIONS.drink) controls.drinkPress = PRESS_TICKS;
  else if (action === ACTIONS.rest) controls.restPress = PRESS_TICKS;
  else {
    controls.firing = true;
    controls.firePress = PRESS_TICKS;
  }
}

export function agePresses(controls: Controls): void {
  if (controls.firePress > 0) controls.firePress--;
  if (controls.dodgePress > 0) controls.dodgePress--;
  if (controls.drinkPress > 0) controls.drinkPress--;
  if (controls.restPress > 0) controls.restPress--;
}
