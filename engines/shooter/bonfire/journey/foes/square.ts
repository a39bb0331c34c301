// The Great Square keeps to rows and columns, and in its second phase breaks in four.
import { drawInt } from "../../../../random.ts";
import { TICKS_PER_SECOND } from "../../../../realtime/rules.ts";
import { type Foe, foeOf, type World } from "../../content.ts";
import { enterMode } from "../../foes/attacks.ts";
import { createEnemy } from "../../foes/spawn.ts";
import { DIRECTION_COUNT, unitVector } from "../../geometry.ts";
import type { Enemy } from "../../state.ts";
import { ARENA } from "../../tuning.ts";
import { addBolt, addZone, ZONES } from "../dangers.ts";
import type { SquareMove } from "../state.ts";
import { bossFrom, type Move, standing } from "./plan.ts";

export const QUARTERS = 4;
/** How fast it lines up with the player while winding up a slide. */
const LINING_SPEED = 330;
const ROW_GAP = 240;
const SLAM_TICKS = 14;
const VOLLEY = { ticks: 60, gapTicks: 20, shots: 8 };
/** The quarters start this far from the middle along each axis, and this long after one another. */
const BREAK = { offset: 34, gapTicks: 40 };

export const SQUARE: Foe = bossFrom(
  { health: 2900, radius: 58, speed: 110, restTicks: 50, walk: march, onChanged: breakUp },
  { 1: { slide: 4, slam: 2, volley: 2, rows: 2 }, 2: { slide: 1 } },
);
export const QUARTER: Foe = bossFrom(
  { health: SQUARE.health / 2 / QUARTERS, radius: 32, speed: 120, restTicks: 190, walk: march },
  { 1: { skid: 1 }, 2: { skid: 6, pelt: 3, slam: 1 } },
);

const SLIDE = { windUpTicks: 66, fixedTicks: 26, recoverTicks: 50, begin: chooseAxis, aim: lineUp };

export const SQUARE_MOVES: Record<SquareMove, Move> = {
  slide: { ...SLIDE, distance: 1100, lungeTicks: 50, damage: 26 },
  skid: { ...SLIDE, distance: 700, lungeTicks: 40, damage: 17 },
  slam: {
    ...standing(ZONES.slam.warnTicks - SLAM_TICKS, SLAM_TICKS, 60),
    begin: (world, square) => addZone(world, "slam", world.state.player, { owner: square.status!.id, age: 1 }),
    during: leap,
  },
  volley: { ...standing(50, VOLLEY.ticks, 30), during: volley },
  pelt: { ...standing(50, 1, 30), strike: (world, quarter) => scatter(world, quarter, VOLLEY.shots, 0) },
  rows: { ...standing(40, 2 * ZONES.row.warnTicks, 20), strike: markRows },
};

function chooseAxis({ state: { player } }: World, square: Enemy): void {
  const x = player.x - square.x, y = player.y - square.y;
  square.facing = Math.abs(x) > Math.abs(y) ? { x: x < 0 ? -1 : 1, y: 0 } : { x: 0, y: y < 0 ? -1 : 1 };
}

/** Walks along one axis at a time, and thinks again twice a second. */
function march(world: World, square: Enemy): void {
  if (square.elapsed % (TICKS_PER_SECOND / 2) === 1) chooseAxis(world, square);
  const step = foeOf(world, square).speed / TICKS_PER_SECOND;
  square.x += square.facing.x * step;
  square.y += square.facing.y * step;
}

function lineUp({ state: { player } }: World, square: Enemy): void {
  const axis = square.facing.x === 0 ? "x" : "y", most = LINING_SPEED / TICKS_PER_SECOND;
  square[axis] += Math.max(-most, Math.min(most, player[axis] - square[axis]));
}

function leap({ state }: World, square: Enemy): void {
  const target = state.journey!.zones.find(({ owner }) => owner === square.status!.id);
  if (!target) return;
  const left = square.duration - square.elapsed + 1;
  square.x += (target.x - square.x) / left;
  square.y += (target.y - square.y) / left;
}

function scatter(world: World, square: Enemy, count: number, first: number): void {
  for (let shot = 0; shot < count; shot++) {
    addBolt(world, "block", square, unitVector(first + shot * DIRECTION_COUNT / count));
  }
}

/** Each salvo goes between the lines of the one before. */
function volley(world: World, square: Enemy): void {
  if (square.elapsed % VOLLEY.gapTicks !== 1) return;
  const salvo = Math.floor(square.elapsed / VOLLEY.gapTicks);
  scatter(world, square, VOLLEY.shots, salvo % 2 * DIRECTION_COUNT / VOLLEY.shots / 2);
}

/** Every other row, the player's among them, and then every other column. */
function markRows(world: World): void {
  const { state } = world;
  for (let y = state.player.y % ROW_GAP; y < ARENA.height; y += ROW_GAP) {
    addZone(world, "row", { x: 0, y }, { length: ARENA.width });
  }
  const column = { direction: { x: 0, y: 1 }, length: ARENA.height, age: -ZONES.row.warnTicks };
  for (let x = drawInt(state, 0, ROW_GAP); x < ARENA.width; x += ROW_GAP) addZone(world, "row", { x, y: 0 }, column);
}

/** The square itself becomes the first quarter. */
function breakUp(world: World, square: Enemy): void {
  const { x, y } = square, health = square.health / QUARTERS;
  for (let index = 0; index < QUARTERS; index++) {
    const at = { x: x + (index % 2 * 2 - 1) * BREAK.offset, y: y + (index < 2 ? -1 : 1) * BREAK.offset };
    const quarter = Object.assign(createEnemy(world, "quarter", at), { health });
    enterMode(quarter, "chase", 1 + index * BREAK.gapTicks);
    if (index === 0) Object.assign(square, quarter);
    else world.state.enemies.push(quarter);
  }
  world.events?.push({ type: "staggered", x, y });
}
