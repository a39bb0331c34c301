// Walls and pillars are blocks. They stop bodies, shots and beams.
import { foeOf, type World } from "../../content.ts";
import { advance, distance, type Point } from "../../geometry.ts";
import { ARENA, PLAYER } from "../../tuning.ts";
import type { Wall } from "../state.ts";

/** The wall that is within `margin` of a point along both axes. Shots ask this often, and numbers are read fastest. */
export function wallAt(walls: readonly Wall[], x: number, y: number, margin: number): Wall | undefined {
  for (const wall of walls) {
    if (Math.abs(x - wall.x) < wall.halfWidth + margin && Math.abs(y - wall.y) < wall.halfHeight + margin) return wall;
  }
}

/** How far a line runs before it meets a wall, up to `most`. */
export function clearRange(walls: readonly Wall[], from: Point, direction: Point, most: number): number {
  // A line along an axis is tilted by a hair, which spares a division by zero.
  const perX = 1 / (direction.x || 1e-9), perY = 1 / (direction.y || 1e-9);
  for (const wall of walls) {
    const middleX = (wall.x - from.x) * perX, halfX = Math.abs(wall.halfWidth * perX);
    const middleY = (wall.y - from.y) * perY, halfY = Math.abs(wall.halfHeight * perY);
    const enters = Math.max(middleX - halfX, middleY - halfY, 0), leaves = Math.min(middleX + halfX, middleY + halfY);
    if (enters < leaves && enters < most) most = enters;
  }
  return most;
}

export function hasSight(walls: readonly Wall[], from: Point, to: Point): boolean {
  return clearRange(walls, from, { x: to.x - from.x, y: to.y - from.y }, 1) === 1;
}

function isBlocked(walls: readonly Wall[], x: number, y: number, radius: number): boolean {
  return x <= radius || x >= ARENA.width - radius || y <= radius || y >= ARENA.height - radius ||
    wallAt(walls, x, y, radius) !== undefined;
}

/** Turns a body back from the wall or edge that its next `step` would meet, and says whether there was one. */
export function rebound(walls: readonly Wall[], body: Point, direction: Point, step: number, radius: number): boolean {
  const x = body.x + direction.x * step, y = body.y + direction.y * step;
  if (!isBlocked(walls, x, y, radius)) return false;
  const isSideways = isBlocked(walls, x, body.y, radius), isUpright = isBlocked(walls, body.x, y, radius);
  if (isSideways || !isUpright) direction.x = -direction.x;
  if (isUpright || !isSideways) direction.y = -direction.y;
  return true;
}

/** Moves a body out of a wall by the shortest way, and gives that way if it had to. */
function pushOut(wall: Wall, body: Point, radius: number): Point | undefined {
  const x = Math.max(wall.x - wall.halfWidth, Math.min(wall.x + wall.halfWidth, body.x));
  const y = Math.max(wall.y - wall.halfHeight, Math.min(wall.y + wall.halfHeight, body.y));
  const range = distance(body, { x, y });
  if (range >= radius) return;
  if (range === 0) { // its centre is inside, so it leaves across the wall's thickness
    if (wall.halfWidth < wall.halfHeight) body.x = wall.x + (body.x < wall.x ? -1 : 1) * (wall.halfWidth + radius);
    else body.y = wall.y + (body.y < wall.y ? -1 : 1) * (wall.halfHeight + radius);
    return;
  }
  const outward = { x: (body.x - x) / range, y: (body.y - y) / range };
  body.x = x + outward.x * radius;
  body.y = y + outward.y * radius;
  return outward;
}

/** A foe that walks into a wall feels its way round, by the side that is nearer the player. */
export function confine(world: World): void {
  const { player, enemies, journey } = world.state, { walls } = journey!;
  if (walls.length === 0) return;
  const touched = wallAt(walls, player.x, player.y, PLAYER.radius);
  if (touched) pushOut(touched, player, PLAYER.radius);
  for (const enemy of enemies) {
    const { radius, speed } = foeOf(world, enemy), wall = wallAt(walls, enemy.x, enemy.y, radius);
    const outward = wall && !enemy.status!.isHidden && pushOut(wall, enemy, radius);
    if (!outward || enemy.mode !== "chase") continue;
    const side = (enemy.x - wall.x) * (player.y - wall.y) < (enemy.y - wall.y) * (player.x - wall.x) ? -1 : 1;
    advance(enemy, { x: -outward.y * side, y: outward.x * side }, speed);
  }
}
