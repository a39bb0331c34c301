// Adds up a weapon and the embers held.
import type { Kit } from "../../content.ts";
import type { BonfireState } from "../../state.ts";
import { FIRST_KIT } from "../opening.ts";
import type { EmberName, JourneyState, WeaponName } from "../state.ts";
import { KEEPER_EMBERS } from "./keeper_embers.ts";
import { SHOT_EMBERS } from "./shot_embers.ts";
import type { Arm, Ember } from "./shots.ts";
import { CHARGING, SPARK, WEAPONS } from "./weapons.ts";

/** Embers act in this order, whichever was found first: a bubble is spent before a phoenix. */
export const EMBERS: Record<EmberName, Ember> = { ...SHOT_EMBERS, ...KEEPER_EMBERS };
export const EMBER_NAMES = Object.keys(EMBERS) as EmberName[];

const cache = new WeakMap<EmberName[], { weapon: WeaponName; kit: Kit }>();

export function kitOf({ journey }: BonfireState): Kit {
  const { embers, weapon } = journey!;
  let cached = cache.get(embers);
  if (cached?.weapon !== weapon) cache.set(embers, cached = { weapon, kit: buildKit(weapon, embers) });
  return cached.kit;
}

function buildKit(name: WeaponName, embers: readonly EmberName[]): Kit {
  if (name === "fireball" && embers.length === 0) return FIRST_KIT;
  const held = EMBER_NAMES.filter((ember) => embers.includes(ember)).map((ember) => EMBERS[ember]);
  const weapon = held.reduce<Arm>((arm, { shape }) => ({ ...arm, ...shape?.(arm) }), WEAPONS[name]);
  // Sparks bounce, seek and snuff as the weapon's shots do.
  const spark: Arm = { ...SPARK, seeking: weapon.seeking, snuffs: weapon.snuffs };
  // Like weapons, powers are read much faster when they all have one shape.
  const powers = [CHARGING, ...held.filter(({ shape }) => !shape)]
    .map(({ onTick, onImpact, onKill, onDrink, onEvade, onHurt }) => ({
      onTick,
      onImpact,
      onKill,
      onDrink,
      onEvade,
      onHurt,
    }));
  return { weapon, spark, powers };
}

export function embersToFind({ embers }: JourneyState): EmberName[] {
  return EMBER_NAMES.filter((name) => {
    const { needs } = EMBERS[name];
    return !embers.includes(name) && (!needs || embers.includes(needs));
  });
}
