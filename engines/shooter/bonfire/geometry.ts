import { TICKS_PER_SECOND } from "../../realtime/rules.ts";
import { ARENA } from "./tuning.ts";

export interface Point {
  x: number;
  y: number;
}

/** Something that moves. It remembers where it stood a tick ago, so that drawing can interpolate. */
export interface Body extends Point {
  lastX: number;
  lastY: number;
}

/** Directions are numbered clockwise from 0, which points right. */
export const DIRECTION_COUNT = 256;

/** Halves the angles between the four axes again and again: square roots are exact everywhere, and sines are not. */
function buildDirections(): Point[] {
  let ring = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }];
  while (ring.length < DIRECTION_COUNT) {
    ring = ring.flatMap((one, index, all) => {
      const next = all[(index + 1) % all.length]!;
      const between = { x: 0, y: 0 };
      pointAlong(between, one.x + next.x, one.y + next.y);
      return [one, between];
    });
  }
  return ring;
}

const DIRECTIONS = buildDirections();

export function unitVector(direction: number): Readonly<Point> {
  return DIRECTIONS[direction % DIRECTION_COUNT]!;
}

export function distance(one: Point, other: Point): number {
  const x = other.x - one.x, y = other.y - one.y;
  return Math.sqrt(x * x + y * y);
}

export function isWithin(one: Point, other: Point, range: number): boolean {
  return isShorter(other.x - one.x, other.y - one.y, range);
}

/** Whether (x, y) is no longer than `range`. In a hot loop this beats `isWithin`, which sees many shapes of object. */
export function isShorter(x: number, y: number, range: number): boolean {
  return x * x + y * y <= range * range;
}

/** Makes `vector` point along (x, y) with the given length. With no direction to take, it stays as it is. */
export function pointAlong(vector: Point, x: number, y: number, length: number = 1): void {
  const size = Math.sqrt(x * x + y * y);
  if (size === 0) return;
  vector.x = x / size * length;
  vector.y = y / size * length;
}

/** Moves for one tick at `speed` pixels a second. */
export function advance(body: Point, direction: Point, speed: number): void {
  body.x += direction.x * speed / TICKS_PER_SECOND;
  body.y += direction.y * speed / TICKS_PER_SECOND;
}

export function keepInArena(body: Point, radius: number): void {
  const { x, y } = body;
  if (x < radius || x > ARENA.width - radius) body.x = x < radius ? radius : ARENA.width - radius;
  if (y < radius || y > ARENA.height - radius) body.y = y < radius ? radius : ARENA.height - radius;
}

export function isOutside(x: number, y: number): boolean {
  return x <= 0 || x >= ARENA.width || y <= 0 || y >= ARENA.height;
}

/** `vector`, turned clockwise by `steps` directions. They may be negative. */
export function turned({ x, y }: Point, steps: number): Point {
  const by = unitVector(steps & (DIRECTION_COUNT - 1));
  return { x: x * by.x - y * by.y, y: x * by.y + y * by.x };
}
