// Resting, dying and getting up again: the moments at which a character is saved.
import { isWithin } from "./geometry.ts";
import { refill } from "./levels.ts";
import { createPlayer } from "./player.ts";
import { restartRound } from "./rounds.ts";
import type { BonfireState, Events } from "./state.ts";
import { CAMPFIRE, PLAYER } from "./tuning.ts";

export function isHunted(state: BonfireState): boolean {
  return state.enemies.some((enemy) => enemy.mode !== "idle");
}

/** The reach is measured from the edge of the player's body. */
export function isAtCampfire(state: BonfireState): boolean {
  return isWithin(state.player, CAMPFIRE, CAMPFIRE.reach + PLAYER.radius);
}

export function canRest(state: BonfireState): boolean {
  return state.mode === "fighting" && isAtCampfire(state) && !isHunted(state);
}

export function rest(state: BonfireState, events: Events): void {
  leaveFight(state, "resting");
  state.experience += takeLooseCoins(state);
  state.player.drinkTicks = 0;
  state.tried.rest = true;
  refill(state);
  if (state.won) {
    state.round++;
    restartRound(state);
  }
  events?.push({ type: "rested", x: CAMPFIRE.x, y: CAMPFIRE.y });
}

export function die(state: BonfireState, events: Events): void {
  const { x, y } = state.player;
  const experience = state.experience + takeLooseCoins(state);
  leaveFight(state, "dead");
  state.grave = experience > 0 ? { x, y, experience } : null;
  state.experience = 0;
  state.deaths++;
  events?.push({ type: "died", x, y });
}

export function rise(state: BonfireState, events: Events): void {
  if (state.mode === "dead") {
    state.player = createPlayer(state.levels);
    restartRound(state);
    events?.push({ type: "rose", x: state.player.x, y: state.player.y });
  }
  state.mode = "fighting";
}

function leaveFight(state: BonfireState, mode: "resting" | "dead"): void {
  const { controls } = state;
  state.mode = mode;
  state.hitStop = 0;
  state.fireballs = [];
  controls.firing = false;
  controls.firePress =
    controls.dodgePress =
    controls.drinkPress =
    controls.restPress =
      0;
}

function takeLooseCoins(state: BonfireState): number {
  return state.coins.splice(0).reduce((sum, coin) => sum + coin.value, 0);
}
