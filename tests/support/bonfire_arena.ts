// Small staged scenes for Bonfire's tests.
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
