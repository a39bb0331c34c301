// A story is a structure, numbers and a setting. Its sentence has the structure's code, then the setting and the numbers.
import type { Random } from "../../../../random.ts";
import type { Step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import type { Draw } from "../../skill.ts";
import { exactAnswer } from "../numerals.ts";

/** Things in two places, which come and go. There may be hundreds of the first six. */
export const CROWDS = [
  "books",
  "bees",
  "sheep",
  "cars",
  "passengers",
  "fish",
  "birds",
  "ducks",
  "children",
  "apples",
  "boats",
  "balloons",
] as const;
export const LARGE_CROWDS = CROWDS.slice(0, 6);
/** Things that come in equal groups. */
export const PACKS = [
  "eggs",
  "pencils",
  "campers",
  "chairs",
  "stickers",
  "flowers",
  "buns",
  "books",
  "beads",
  "oranges",
  "riders",
  "fish",
] as const;
/** Two sorts of thing, of which one of each is chosen. */
export const PAIRINGS = ["outfits", "sandwiches", "ices"] as const;
export const GOODS = ["notebooks", "tickets", "plants", "kites", "melons", "puzzles"] as const;
/** What gets used up, with its larger and its smaller unit. */
export const SUPPLIES = {
  rice: ["kg", "g", 1000],
  flour: ["kg", "g", 1000],
  milk: ["l", "ml", 1000],
  paint: ["l", "ml", 1000],
  ribbon: ["m", "cm", 100],
  string: ["m", "cm", 100],
} as const;

export type Crowd = typeof CROWDS[number];
export type Pack = typeof PACKS[number];
export type Pairing = typeof PAIRINGS[number];
export type Good = typeof GOODS[number];
export type Supply = keyof typeof SUPPLIES;

export interface Solved extends Worked {
  readonly steps: Step[];
  readonly result: number;
}

/** Solves the story from its numbers, in the order in which it tells them. */
export type Structure = (...told: number[]) => Solved;

/** The numbers of a story, or `false` for a draft that makes no sense. None is 1, so that no noun needs its singular. */
export type Tell = (random: Random) => number[] | false;

export function story<Code extends string>(
  structures: Record<Code, Structure>,
  code: Code,
  settings: readonly string[],
  tell: Tell,
): Draw {
  return (random) => {
    const told = tell(random);
    return told && ask(code, [random.pick(settings), ...told], exactAnswer(structures[code](...told).result));
  };
}

/** An amount is told with its unit or currency, which its structure does not need. */
export function methodsOf(structures: Record<string, Structure>): Methods {
  const numberIn = (value: string | number): number => Number(`${value}`.replace(/[^\d.]/g, ""));
  return Object.fromEntries(
    Object.entries(structures).map((
      [code, solve],
    ) => [code, ({ values }: Asked<(string | number)[]>) => solve(...values.slice(1).map(numberIn))]),
  );
}
