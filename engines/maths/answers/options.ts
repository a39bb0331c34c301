// What the kinds that are picked from a list share. An option is named by the letter of its place: A, B, C.
import * as v from "valibot";
import { type Figure, FigureSchema } from "../figures/table.ts";

export type Option =
  & (
    /** Numbers and signs, as a question holds them. */
    | { readonly text: string }
    /** The code of a word in the catalogues. */
    | { readonly word: string }
    | { readonly figure: Figure }
  )
  & {
    /** The slip that leads a child to get this one wrong. */
    readonly slip?: string;
  };

const slip = v.optional(v.string());

export const OptionList: v.GenericSchema<unknown, readonly Option[]> = v.array(v.union([
  v.object({ text: v.string(), slip }),
  v.object({ word: v.string(), slip }),
  v.object({ figure: FigureSchema, slip }),
]));

export const Place = v.pipe(v.number(), v.integer(), v.minValue(0));

const LETTERS = "ABCDEFGH";

export function lettersOf(places: readonly number[]): string {
  return places.map((place) => LETTERS[place]).join(" ");
}

/** The places that `b`, `A C` or `C, A, B` names, or undefined if it is anything else or names one twice. */
export function readPlaces(typed: string, optionCount: number = LETTERS.length): number[] | undefined {
  const places = Array.from(typed.toUpperCase().replace(/[\s,;、()]/g, ""), (letter) => LETTERS.indexOf(letter));
  const areKnown = places.every((place) => place >= 0 && place < optionCount);
  return areKnown && places.length > 0 && new Set(places).size === places.length ? places : undefined;
}

export function optionKey(option: Option): string {
  return "text" in option ? option.text : "word" in option ? option.word : JSON.stringify(option.figure);
}
