// How Journey's shots are made and steered. Weapons and embers only change the numbers here.
import { TICKS_PER_SECOND } from "../../../../realtime/rules.ts";
import type { Power, Weapon, World } from "../../content.ts";
import { isOutside, isShorter, isWithin, type Point, pointAlong, turned } from "../../geometry.ts";
import type { Enemy, Fireball, Flight } from "../../state.ts";
import { PLAYER } from "../../tuning.ts";
import { rebound, wallAt } from "../rooms/walls.ts";
import type { EmberName } from "../state.ts";

export const MOST_SHOTS = 64;
/** A seeking shot notices foes this near. */
const SEEKING_RANGE = 280;
const SNUFFING_RANGE = 26;
/** A shot that has not come home by now fades. */
const LONGEST_TICKS = 240;

export interface Arm extends Weapon {
  /** The shots of one pull: each one's turn from the aim, in directions, and its power. */
  volley: readonly (readonly [steps: number, power: number])[];
  /** How long a shot flies before it fades or, if it returns, turns back. */
  rangeTicks: number;
  returns: boolean;
  chargeTicks: number;
  bounces: number;
  /** How strongly a shot turns to a foe in each tick. */
  seeking: number;
  snuffs: boolean;
  /** One pull in this many is twice as strong, and larger. 0 means none. */
  giantEvery: number;
  /** How often an ember that acts on a hit does so, for a weapon that hits very often: once in this many pulls. */
  pullsPerEffect: number;
}

export interface Ember extends Power {
  /** It is offered only to a player who holds this one. */
  needs?: EmberName;
  /** What it changes in the weapon. */
  shape?(arm: Arm): Partial<Arm>;
}

export function addShot({ state, kit }: World, { x, y }: Point, direction: Point, traits: Partial<Flight>): void {
  const { power = 1, size = 1, pull = 0, passed = [], isSpark = false } = traits, { bounces } = kit.weapon as Arm;
  const flight = { power, size, pull, age: 0, bounces, passed, isSpark, isReturning: false };
  if (state.fireballs.length < MOST_SHOTS) state.fireballs.push({ x, y, lastX: x, lastY: y, direction, flight });
}

/** Sends `count` sparks out evenly. */
export function addSparks(world: World, from: Point, count: number, power: number): void {
  for (let spark = 0; spark < count; spark++) {
    const direction = turned(world.state.player.facing, Math.round(spark * 256 / count));
    addShot(world, from, direction, { power, isSpark: true });
  }
}

export function flare({ events }: World, ember: EmberName, { x, y }: Point, to?: Point): void {
  events?.push({ type: "flared", ember, x, y, to: to && { x: to.x, y: to.y } });
}

export function fireVolley(world: World, strength = 1): void {
  const { player, journey } = world.state, { volley, giantEvery } = world.kit.weapon as Arm;
  const isGiant = ++journey!.volleys % (giantEvery || Infinity) === 0, factor = isGiant ? 2 : 1;
  const muzzle = { x: player.x + player.facing.x * PLAYER.radius, y: player.y + player.facing.y * PLAYER.radius };
  for (const [steps, power] of volley) {
    const size = (power < 1 ? 0.65 : 1) * (isGiant ? 1.7 : 1);
    const pull = steps === 0 ? journey!.volleys : 0;
    addShot(world, player, turned(player.facing, steps), { power: power * strength * factor, size, pull });
  }
  if (isGiant) flare(world, "giant", muzzle);
  world.events?.push({ type: "fired", ...muzzle });
}

export function nearestFoe({ state }: World, from: Point, range: number, except: readonly number[]): Enemy | undefined {
  const { x, y } = from;
  let nearest: Enemy | undefined, least = range * range;
  for (const enemy of state.enemies) {
    const squared = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
    if (squared > least || enemy.status!.isHidden || except.length > 0 && except.includes(enemy.status!.id)) continue;
    nearest = enemy;
    least = squared;
  }
  return nearest;
}

export function steer(world: World, shot: Fireball): boolean {
  const { direction, flight } = shot;
  if (!flight) return true;
  const { player, journey } = world.state, arm = (flight.isSpark ? world.kit.spark : world.kit.weapon) as Arm;
  const step = arm.speed / TICKS_PER_SECOND, isSpent = ++flight.age > arm.rangeTicks;
  if (arm.snuffs && journey!.bolts.length > 0) snuff(world, shot);
  if (flight.isReturning) {
    pointAlong(direction, player.x - shot.x, player.y - shot.y);
    return !isWithin(shot, player, PLAYER.radius + step) && flight.age < LONGEST_TICKS;
  }
  const prey = arm.seeking > 0 && nearestFoe(world, shot, SEEKING_RANGE, flight.passed);
  if (prey) {
    const x = prey.x - shot.x, y = prey.y - shot.y, bend = arm.seeking / (Math.sqrt(x * x + y * y) || 1);
    pointAlong(direction, direction.x + x * bend, direction.y + y * bend);
  }
  if (flight.bounces > 0 && rebound(journey!.walls, shot, direction, step, 0)) {
    flight.bounces--;
    flight.passed = [];
    flare(world, "ricochet", shot);
  }
  if (!arm.returns) return !isSpent;
  const x = shot.x + direction.x * step, y = shot.y + direction.y * step;
  if (isSpent || isOutside(x, y) || wallAt(journey!.walls, x, y, 0)) {
    flight.isReturning = true;
    flight.passed = [];
  }
  return true;
}

function snuff(world: World, shot: Fireball): void {
  const { bolts } = world.state.journey!, { x, y } = shot;
  const index = bolts.findIndex((bolt) => isShorter(bolt.x - x, bolt.y - y, SNUFFING_RANGE));
  if (index >= 0) flare(world, "snuffer", bolts.splice(index, 1)[0]!);
}
