// The player's shots, of every weapon.
import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import { foeOf, type Weapon, type World } from "../content.ts";
import { clearFallen, wound } from "../foes/wounds.ts";
import { isOutside, isShorter } from "../geometry.ts";
import { knockBack } from "../knock.ts";
import type { Enemy, Fireball } from "../state.ts";
import { LARGEST_RADIUS } from "../tuning.ts";
import { fireballDamage } from "./levels.ts";

export function updateFireballs(world: World): void {
  const { fireballs } = world.state;
  for (let index = fireballs.length - 1; index >= 0; index--) {
    if (!fly(world, fireballs[index]!)) fireballs.splice(index, 1);
  }
}

/** Moves a shot, and says whether it flies on. */
function fly(world: World, shot: Fireball): boolean {
  const { state, kit } = world, { flight } = shot, weapon = flight?.isSpark ? kit.spark! : kit.weapon;
  if (weapon.steer?.(world, shot) === false) return false;
  // `advance` sees so many shapes of object that it would be the slowest part of a shot's flight.
  shot.x += shot.direction.x * weapon.speed / TICKS_PER_SECOND;
  shot.y += shot.direction.y * weapon.speed / TICKS_PER_SECOND;
  const struck = firstStruck(world, shot, weapon.radius * (flight?.size ?? 1));
  if (!struck && (flight?.isReturning || !(isOutside(shot.x, shot.y) || world.content.isInWall?.(state, shot)))) {
    return true;
  }
  burst(world, shot, weapon, struck);
  if (!struck || !weapon.pierces) return false;
  flight!.passed.push(struck.status!.id);
  return true;
}

function firstStruck(world: World, shot: Fireball, radius: number): Enemy | undefined {
  const { x, y } = shot, near = radius + LARGEST_RADIUS;
  for (const enemy of world.state.enemies) {
    if (Math.abs(enemy.x - x) <= near && Math.abs(enemy.y - y) <= near && reaches(world, shot, enemy, radius)) {
      return enemy;
    }
  }
}

function reaches(world: World, shot: Fireball, enemy: Enemy, range: number): boolean {
  const { status } = enemy;
  return isShorter(enemy.x - shot.x, enemy.y - shot.y, foeOf(world, enemy).radius + range) &&
    !(status && (status.isHidden || shot.flight?.passed.includes(status.id)));
}

function burst(world: World, shot: Fireball, weapon: Weapon, struck: Enemy | undefined): void {
  const { state, events } = world, { x, y, flight } = shot, power = flight?.power ?? 1;
  const damage = fireballDamage(state.levels) * power, radius = weapon.burstRadius * (flight?.size ?? 1);
  const isHeavy = !weapon.isLight && power >= 1;
  let isBlocked = false;
  events?.push({ type: "burst", x, y, radius });
  for (const enemy of state.enemies) {
    if (enemy !== struck && !(radius > 0 && reaches(world, shot, enemy, radius))) continue;
    const foe = foeOf(world, enemy);
    if (foe.blocks?.(enemy, shot)) {
      isBlocked ||= enemy === struck;
      events?.push({ type: "blocked", x, y });
      continue;
    }
    if (isHeavy) knockBack(enemy, enemy.x - shot.lastX, enemy.y - shot.lastY, foe.knockBack);
    wound(world, enemy, damage * weapon.burstShare + (enemy === struck ? damage * weapon.share : 0), isHeavy);
  }
  if (!isBlocked && !flight?.isSpark) { for (const power of world.kit.powers) power.onImpact?.(world, shot, struck); }
  clearFallen(world);
}
