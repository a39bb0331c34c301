// Resting, dying and getting up again: the moments at which a character is saved.
import type { World } from "../content.ts";
import { ROOMS_PER_PLACE } from "../journey/state.ts";
import { isWithin } from "../geometry.ts";
import { refill } from "./levels.ts";
import { createPlayer } from "./player.ts";
import type { BonfireState } from "../state.ts";
import { CAMPFIRE, PLAYER } from "../tuning.ts";

export function isHunted(state: BonfireState): boolean {
  return state.journey ? state.journey.stage === "fight" : state.enemies.some((enemy) => enemy.mode !== "idle");
}

/** In a Journey, only the first room of each place has one. */
export function hasCampfire({ journey }: BonfireState): boolean {
  return !journey || journey.room % ROOMS_PER_PLACE === 0;
}

/** The reach is measured from the edge of the player's body. */
export function isAtCampfire(state: BonfireState): boolean {
  return hasCampfire(state) && isWithin(state.player, CAMPFIRE, CAMPFIRE.reach + PLAYER.radius);
}

export function canRest(state: BonfireState): boolean {
  return state.mode === "fighting" && isAtCampfire(state) && !isHunted(state);
}

export function rest(world: World): void {
  const { state, events } = world;
  leaveFight(state, "resting");
  state.experience += takeLooseCoins(state);
  state.player.drinkTicks = 0;
  state.tried.rest = true;
  refill(state);
  world.content.onRest?.(world);
  events?.push({ type: "rested", x: CAMPFIRE.x, y: CAMPFIRE.y });
}

export function die(world: World): void {
  const { state, events } = world;
  const { x, y } = state.player;
  const experience = state.experience + takeLooseCoins(state);
  leaveFight(state, "dead");
  state.grave = experience > 0 ? { x, y, experience, ...(state.journey && { room: state.journey.room }) } : null;
  state.experience = 0;
  state.deaths++;
  world.content.onDeath?.(world);
  events?.push({ type: "died", x, y });
}

export function rise(world: World): void {
  const { state, events } = world;
  if (state.mode === "dead") {
    state.player = createPlayer(state.levels);
    world.content.onRevive?.(world);
    events?.push({ type: "rose", x: state.player.x, y: state.player.y });
  } else world.content.onChoice?.(world, null);
  state.mode = "fighting";
}

export function leaveFight(state: BonfireState, mode: BonfireState["mode"]): void {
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

export function takeLooseCoins(state: BonfireState): number {
  return state.coins.splice(0).reduce((sum, coin) => sum + coin.value, 0);
}
