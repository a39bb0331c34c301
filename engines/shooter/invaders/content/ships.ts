import type { ShipName } from "../state.ts";
import type { Attack, PartPlan, ShipPlan } from "./types.ts";

const core = (health: number, attack: Attack): PartPlan => ({ x: 0, y: 20, halfWidth: 12, health, attack });

/** The same part on either side. */
function pair(x: number, y: number, health: number, attack: Attack): PartPlan[] {
  return [-x, x].map((x) => ({ x, y, halfWidth: 8.5, health, attack }));
}

export const SHIPS: Readonly<Record<ShipName, ShipPlan>> = {
  // Its claws throw at the cannon, and its mouth sprays fans.
  crab: {
    name: "crab",
    drift: { x: 58, xTicks: 760, y: 10, yTicks: 190 },
    parts: [
      core(30, { kind: "volley", missile: "orb", everyTicks: 130, speed: 1.3, count: 3, spread: 0.5, aimed: true }),
      ...pair(41, 27, 16, {
        kind: "volley",
        missile: "orb",
        everyTicks: 190,
        speed: 1.5,
        count: 1,
        spread: 0,
        aimed: true,
        volleys: 3,
      }),
    ],
  },
  // Its combs drip, its stingers shoot, and the queen lets down curtains.
  hive: {
    name: "hive",
    drift: { x: 46, xTicks: 620, y: 22, yTicks: 310 },
    parts: [
      core(38, { kind: "curtain", missile: "sting", everyTicks: 170, speed: 1 }),
      ...pair(25, 27, 13, { kind: "launch", species: "drop", everyTicks: 340 }),
      ...pair(48, 18, 13, {
        kind: "volley",
        missile: "sting",
        everyTicks: 230,
        speed: 1.7,
        count: 2,
        spread: 0.16,
        aimed: true,
      }),
    ],
  },
  // Its tanks drop wide bombs, its fins hail, and its heart sweeps the field with icicles.
  whale: {
    name: "whale",
    drift: { x: 54, xTicks: 900, y: 30, yTicks: 450 },
    parts: [
      core(46, {
        kind: "volley",
        missile: "icicle",
        everyTicks: 95,
        speed: 1.5,
        count: 1,
        spread: 0,
        aimed: true,
        volleys: 7,
        sweep: 0.42,
      }),
      ...pair(24, 29, 16, {
        kind: "volley",
        missile: "wide",
        everyTicks: 280,
        speed: 0.7,
        count: 1,
        spread: 0,
        aimed: true,
      }),
      ...pair(47, 23, 16, {
        kind: "volley",
        missile: "icicle",
        everyTicks: 240,
        speed: 1.4,
        count: 3,
        spread: 0.5,
        aimed: true,
      }),
    ],
  },
  // Its lenses burn, its horns throw stars, and the eye rains them in spirals.
  eye: {
    name: "eye",
    drift: { x: 56, xTicks: 520, y: 16, yTicks: 260 },
    parts: [
      core(46, {
        kind: "volley",
        missile: "star",
        everyTicks: 110,
        speed: 1.3,
        count: 5,
        spread: 0.62,
        aimed: true,
        volleys: 3,
        sweep: 0.04,
      }),
      ...pair(27, 28, 15, { kind: "beam", everyTicks: 330 }),
      ...pair(50, 17, 15, {
        kind: "volley",
        missile: "star",
        everyTicks: 220,
        speed: 1.5,
        count: 3,
        spread: 0.55,
        aimed: true,
      }),
    ],
  },
};
