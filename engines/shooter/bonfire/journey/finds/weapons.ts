import type { Power, World } from "../../content.ts";
import { FIRST_KIT } from "../opening.ts";
import type { WeaponName } from "../state.ts";
import { type Arm, fireVolley, steer } from "./shots.ts";

/** The lance's strength when it is let go at once, and the pause after any shot. */
const LANCE = { weakest: 0.25, pauseTicks: 12 };

/** Every field is listed, so that all weapons are objects of one shape, which the shots' loop reads much faster. */
const FIREBALL: Arm = {
  ...FIRST_KIT.weapon,
  isLight: false,
  pierces: false,
  launch: fireVolley,
  steer,
  volley: [[0, 1]],
  rangeTicks: 200,
  returns: false,
  chargeTicks: 0,
  bounces: 0,
  seeking: 0,
  snuffs: false,
  giantEvery: 0,
  pullsPerEffect: 1,
};
const NO_BURST: Arm = { ...FIREBALL, burstRadius: 0, burstShare: 0 };

// deno-fmt-ignore
export const WEAPONS: Record<WeaponName, Arm> = {
  fireball: FIREBALL,
  spray: {
    ...NO_BURST, energy: 4, intervalTicks: 10, slowdown: 0.9, speed: 720, radius: 8, share: 0.3, rangeTicks: 28,
    volley: [[0, 1], [-5, 1], [5, 1]], isLight: true, pullsPerEffect: 3,
  },
  lance: {
    ...NO_BURST, energy: 16, intervalTicks: 54, slowdown: 0.65, speed: 1150, radius: 13, share: 3.4, rangeTicks: 70,
    chargeTicks: 42, pierces: true, launch: beginCharge,
  },
  wheel: {
    ...NO_BURST, energy: 15, intervalTicks: 36, slowdown: 0.85, speed: 560, radius: 20, share: 1.25, rangeTicks: 44,
    pierces: true, returns: true,
  },
};

/** The small shots that embers make. */
export const SPARK: Arm = { ...WEAPONS.spray, speed: 520, radius: 7, share: 1, rangeTicks: 50 };

function beginCharge({ state, events }: World): void {
  state.journey!.chargeTicks = 1;
  events?.push({ type: "charging", x: state.player.x, y: state.player.y });
}

/** The lance leaves when the trigger is let go, or by itself once it is full, so holding the trigger works too. */
export const CHARGING: Power = {
  onTick(world) {
    const { player, controls } = world.state, journey = world.state.journey!;
    const { chargeTicks: full } = world.kit.weapon as Arm;
    if (journey.chargeTicks === 0) return;
    if (controls.firing && journey.chargeTicks < full) return void journey.chargeTicks++;
    fireVolley(world, Math.max(LANCE.weakest, journey.chargeTicks / full));
    journey.chargeTicks = 0;
    player.fireTicks = LANCE.pauseTicks;
  },
};
