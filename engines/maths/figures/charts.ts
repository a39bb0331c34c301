import * as v from "valibot";
import { Scale } from "./measures/scales.ts";

/** What children voted on, and what they could choose. */
export const POLLS = {
  fruit: ["apples", "pears", "bananas", "grapes", "peaches"],
  pets: ["cats", "dogs", "fish", "birds", "rabbits"],
  sports: ["tennis", "running", "swimming", "cycling", "skating"],
  drinks: ["milk", "water", "juice", "tea", "cocoa"],
} as const;

export type Poll = keyof typeof POLLS;
export type PollOption = typeof POLLS[Poll][number];

/** What a line graph follows, with its unit and the times at which it was measured. */
export const SERIES = {
  temperature: { unit: "°C", first: 8, every: 2 },
  plant: { unit: "cm", first: 1, every: 1 },
  tank: { unit: "L", first: 0, every: 10 },
} as const;

export type Series = keyof typeof SERIES;

const votes = {
  poll: v.picklist(Object.keys(POLLS) as Poll[]),
  options: v.array(v.picklist(Object.values(POLLS).flat())),
  values: v.array(v.number()),
  /** The one that is left for the child to work out. */
  missing: v.optional(v.number()),
};

/** For an explanation: the places of the values that are picked out. */
const worked = v.optional(v.array(v.number()));

/** A row for each option. A symbol stands for `each` votes. */
const pictogram = {
  schema: v.object({
    kind: v.literal("pictogram"),
    look: v.picklist(["symbols", "tallies", "numbers"]),
    each: v.number(),
    ...votes,
    worked,
  }),
};

const barChart = {
  schema: v.object({ kind: v.literal("barChart"), scale: Scale, sideways: v.boolean(), ...votes, worked }),
};

/** `values` add up to `whole`. The rim is cut into that many parts, or each sector has its per cent or degrees. */
const pie = {
  schema: v.object({ kind: v.literal("pie"), whole: v.number(), unit: v.optional(v.string()), ...votes, worked }),
};

const lineGraph = {
  schema: v.object({
    kind: v.literal("lineGraph"),
    series: v.picklist(Object.keys(SERIES) as Series[]),
    scale: Scale,
    values: v.array(v.number()),
    worked,
  }),
};

/** A cross for each leaf that was measured, above its length in inches. */
const linePlot = {
  schema: v.object({
    kind: v.literal("linePlot"),
    low: v.number(),
    step: v.number(),
    counts: v.array(v.number()),
    worked,
  }),
};

/** Columns, and the line at which they would be level. */
const levelled = { schema: v.object({ kind: v.literal("levelled"), values: v.array(v.number()) }) };

export const figures = { barChart, levelled, lineGraph, linePlot, pictogram, pie };

/** What stands under a point of a line graph. */
export function timeAt(series: Series, place: number): string {
  return `${SERIES[series].first + place * SERIES[series].every}${series === "temperature" ? ":00" : ""}`;
}

/** A pictogram's row as its signs: whole symbols or bundles of five, and then a half or single tallies. */
export function signsOf(
  look: "symbols" | "tallies",
  value: number,
  each: number,
): ("whole" | "half" | "five" | "one")[] {
  if (look === "tallies") return [...Array(Math.floor(value / 5)).fill("five"), ...Array(value % 5).fill("one")];
  return [...Array(Math.floor(value / each)).fill("whole"), ...value % each ? ["half"] : []];
}
