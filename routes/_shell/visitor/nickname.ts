import type { Catalogue } from "../../_locales/catalogues.ts";
import { randomSeed } from "./tokens.ts";

type Names = Catalogue["nicknames"];
export type Species = keyof Names["animals"];

// A stored nickname is an index into these lists, so their order and length are fixed.
export const SPECIES: readonly Species[] = [
  "fox",
  "panda",
  "owl",
  "tiger",
  "koala",
  "frog",
  "penguin",
  "rabbit",
  "lion",
  "dolphin",
  "bee",
  "giraffe",
  "hedgehog",
  "octopus",
  "zebra",
  "cat",
];
const TRAITS: (keyof Names["traits"])[] = [
  "brave",
  "bright",
  "calm",
  "clever",
  "curious",
  "friendly",
  "gentle",
  "happy",
  "kind",
  "lucky",
  "mighty",
  "swift",
];
const LOWEST_NUMBER = 10;
const NUMBERS = 50;

export function drawNickname(seed: number = randomSeed()): number {
  return seed % (SPECIES.length * TRAITS.length * NUMBERS);
}

/** A name such as "Brave Fox 12". Nicknames are drawn and never typed, because children read the score tables. */
export function nicknameText(nickname: number, { nicknames }: Catalogue): string {
  const rest = Math.floor(nickname / SPECIES.length);
  const trait = TRAITS[rest % TRAITS.length]!;
  const number = LOWEST_NUMBER + Math.floor(rest / TRAITS.length) % NUMBERS;
  return nicknames.join(nicknames.traits[trait], nicknames.animals[speciesOf(nickname)], number);
}

export function speciesOf(nickname: number): Species {
  return SPECIES[nickname % SPECIES.length]!;
}

export function withSpecies(nickname: number, species: Species): number {
  return nickname - nickname % SPECIES.length + SPECIES.indexOf(species);
}
