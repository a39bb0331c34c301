// The Cold Star turns the whole arena against the player.
import { drawInt } from "../../../../random.ts";
import type { Foe, World } from "../../content.ts";
import { face } from "../../foes/attacks.ts";
import { advance, DIRECTION_COUNT, distance, isWithin, keepInArena, pointAlong, turned } from "../../geometry.ts";
import type { Enemy } from "../../state.ts";
import { ARENA, CAMPFIRE } from "../../tuning.ts";
import { addZone, ZONES } from "../dangers.ts";
import type { StarMove } from "../state.ts";
import { bossFrom, type Move, standing } from "./plan.ts";

const POINTS = 5;
const SPEED = 240;
const STARFALL = { ticks: 170, gapTicks: 24, scatter: 260 };
/** Radians a tick, in each phase. */
const RAY_TURN = { 1: 0.0042, 2: 0.0056 };
const STREAK = { gapTicks: 34, length: 1400 };

export const STAR: Foe = bossFrom(
  { health: 3200, radius: 52, speed: SPEED, restTicks: 70, walk: returnToMiddle },
  { 1: { starfall: 2, rays: 2, streaks: 2, nova: 1 }, 2: { starfall: 2, rays: 2, streaks: 3, nova: 2, rim: 1 } },
);

export const STAR_MOVES: Record<StarMove, Move> = {
  starfall: { ...standing(40, STARFALL.ticks, 50), during: rain },
  rays: { ...standing(ZONES.ray.warnTicks, ZONES.ray.activeTicks, 50), begin: shine },
  streaks: { ...standing(36, POINTS * STREAK.gapTicks, 70), during: streak },
  nova: {
    ...standing(ZONES.nova.warnTicks, ZONES.nova.activeTicks + 1, 110),
    begin: (world, star) => addZone(world, "nova", star, { owner: star.status!.id }),
  },
  rim: { ...standing(40, 1, 20), strike: freezeRim },
};

/** It sways about the middle of the arena, where no pillar stands. */
function returnToMiddle({ state }: World, star: Enemy): void {
  const home = { x: CAMPFIRE.x + star.turn * 60, y: CAMPFIRE.y + (star.duration % 3 - 1) * 50 };
  face(star, home);
  if (!isWithin(star, home, 4)) advance(star, star.facing, Math.min(SPEED, distance(star, home) * 3));
  face(star, state.player);
}

/** One star falls on the player, and two around them. */
function rain(world: World, star: Enemy): void {
  if (star.elapsed % STARFALL.gapTicks !== 1) return;
  const { state } = world;
  for (const range of [0, STARFALL.scatter, STARFALL.scatter]) {
    const at = { x: state.player.x + drawInt(state, -range, range), y: state.player.y + drawInt(state, -range, range) };
    keepInArena(at, 0);
    addZone(world, "starfall", at);
  }
}

function shine(world: World, star: Enemy): void {
  const turn = star.turn * RAY_TURN[world.state.bossPhase];
  for (let point = 0; point < POINTS; point++) {
    const direction = turned(star.facing, Math.round((point + 0.5) * DIRECTION_COUNT / POINTS));
    addZone(world, "ray", star, { direction, turn, owner: star.status!.id });
  }
}

/** Five lines through the player, each turned from the last as the lines of a drawn star are. */
function streak(world: World, star: Enemy): void {
  if (star.elapsed % STREAK.gapTicks !== 1) return;
  const { player } = world.state, half = STREAK.length / 2;
  const direction = turned(star.facing, Math.round(2 * DIRECTION_COUNT / POINTS));
  pointAlong(star.facing, direction.x, direction.y);
  const from = { x: player.x - direction.x * half, y: player.y - direction.y * half };
  addZone(world, "streak", from, { direction, length: STREAK.length });
}

/** The four edges hurt for a while, which leaves less room for the attacks that follow. */
function freezeRim(world: World): void {
  for (const y of [0, ARENA.height]) addZone(world, "rim", { x: 0, y }, { length: ARENA.width });
  for (const x of [0, ARENA.width]) {
    addZone(world, "rim", { x, y: 0 }, { direction: { x: 0, y: 1 }, length: ARENA.height });
  }
}
