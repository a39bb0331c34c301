// Where things stand in a room. Every wall keeps a lane free all round it, so no room can be cut in two.
import { createRandom, type Random } from "../../../../random.ts";
import { isWithin, type Point } from "../../geometry.ts";
import { ARENA, CAMPFIRE } from "../../tuning.ts";
import type { JourneyState, Wall, WeaponName } from "../state.ts";
import type { Room } from "./places.ts";
import { wallAt } from "./walls.ts";

export const ENTRANCE = { x: 70, y: 360 } as const;
export const GATE = { x: 1216, y: 360, reach: 46 } as const;
/** Where the weapons that have been found wait between fights. */
export const STANDS: Record<WeaponName, Point> = {
  fireball: { x: 880, y: 76 },
  spray: { x: 980, y: 76 },
  lance: { x: 1080, y: 76 },
  wheel: { x: 1180, y: 76 },
};
export const STAND_REACH = 36;

/** Wider than any body that walks. */
const LANE = 124;
const PILLAR_HALF = 30;
const WALL = { halfThickness: 18, shortest: 60, longest: 105 };
const VENT = { count: 5, inset: 170, apart: 170, fromWalls: 56 };
const TRIES = 80;

export function layOut({ seed, room: index }: JourneyState, room: Room): Pick<JourneyState, "walls" | "vents"> {
  const random = createRandom(seed + Math.imul(index, 0x9e37_79b9) | 0);
  const walls: Wall[] = [], vents: Point[] = [];
  for (let made = 0; made < room.walls + room.pillars; made++) {
    const wall = firstThat(() => drawWall(random, made < room.walls), (wall) => fits(wall, walls));
    if (wall) walls.push(wall);
  }
  const isFree = (vent: Point): boolean =>
    !wallAt(walls, vent.x, vent.y, VENT.fromWalls) &&
    [CAMPFIRE, ...vents].every((other) => !isWithin(vent, other, VENT.apart));
  for (let made = 0; room.hasHazard && made < VENT.count; made++) {
    const vent = firstThat(() => drawPoint(random, VENT.inset, VENT.inset), isFree);
    if (vent) vents.push(vent);
  }
  return { walls, vents };
}

function firstThat<Item>(draw: () => Item, isGood: (item: Item) => boolean): Item | undefined {
  for (let tried = 0; tried < TRIES; tried++) {
    const item = draw();
    if (isGood(item)) return item;
  }
}

function drawPoint(random: Random, insetX: number, insetY: number): Point {
  return { x: random.int(insetX, ARENA.width - insetX), y: random.int(insetY, ARENA.height - insetY) };
}

function drawWall(random: Random, isLong: boolean): Wall {
  const halves = isLong ? [WALL.halfThickness, random.int(WALL.shortest, WALL.longest)] : [PILLAR_HALF, PILLAR_HALF];
  const [halfWidth, halfHeight] = random.shuffle(halves) as [number, number];
  return { ...drawPoint(random, 1.5 * LANE + halfWidth, LANE + halfHeight), halfWidth, halfHeight };
}

function fits(wall: Wall, others: readonly Wall[]): boolean {
  return !wallAt([wall], CAMPFIRE.x, CAMPFIRE.y, LANE) &&
    others.every((other) =>
      Math.abs(wall.x - other.x) >= wall.halfWidth + other.halfWidth + LANE ||
      Math.abs(wall.y - other.y) >= wall.halfHeight + other.halfHeight + LANE
    );
}
