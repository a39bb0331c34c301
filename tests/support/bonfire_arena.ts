// Small staged scenes for Bonfire's tests.
import { createEnemy } from "../../engines/shooter/bonfire/foes/spawn.ts";
import { enterRoom } from "../../engines/shooter/bonfire/journey/rooms/route.ts";
import { bonfireRules, CONTENTS } from "../../engines/shooter/bonfire/rules.ts";
import { ROUND } from "../../engines/shooter/bonfire/tuning.ts";

export const RIGHT = 0, DOWN_RIGHT = 32, LEFT = 128;

/** A new character at (400, 200), in an arena to which no wave will come. */
export function quietArena(seed = 1) {
  const state = bonfireRules.start({}, seed);
  state.roundTicks = ROUND.bossTick;
  Object.assign(state.player, { x: 400, y: 200 });
  return state;
}

export function worldOf(state) {
  const content = CONTENTS[state.journey ? "journey" : "duel"];
  return { state, content, kit: content.kit(state) };
}

/** A Journey that has just come into a room, with `changes` to what it holds. */
export function journeyAt(room, changes = {}, seed = 1) {
  const state = bonfireRules.start({ mode: "journey" }, seed);
  enterRoom(worldOf(state), room, { x: 70, y: 360 });
  Object.assign(state.journey, changes);
  return state;
}

/** A Journey at (400, 200) in a bare room of the first place, with no hazard, and to which no wave will come. */
export function quietJourney(changes = {}) {
  const state = journeyAt(0, { stage: "fight", waitTicks: 1_000_000, ...changes });
  Object.assign(state.player, { x: 400, y: 200 });
  return state;
}

/** Puts an enemy `gap` pixels to the right of the player. */
export function addEnemy(state, kind, gap, changes = {}) {
  const enemy = createEnemy(worldOf(state), kind, { x: state.player.x + gap, y: state.player.y });
  state.enemies.push(Object.assign(enemy, changes));
  return enemy;
}

/** For an enemy that is to stand still. */
export const FROZEN = { mode: "recover", duration: 1_000_000 };
