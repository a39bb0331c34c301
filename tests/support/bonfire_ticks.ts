// Plays a staged Bonfire scene, and looks at what happened.
import assert from "node:assert/strict";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";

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
