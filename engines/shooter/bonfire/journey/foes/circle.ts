// The Ringing Circle sends rings with gaps.
import { drawInt } from "../../../../random.ts";
import type { Behaviour, Foe, World } from "../../content.ts";
import { turned } from "../../geometry.ts";
import type { Enemy } from "../../state.ts";
import { addBolt, addRing } from "../dangers.ts";
import type { CircleMove } from "../state.ts";
import { carom } from "./common.ts";
import { bossFrom, keepRange, type Move, standing } from "./plan.ts";

const RADIUS = 56;
const WIND_UP_TICKS = 55;
/** Each gap lies this many directions beside the one before, and the first beside the player. */
const GAP_SHIFT = 24;
const RIPPLE_GAP_TICKS = 55;
const SPIRAL = { ticks: 150, gapTicks: 10, turn: 9 };

export const CIRCLE: Foe = bossFrom(
  { health: 2600, radius: RADIUS, speed: 95, restTicks: 60, walk: keepRange(200, 300) },
  { 1: { ring: 3, ripple: 2, spiral: 2, roll: 2 }, 2: { ripple: 3, spiral: 2, roll: 2, close: 3 } },
);

export const CIRCLE_MOVES: Record<CircleMove, Move> = {
  ring: { ...standing(WIND_UP_TICKS, 10, 30), begin: rings(1, RADIUS, 260) },
  ripple: { ...standing(WIND_UP_TICKS, 2 * RIPPLE_GAP_TICKS, 50), begin: rings(3, RADIUS, 230) },
  close: { ...standing(WIND_UP_TICKS, 2 * RIPPLE_GAP_TICKS, 40), begin: rings(2, 560, -190) },
  spiral: { ...standing(50, SPIRAL.ticks, 40), during: spiral },
  roll: {
    windUpTicks: 60,
    fixedTicks: 24,
    distance: 1500,
    lungeTicks: 170,
    damage: 24,
    recoverTicks: 80,
    during: carom,
  },
};

/** The rings are placed as the wind-up begins, so that their gaps show beforehand. */
function rings(count: number, radius: number, speed: number): Behaviour {
  return (world, circle) => {
    const side = drawInt(world.state, 0, 1) * 2 - 1;
    for (let ring = 0; ring < count; ring++) {
      const gap = turned(circle.facing, side * GAP_SHIFT * (ring + 1));
      addRing(world, circle, { radius, speed, gap, waitTicks: WIND_UP_TICKS + ring * RIPPLE_GAP_TICKS });
    }
  };
}

/** Four arms of beads, and six in the second phase. */
function spiral(world: World, circle: Enemy): void {
  if (circle.elapsed % SPIRAL.gapTicks !== 1) return;
  const arms = world.state.bossPhase === 1 ? [0, 64, 128, 192] : [0, 43, 85, 128, 171, 213];
  circle.facing = turned(circle.facing, circle.turn * SPIRAL.turn);
  for (const arm of arms) addBolt(world, "bead", circle, turned(circle.facing, arm));
}
