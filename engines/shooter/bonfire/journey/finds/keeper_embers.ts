// The embers that act around the player: companions, guards, and what a dodge, a flask or a kill sets off.
import { foeOf, type World } from "../../content.ts";
import { wound } from "../../foes/wounds.ts";
import { DIRECTION_COUNT, isShorter, type Point, pointAlong, unitVector } from "../../geometry.ts";
import { fireballDamage, maxHealth } from "../../player/levels.ts";
import { isDodging } from "../../player/player.ts";
import type { BonfireState } from "../../state.ts";
import { addZone } from "../dangers.ts";
import type { KeeperEmber } from "../state.ts";
import { addShot, addSparks, type Ember, flare, nearestFoe } from "./shots.ts";

// Shares are of the character's damage, or of their health where they heal.
const ORBIT = { range: 78, radius: 26, stepsPerTick: 3, gapTicks: 8, share: 0.5 };
const HALO_STEPS = [0, 1, 2].map((third) => Math.floor(third * DIRECTION_COUNT / 3));
const FIREFLY = { gapTicks: 70, range: 420, share: 0.55 };
const METEOR = { gapTicks: 300, range: 600 };
const TRAIL_GAP_TICKS = 5;
export const SLOW_TICKS = 150;
const BUBBLE_TICKS = 1500;
const WARMTH_SHARE = 0.012;
const PHOENIX = { share: 0.4, graceTicks: 120 };

/** Where the sparks that circle the player are. */
export function orbiters({ player, clock, journey }: BonfireState): Point[] {
  return (journey!.embers.includes("halo") ? HALO_STEPS : [0]).map((steps) => {
    const { x, y } = unitVector(clock * ORBIT.stepsPerTick + steps);
    return { x: player.x + x * ORBIT.range, y: player.y + y * ORBIT.range };
  });
}

export function fireflyPlace({ player, clock }: BonfireState): Point {
  return { x: player.x + unitVector(clock).x * 38, y: player.y - 46 + unitVector(clock * 2).y * 8 };
}

function orbit(world: World): void {
  const { state } = world;
  if (state.clock % ORBIT.gapTicks !== 0) return;
  for (const spark of orbiters(state)) {
    for (const enemy of state.enemies) {
      const reach = ORBIT.radius + foeOf(world, enemy).radius;
      if (enemy.status!.isHidden || !isShorter(enemy.x - spark.x, enemy.y - spark.y, reach)) continue;
      wound(world, enemy, fireballDamage(state.levels) * ORBIT.share);
      flare(world, "spark", spark);
    }
  }
}

export const KEEPER_EMBERS: Record<KeeperEmber, Ember> = {
  spark: { onTick: orbit },
  halo: { needs: "spark" },
  firefly: {
    onTick(world) {
      if (world.state.clock % FIREFLY.gapTicks !== 0) return;
      const from = fireflyPlace(world.state), prey = nearestFoe(world, from, FIREFLY.range, []);
      if (!prey) return;
      const direction = { x: 1, y: 0 };
      pointAlong(direction, prey.x - from.x, prey.y - from.y);
      addShot(world, from, direction, { power: FIREFLY.share, isSpark: true });
      flare(world, "firefly", from);
    },
  },
  meteor: {
    onTick(world) {
      const prey = world.state.clock % METEOR.gapTicks === 0 && nearestFoe(world, world.state.player, METEOR.range, []);
      if (prey) addZone(world, "meteor", prey);
    },
  },
  trail: {
    onTick(world) {
      const { player } = world.state;
      if (isDodging(player) && player.dodgeTicks % TRAIL_GAP_TICKS === 0) addZone(world, "flame", player);
    },
  },
  hourglass: {
    onEvade(world) {
      const journey = world.state.journey!;
      if (journey.slowTicks > 0) return;
      journey.slowTicks = SLOW_TICKS;
      flare(world, "hourglass", world.state.player);
    },
  },
  popcorn: { onKill: (world, enemy) => addZone(world, "pop", enemy) },
  warmth: {
    onKill(world, enemy) {
      const { player, levels } = world.state, most = maxHealth(levels);
      if (player.health >= most) return;
      player.health = Math.min(most, player.health + Math.ceil(most * WARMTH_SHARE));
      flare(world, "warmth", enemy, player);
    },
  },
  pepper: {
    onDrink(world) {
      addSparks(world, world.state.player, 16, 1.5);
      world.state.journey!.bolts = [];
      flare(world, "pepper", world.state.player);
    },
  },
  bubble: {
    onHurt(world, amount) {
      const { clock, player, journey } = world.state;
      if (clock < journey!.bubbleAt) return amount;
      journey!.bubbleAt = clock + BUBBLE_TICKS;
      flare(world, "bubble", player);
      return 0;
    },
  },
  thorns: {
    onHurt(world, amount) {
      addSparks(world, world.state.player, 10, 1);
      flare(world, "thorns", world.state.player);
      return amount;
    },
  },
  phoenix: {
    onHurt(world, amount) {
      const { player, levels, journey } = world.state;
      if (amount < player.health || journey!.isPhoenixSpent) return amount;
      journey!.isPhoenixSpent = true;
      player.health = Math.max(player.health, Math.round(maxHealth(levels) * PHOENIX.share));
      player.graceTicks = PHOENIX.graceTicks;
      flare(world, "phoenix", player);
      return 0;
    },
  },
};
