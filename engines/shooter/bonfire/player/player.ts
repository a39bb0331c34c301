import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import type { World } from "../content.ts";
import { advance, distance, keepInArena, pointAlong, unitVector } from "../geometry.ts";
import { slide } from "../knock.ts";
import { maxEnergy, maxHealth, walkingSpeed } from "./levels.ts";
import type { BonfireState, Enemy, Events, Keeper, Levels } from "../state.ts";
import { BUFFER_TICKS, DODGE, FLASK, PLAYER } from "../tuning.ts";

export function createPlayer(levels: Levels): Keeper {
  const { x, y } = PLAYER.start;
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    facing: { x: 0, y: -1 },
    knock: { x: 0, y: 0 },
    health: maxHealth(levels),
    energy: maxEnergy(levels),
    flasks: FLASK.count,
    fireTicks: 0,
    drinkTicks: 0,
    graceTicks: 0,
    dodgeTicks: 0,
    dodgeDirection: { x: 0, y: 1 },
  };
}

export function isDodging(player: Keeper): boolean {
  return player.dodgeTicks > DODGE.cooldownTicks;
}

export function updatePlayer(world: World): void {
  const { state, state: { player, controls }, events } = world;
  if (player.fireTicks > 0) player.fireTicks--;
  if (player.graceTicks > 0) player.graceTicks--;
  if (player.dodgeTicks > 0) player.dodgeTicks--;
  if (player.drinkTicks > 0) player.drinkTicks--;
  aim(state);

  if (controls.dodgePress > 0 && isFree(player)) dodge(state, events);
  if (controls.drinkPress > 0 && isFree(player)) drink(world);
  if ((controls.firing || controls.firePress > 0) && isFree(player)) fire(world);

  if (isDodging(player)) roll(player);
  else if (player.drinkTicks > 0) heal(state);
  else walk(world);
  slide(player);
  keepInArena(player, PLAYER.radius);

  if (player.fireTicks === 0 && !isDodging(player)) {
    player.energy = Math.min(maxEnergy(state.levels), player.energy + PLAYER.energyPerSecond / TICKS_PER_SECOND);
  }
}

function isFree(player: Keeper): boolean {
  return player.drinkTicks === 0 && !isDodging(player);
}

/** The enemy that self-aim picks. */
export function nearestEnemy({ player, enemies }: BonfireState): Enemy | undefined {
  let nearest: Enemy | undefined, least = Infinity;
  for (const enemy of enemies) {
    const range = distance(player, enemy);
    if (range >= least || enemy.status?.isHidden) continue;
    nearest = enemy;
    least = range;
  }
  return nearest;
}

function aim(state: BonfireState): void {
  const { player, controls } = state;
  const target = controls.aim === null ? nearestEnemy(state) : undefined;
  if (target) return pointAlong(player.facing, target.x - player.x, target.y - player.y);
  const direction = controls.aim ?? controls.move;
  if (direction === null) return;
  player.facing.x = unitVector(direction).x;
  player.facing.y = unitVector(direction).y;
}

/** Takes the energy if it is there. A fresh press that finds too little is reported, so that the player learns why. */
function spend({ player }: BonfireState, energy: number, press: number, events: Events, reserve = 0): boolean {
  if (player.energy >= energy + reserve) {
    player.energy -= energy;
    return true;
  }
  if (press > BUFFER_TICKS) events?.push({ type: "exhausted", x: player.x, y: player.y });
  return false;
}

function dodge(state: BonfireState, events: Events): void {
  const { player, controls } = state;
  if (player.dodgeTicks > 0 || !spend(state, DODGE.energy, controls.dodgePress, events)) return;
  controls.dodgePress = 0;
  player.dodgeTicks = DODGE.ticks + DODGE.cooldownTicks;
  // From a standstill, a dodge is a step back.
  const { x, y } = controls.move === null ? { x: -player.facing.x, y: -player.facing.y } : unitVector(controls.move);
  player.dodgeDirection = { x, y };
  state.tried.dodge = true;
  events?.push({ type: "dodged", x: player.x, y: player.y });
}

/** A dodge starts at one and a half times its mean speed and ends at half of it. */
function roll(player: Keeper): void {
  const left = (player.dodgeTicks - DODGE.cooldownTicks - 1) / (DODGE.ticks - 1);
  advance(player, player.dodgeDirection, DODGE.distance / DODGE.ticks * TICKS_PER_SECOND * (0.5 + left));
}

function drink(world: World): void {
  const { state, state: { player }, events } = world;
  if (player.flasks === 0 || player.health >= maxHealth(state.levels)) return;
  state.controls.drinkPress = 0;
  player.flasks--;
  player.drinkTicks = FLASK.ticks;
  state.tried.drink = true;
  events?.push({ type: "drank", x: player.x, y: player.y });
  for (const power of world.kit.powers) power.onDrink?.(world);
}

/** Pours this tick's part of the flask, in whole points that add up to the full share. */
function heal({ player, levels }: BonfireState): void {
  const total = Math.round(maxHealth(levels) * FLASK.share);
  const unpoured = (ticks: number): number => Math.floor(total * ticks / FLASK.ticks);
  const part = unpoured(player.drinkTicks) - unpoured(player.drinkTicks - 1);
  player.health = Math.min(maxHealth(levels), player.health + part);
}

function fire(world: World): void {
  const { state, state: { player, controls }, kit: { weapon }, events } = world;
  if (player.fireTicks > 0 || !spend(state, weapon.energy, controls.firePress, events, world.content.reserve)) return;
  controls.firePress = 0;
  player.fireTicks = weapon.intervalTicks;
  state.tried.fire = true;
  if (weapon.launch) return weapon.launch(world);
  const x = player.x + player.facing.x * PLAYER.radius, y = player.y + player.facing.y * PLAYER.radius;
  state.fireballs.push({ x, y, lastX: x, lastY: y, direction: { x: player.facing.x, y: player.facing.y } });
  events?.push({ type: "fired", x, y });
}

function walk({ state, kit }: World): void {
  const { player, controls } = state;
  if (controls.move === null) return;
  const slowdown = player.fireTicks > 0 ? kit.weapon.slowdown : 1;
  advance(player, unitVector(controls.move), walkingSpeed(state.levels) * slowdown);
  state.tried.move = true;
}
