// The embers that change what a shot does.
import { foeOf, type Power, type World } from "../../content.ts";
import { enterMode } from "../../foes/attacks.ts";
import { wound } from "../../foes/wounds.ts";
import { turned } from "../../geometry.ts";
import { fireballDamage } from "../../player/levels.ts";
import type { Enemy, Fireball } from "../../state.ts";
import { addZone } from "../dangers.ts";
import type { ShotEmber } from "../state.ts";
import { addShot, type Arm, type Ember, flare, nearestFoe } from "./shots.ts";

// Shares are of the character's damage.
const BURN = { ticks: 150, gapTicks: 30, share: 0.2 };
const WILDFIRE_RANGE = 130;
const CHAIN = { range: 220, jumps: 2, share: 0.45 };
const FORK = { steps: 26, share: 0.4 };
const DAZE = { every: 4, ticks: 50 };

/** Acts when the shot that follows the aim hits a foe, for one pull in `every`. The spray's many pulls count as few. */
function onStrike(act: (world: World, struck: Enemy, shot: Fireball) => void, every = 1): Power["onImpact"] {
  return (world, shot, struck) => {
    const { pullsPerEffect } = world.kit.weapon as Arm, pull = shot.flight?.pull;
    if (struck && pull && pull % (pullsPerEffect * every) === 0) act(world, struck, shot);
  };
}

function ignite(world: World, enemy: Enemy, ember: ShotEmber): void {
  if (enemy.status!.burnTicks === 0) flare(world, ember, enemy);
  enemy.status!.burnTicks = BURN.ticks;
}

const isBurnDue = ({ state }: World): boolean => state.clock % BURN.gapTicks === 0;

export const SHOT_EMBERS: Record<ShotEmber, Ember> = {
  trident: { shape: ({ volley }) => ({ volley: [...volley, [-15, 0.3], [15, 0.3]] }) },
  tail: { shape: ({ volley }) => ({ volley: [...volley, [128, 0.9]] }) },
  ricochet: { shape: ({ rangeTicks }) => ({ bounces: 2, rangeTicks: Math.round(rangeTicks * 1.25) }) },
  seeker: { shape: () => ({ seeking: 0.07 }) },
  snuffer: { shape: () => ({ snuffs: true }) },
  giant: { shape: () => ({ giantEvery: 5 }) },
  blast: {
    shape: ({ burstRadius, burstShare, share }) => ({
      burstRadius: burstRadius + 40,
      burstShare: burstShare + share / 5,
    }),
  },
  bellows: {
    shape: ({ intervalTicks, energy, chargeTicks }) => ({
      intervalTicks: Math.round(intervalTicks * 0.85),
      chargeTicks: Math.round(chargeTicks * 0.8),
      energy: energy * 0.75,
      slowdown: 1,
    }),
  },
  fork: {
    onImpact: onStrike((world, struck, shot) => {
      const traits = { power: FORK.share, isSpark: true, passed: [struck.status!.id] };
      for (const side of [-1, 1]) addShot(world, shot, turned(shot.direction, side * FORK.steps), traits);
      flare(world, "fork", shot);
    }),
  },
  chain: {
    onImpact: onStrike((world, struck) => {
      const passed = [struck.status!.id];
      for (let from = struck; passed.length <= CHAIN.jumps;) {
        const next = nearestFoe(world, from, CHAIN.range, passed);
        if (!next) return;
        flare(world, "chain", from, next);
        wound(world, next, fireballDamage(world.state.levels) * CHAIN.share);
        passed.push(next.status!.id);
        from = next;
      }
    }),
  },
  puddle: { onImpact: onStrike((world, struck) => addZone(world, "flame", struck), 2) },
  daze: {
    onImpact: onStrike((world, struck) => {
      if (foeOf(world, struck).isBoss) return;
      enterMode(struck, "stagger", DAZE.ticks);
      flare(world, "daze", struck);
    }, DAZE.every),
  },
  kindling: {
    onImpact: (world, _shot, struck) => struck && ignite(world, struck, "kindling"),
    onTick(world) {
      if (!isBurnDue(world)) return;
      for (const enemy of world.state.enemies) {
        const status = enemy.status!;
        if (status.burnTicks === 0) continue;
        status.burnTicks = status.isHidden ? 0 : status.burnTicks - BURN.gapTicks;
        if (!status.isHidden) wound(world, enemy, fireballDamage(world.state.levels) * BURN.share);
      }
    },
  },
  wildfire: {
    needs: "kindling",
    onTick(world) {
      if (!isBurnDue(world)) return;
      for (const burning of world.state.enemies.filter(({ status }) => status!.burnTicks > 0)) {
        wound(world, burning, fireballDamage(world.state.levels) * BURN.share / 2);
        const next = nearestFoe(world, burning, WILDFIRE_RANGE, [burning.status!.id]);
        if (next && next.status!.burnTicks === 0) ignite(world, next, "wildfire");
      }
    },
  },
};
