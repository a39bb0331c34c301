// The first fight of a Journey, which is all of it that a first visit downloads. `JOURNEY` plays that fight alike.
import type { Content, Kit, World } from "../content.ts";
import { markAtEdges } from "../foes/spawn.ts";
import { TRIANGLE_FOE } from "../foes/triangle.ts";
import type { BonfireState, EnemyKind } from "../state.ts";
import { ATTACKS, DODGE, FIREBALL, ROUND } from "../tuning.ts";
import { type Met, placeIndex } from "./state.ts";

/** A kind of enemy that comes by itself, and not out of another. */
type Comer = EnemyKind & Met;
/** How many of each kind come together. */
export type Wave = Partial<Record<Comer, number>>;

export const FIRST_FIGHT: Wave[] = [1, 2, 3, 4, 4, 5, 6].map((triangle) => ({ triangle }));
export const FIRST_KIT: Kit = { weapon: { ...FIREBALL, energy: 14, slowdown: 0.7 }, powers: [] };

/** The breath between a wave's last fall and the next one's marks. */
const WAVE_GAP_TICKS = 50;
/** Factors of the enemies' health and damage: in each place, on Gentle, and added by each Journey after the first. */
const HEALTH = { places: [1, 2.1, 3.8, 5.8], gentle: 0.7, later: 1 };
const DAMAGE = { places: [1, 1.7, 2.4, 3], gentle: 0.33, later: 1.5 };

function scaleOf({ journey, round }: BonfireState, { places, gentle, later }: typeof HEALTH): number {
  const wins = Math.min(round, ROUND.hardest) - 1;
  return places[placeIndex(journey!)]! * (journey!.isGentle ? gentle : 1) * (1 + later * wins);
}

export const OPENING: Content = {
  foes: { triangle: TRIANGLE_FOE },
  attacks: ATTACKS,
  reserve: DODGE.energy,
  kit: () => FIRST_KIT,
  healthScale: (state, kind) => kind === "small" ? 1 : scaleOf(state, HEALTH),
  damageScale: (state) => scaleOf(state, DAMAGE),
  direct(world) {
    world.state.journey!.stageTicks++;
    sendWaves(world, FIRST_FIGHT);
  },
};

/** Whether `OPENING` is enough to play this Journey's next tick. */
export function isOpening({ journey, round, deaths }: BonfireState): boolean {
  const { room, wave, twist } = journey!;
  return !twist && room === 0 && wave < FIRST_FIGHT.length && round === 1 && deaths === 0;
}

/** Notes something for the book, the first time that it turns up. */
export function meet({ state, events }: World, id: Met): void {
  const journey = state.journey!;
  if (journey.met.includes(id)) return;
  journey.met.push(id);
  journey.metAt = state.clock;
  events?.push({ type: "met", id, x: state.player.x, y: state.player.y });
}

/** Sends each wave once the one before has fallen, and says whether the last has. */
export function sendWaves(world: World, waves: readonly Wave[], announce = markAtEdges): boolean {
  const { enemies, marks } = world.state, journey = world.state.journey!;
  if (enemies.length + marks.length > 0 || --journey.waitTicks > 0) return false;
  journey.waitTicks = WAVE_GAP_TICKS;
  const wave = waves[journey.wave];
  if (!wave) return true;
  journey.wave++;
  const kinds = Object.entries(wave).flatMap(([kind, count]) => Array<Comer>(count).fill(kind as Comer));
  announce(world, kinds);
  for (const kind of kinds) meet(world, kind);
  return false;
}
