// The four places: their hazards, and who comes in each of their rooms. A new kind of foe always comes alone first.
// It comes in the middle of a fight, halfway between two new embers. A fight that brings no new foe is shorter.
import { drawInt } from "../../../../random.ts";
import type { World } from "../../content.ts";
import { DIRECTION_COUNT, type Point, unitVector } from "../../geometry.ts";
import { addZone } from "../dangers.ts";
import { FIRST_FIGHT, type Wave } from "../opening.ts";
import { type JourneyState, placeIndex, ROOMS_PER_PLACE, type WeaponName } from "../state.ts";

export interface Room {
  waves: readonly Wave[];
  walls: number;
  pillars: number;
  hasHazard: boolean;
  /** Found here once the fight is won. */
  weapon?: WeaponName;
}

interface Place {
  hazardTicks: number;
  /** Sets off the hazard for the `count`th time in a fight. */
  hazard(world: World, count: number): void;
  rooms: readonly Room[];
}

export const FISSURE_LENGTH = 260;
/** The strikes are far enough apart in time to flash less than three times a second. */
const LIGHTNING = { strikes: 4, apart: 105, gapTicks: 21 };

/** A fissure is centred on its vent, and every other one runs down the room. */
export function fissureAt({ x, y }: Point, index: number): Point & { direction: Point } {
  const direction = { x: 1 - index % 2, y: index % 2 };
  return { x: x - direction.x * FISSURE_LENGTH / 2, y: y - direction.y * FISSURE_LENGTH / 2, direction };
}

const fight = (walls: number, pillars: number, ...waves: Wave[]): Room => ({ waves, walls, pillars, hasHazard: true });
const lair = (pillars: number, boss: Wave): Room => ({ waves: [boss], walls: 0, pillars, hasHazard: false });

// deno-fmt-ignore
const PLACES: readonly Place[] = [
  {
    hazardTicks: 100,
    hazard: (world, count) =>
      world.state.journey!.vents.forEach((vent, index) => (index + count) % 2 === 0 && addZone(world, "spikes", vent)),
    rooms: [
      { waves: FIRST_FIGHT, walls: 0, pillars: 0, hasHazard: false },
      fight(0, 4,
        { triangle: 7 }, { archer: 1 }, { archer: 1, triangle: 2 }, { archer: 2, triangle: 3 },
        { archer: 3, triangle: 2 }, { archer: 4, triangle: 2 }, { archer: 3, triangle: 6 }),
      { weapon: "spray", ...fight(1, 3,
        { archer: 2, triangle: 5 }, { archer: 3, triangle: 4 }, { warden: 1 }, { warden: 1, triangle: 3 },
        { warden: 1, archer: 2 }, { warden: 2, triangle: 4 }, { warden: 2, archer: 2, triangle: 2 },
        { warden: 2, archer: 3, triangle: 4 }) },
      lair(0, { boss: 1 }),
    ],
  },
  {
    hazardTicks: 190,
    hazard(world) {
      const { state } = world;
      for (const { x, y } of [state.player, ...state.enemies.slice(0, 2)]) {
        addZone(world, "icicle", { x: x + drawInt(state, -70, 70), y: y + drawInt(state, -70, 70) });
      }
    },
    rooms: [
      fight(0, 3,
        { triangle: 6, warden: 1 }, { triangle: 9 }, { archer: 3, triangle: 4, warden: 1 }, { cell: 1 },
        { cell: 2, triangle: 2 }, { cell: 2, archer: 2 }, { cell: 3, archer: 2 }, { cell: 3, triangle: 3, archer: 2 }),
      { weapon: "lance", ...fight(2, 2,
        { warden: 2, archer: 3 }, { cell: 3, archer: 3 }, { burr: 1 }, { burr: 2, triangle: 3 },
        { burr: 1, cell: 2, archer: 2 }, { burr: 3, warden: 1 }, { triangle: 7, burr: 1 },
        { burr: 3, archer: 2, triangle: 4 }) },
      fight(2, 3,
        { cell: 3, burr: 2 }, { archer: 3, burr: 2, cell: 1 }, { warden: 1, triangle: 5, archer: 2 },
        { cell: 4, archer: 2 }, { warden: 2, cell: 2, burr: 3 }),
      lair(0, { square: 1 }),
    ],
  },
  {
    hazardTicks: 150,
    hazard: (world, count) =>
      world.state.journey!.vents.map(fissureAt).forEach((fissure, index) =>
        (index + count) % 3 === 0 && addZone(world, "lava", fissure, { ...fissure, length: FISSURE_LENGTH })
      ),
    rooms: [
      fight(1, 2,
        { archer: 4, warden: 1 }, { archer: 4, burr: 2 }, { bomber: 1 }, { bomber: 2, triangle: 3 },
        { bomber: 1, warden: 2, archer: 2 }, { bomber: 2, cell: 3 }, { bomber: 2, burr: 2, triangle: 4 }),
      { weapon: "wheel", ...fight(2, 2,
        { triangle: 7, archer: 2 }, { cell: 4, bomber: 1 }, { triangle: 8, bomber: 1 }, { bomber: 3, cell: 2 },
        { mender: 1 }, { mender: 1, triangle: 5 }, { mender: 1, warden: 2, archer: 2 },
        { mender: 2, triangle: 4, archer: 3 }) },
      fight(3, 2,
        { triangle: 8, mender: 1 }, { mender: 2, cell: 2, bomber: 1 }, { mender: 1, burr: 3, bomber: 2 },
        { warden: 2, bomber: 2, triangle: 4, mender: 1 }),
      lair(0, { circle: 1 }),
    ],
  },
  {
    hazardTicks: 260,
    hazard(world) {
      const { player } = world.state, way = unitVector(drawInt(world.state, 0, DIRECTION_COUNT - 1));
      for (let strike = 0; strike < LIGHTNING.strikes; strike++) {
        const along = (strike - 2) * LIGHTNING.apart, at = { x: player.x + way.x * along, y: player.y + way.y * along };
        addZone(world, "lightning", at, { age: -strike * LIGHTNING.gapTicks });
      }
    },
    rooms: [
      fight(0, 4,
        { triangle: 8, bomber: 1 }, { burr: 3, archer: 2, mender: 1 }, { mole: 1 }, { mole: 2, triangle: 3 },
        { mole: 2, archer: 3 }, { mole: 1, cell: 3, mender: 1 }, { mole: 2, burr: 2, bomber: 2 }),
      fight(1, 5,
        { triangle: 10 }, { warden: 2, archer: 3, mender: 1 }, { archer: 4, triangle: 4 }, { beacon: 1 },
        { beacon: 1, triangle: 6 }, { beacon: 2, warden: 2 }, { beacon: 2, archer: 2, burr: 2, mender: 1 }),
      fight(2, 4,
        { beacon: 1, mole: 2, cell: 2 }, { mole: 2, bomber: 2, cell: 2 }, { beacon: 2, burr: 3, triangle: 3 },
        { archer: 1, warden: 1, cell: 1, burr: 1, bomber: 1, mender: 1, mole: 1, beacon: 1 }),
      lair(5, { star: 1 }),
    ],
  },
];

export const placeOf = (journey: JourneyState): Place => PLACES[placeIndex(journey)]!;
export const roomOf = (journey: JourneyState): Room => placeOf(journey).rooms[journey.room % ROOMS_PER_PLACE]!;
export const isLair = ({ room }: JourneyState): boolean => room % ROOMS_PER_PLACE === ROOMS_PER_PLACE - 1;
