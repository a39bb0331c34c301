import type { Species } from "../state.ts";
import type { Recruit, SpeciesRules } from "./types.ts";

export const SPECIES: Readonly<Record<Species, SpeciesRules>> = {
  grub: { points: 10 },
  moth: { points: 20 },
  seer: { points: 30 },
  hawk: { points: 50, attack: "dive", diveSpeed: 2.1 },
  jelly: { points: 30, splitsInto: "drop" },
  // Worth nothing, since a mothership makes them without end.
  drop: { points: 0, diveSpeed: 0.8 },
  warden: { points: 60, guardRadius: 25 },
  toad: { points: 50, attack: "wideBomb" },
  ghost: { points: 40, fades: { periodTicks: 260, hiddenTicks: 110 } },
  smith: { points: 70, attack: "forge" },
};

const BY_LETTER: Record<string, Species> = {
  g: "grub",
  m: "moth",
  s: "seer",
  h: "hawk",
  j: "jelly",
  w: "warden",
  t: "toad",
  o: "ghost",
  f: "smith",
};

/** A letter is a species, a capital one wears armour, and anything else is a gap. */
export function recruit(letter: string): Recruit | null {
  const species = BY_LETTER[letter.toLowerCase()];
  return species ? { species, armoured: letter !== letter.toLowerCase() } : null;
}
