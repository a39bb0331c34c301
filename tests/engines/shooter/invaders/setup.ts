import { invadersRules } from "../../../../engines/shooter/invaders/rules.ts";
import { PHASE_TICKS } from "../../../../engines/shooter/invaders/tuning.ts";

/** Plays some ticks, with the actions in the first of them, and returns what happened. */
export function play(state, ticks, actions = []) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) invadersRules.tick(state, tick === 0 ? actions : [], events);
  return events;
}

/** Plays until an event of a type, and returns it. */
export function playUntil(state, type, maxTicks = 10_000) {
  for (let tick = 0; tick < maxTicks; tick++) {
    const event = play(state, 1).find((event) => event.type === type);
    if (event) return event;
  }
  throw new Error(`expected "${type}" within ${maxTicks} ticks`);
}

/** A game whose first wave has just arrived. */
export function fighting(seed = 1) {
  const state = invadersRules.start({}, seed);
  play(state, PHASE_TICKS.arriving);
  return state;
}

/** The same, with invaders that hold their fire. */
export function peaceful(seed = 1) {
  return Object.assign(fighting(seed), { bombReloadTicks: 1e9 });
}

/** Puts a shot just under something. */
export function shootAt(state, { x, y }) {
  state.shot = { x, y: y + 8 };
  return play(state, 1);
}

export function standingPixels(shield) {
  return shield.map((row) => row.toString(2)).join("").replaceAll("0", "").length;
}
