// What an invader can do just now, and what can be done to it. The picture asks the same questions.
import type { Content } from "../content/types.ts";
import type { Invader } from "../state.ts";
import { FORMATION, GLIDE } from "../tuning.ts";

/** Each column fades this much later than the one before. */
const FADE_RIPPLE_TICKS = 18;
/** How many invaders a smith armours at once. */
const FORGED_PLATES = 3;

export const hasArrived = ({ flight }: Invader): boolean => !flight || flight.age >= 0;

export const isInRank = ({ flight }: Invader): boolean =>
  !flight || flight.age >= GLIDE.swoopTicks && flight.diveX === null;

/** Ticks until an invader fades out or, below 0, minus the ticks until it is back. */
export function solidTicks({ species, column }: Invader, rules: Content["species"], tick: number): number {
  const { fades } = rules[species];
  if (!fades) return Infinity;
  const passed = (tick + column * FADE_RIPPLE_TICKS) % fades.periodTicks, solid = fades.periodTicks - fades.hiddenTicks;
  return passed < solid ? solid - passed : passed - fades.periodTicks;
}

export function isSolid(invader: Invader, rules: Content["species"], tick: number): boolean {
  return hasArrived(invader) && solidTicks(invader, rules, tick) > 0;
}

/** The neighbour that shields an invader. None shields those below it, so it can always be reached. */
export function guardOf(invader: Invader, all: readonly Invader[], rules: Content["species"]): Invader | undefined {
  if (rules[invader.species].guardRadius) return undefined;
  return all.find((other) => {
    const radius = rules[other.species].guardRadius, across = other.x - invader.x, down = other.y - invader.y;
    return radius && hasArrived(other) && down > -FORMATION.height / 2 &&
      across * across + down * down <= radius * radius;
  });
}

/** The bare invaders that a smith would armour now: the nearest ones of other species. */
export function forgedFor(smith: Invader, all: readonly Invader[]): Invader[] {
  const distance = ({ x, y }: Invader): number => Math.abs(x - smith.x) + Math.abs(y - smith.y);
  return all.filter((other) => !other.armoured && other.species !== smith.species && isInRank(other))
    .sort((one, other) => distance(one) - distance(other)).slice(0, FORGED_PLATES);
}
