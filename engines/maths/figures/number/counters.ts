// Things to count.
import * as v from "valibot";
import { Count } from "../parts.ts";

export const die = { schema: v.object({ kind: v.literal("die"), faces: v.array(Count) }) };

export const tenFrames = {
  schema: v.object({
    kind: v.literal("tenFrames"),
    count: Count,
    /** It fills column by column, and not row by row. */
    inPairs: v.boolean(),
  }),
};

export const THINGS = ["apple", "fish", "flower", "balloon", "leaf", "star", "heart"] as const;
export const PATTERN_SHAPES = ["circle", "square", "triangle", "diamond", "star", "heart"] as const;
export type Icon = typeof THINGS[number] | typeof PATTERN_SHAPES[number];

const Thing = v.picklist(THINGS);

export const things = {
  schema: v.object({
    kind: v.literal("things"),
    /** One group, or two that stand side by side. */
    groups: v.array(v.object({ thing: Thing, count: Count })),
    /** Each group has room for so many, so that its size tells nothing of its count. */
    room: Count,
    /** With it they are scattered, and otherwise in rows. */
    seed: v.optional(Count),
    /** So many of the last ones are crossed out. */
    crossed: v.optional(Count),
    /** Each has its number, as if a child had counted them. */
    numbered: v.optional(v.boolean()),
  }),
};

/** Groups one under the other, so that they can be matched one to one. */
export const matchedRows = {
  schema: v.object({ kind: v.literal("matchedRows"), groups: v.array(v.object({ thing: Thing, count: Count })) }),
};

/** A tall and a short tower, one of them ticked, which tells a child who cannot read what to look for. */
export const towers = { schema: v.object({ kind: v.literal("towers"), wantsMore: v.boolean() }) };

export const shapeRow = {
  schema: v.object({
    kind: v.literal("shapeRow"),
    /** `null` is the gap to fill. */
    shapes: v.array(v.nullable(v.picklist(PATTERN_SHAPES))),
    /** Every so many are framed together. */
    repeat: v.optional(Count),
  }),
};

export const equalGroups = {
  schema: v.object({
    kind: v.literal("equalGroups"),
    thing: Thing,
    groups: Count,
    each: Count,
    /** Each group is a row of an array, and not a plate. */
    inRows: v.boolean(),
    /** Each group has the total so far. */
    numbered: v.optional(v.boolean()),
  }),
};

/** `counts` starts with the ones, and may go on to the thousands. */
export const baseTen = { schema: v.object({ kind: v.literal("baseTen"), counts: v.array(Count) }) };
