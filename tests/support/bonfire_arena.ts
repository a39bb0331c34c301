// Small staged scenes for Bonfire's tests.
import assert from "node:assert/strict";
import { createEnemy } from "../../engines/shooter/bonfire/rounds.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { ROUND } from "../../engines/shooter/bonfire/tuning.ts";

export const RIGHT = 0, DOWN_RIGHT = 32, LEFT = 128;

/** A new character at (400, 200), in an arena to which no wave will come. */
export function quietArena(seed = 1) {
  const state = bonfireRules.start({}, seed);
  state.roundTicks = ROUND.bossTick;
  Object.assign(state.player, { x: 400, y: 200 });
  return state;
}

/** Puts an enemy `gap` pixels to the right of the player. */
export function addEnemy(state, kind, gap, changes = {}) {
  const enemy = createEnemy(kind, { x: state.player.x + gap, y: state.player.y }, state.round);
  state.enemies.push(Object.assign(enemy, changes));
  return enemy;
}

/** For an enemy that is to stand still. */
export const FROZEN = { mode: "recover", duration: 1_000_000 };

/** Plays `ticks` ticks, the first with `actions`, and returns what happened, each event with its tick. */
export function run(state, ticks, ...actions) {
  const all = [];
  for (let done = 0; done < ticks; done++) {
    const events = [];
    bonfireRules.tick(state, done === 0 ? actions : [], events);
    all.push(...events.map((event) => ({ ...event, tick: state.tick })));
  }
  return all;
}

export function runUntil(state, isDone, ...actions) {
  const events = run(state, 1, ...actions);
  for (let ticks = 0; !isDone(events); ticks++) {
    assert(ticks < 20_000, "it never happened");
    events.push(...run(state, 1));
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const happened = (type) => (events) => events.some((event) => event.type === type);

export function assertNear(found, expected, tolerance = 0.01) {
  assert(Math.abs(found - expected) <= tolerance, `expected ${expected} ± ${tolerance}, found ${found}`);
}
