// Flat shapes. Each is drawn from its corners, so it is true to scale.
import * as v from "valibot";
import { bearing, Corner, lengthsOf, sidesOf } from "./geometry.ts";

const corners = v.array(Corner);
/** As an option of a choice. */
const small = v.optional(v.boolean());

/** A polygon to name or to fold. */
export const polygon = {
  schema: v.object({
    kind: v.literal("polygon"),
    corners,
    small,
    /** Whether equal sides and right angles have their marks. */
    marked: v.optional(v.boolean()),
    /** Dashed lines across it, each from a place (see `placeOn`) to the one opposite. */
    folds: v.optional(v.array(v.number())),
    /** For an explanation: what is numbered, or with `image`, where folding puts it. */
    worked: v.optional(v.picklist(["sides", "corners", "parallels", "image"])),
  }),
};

/** A circle or an oval. */
export const round = {
  schema: v.object({ kind: v.literal("round"), width: v.number(), height: v.number(), turn: v.number(), small }),
};

/** A polygon with lengths written on it. */
export const outline = {
  schema: v.object({
    kind: v.literal("outline"),
    family: v.picklist(["polygon", "regular", "rectangle", "rectilinear", "triangle", "parallelogram"]),
    corners,
    unit: v.string(),
    /** What stands beside each side: its length, a question mark or nothing. */
    labels: v.array(v.picklist(["length", "asked", "none"])),
    /** The height, from a corner straight to the base. */
    height: v.optional(v.tuple([Corner, Corner])),
    /** For an explanation: dashed lines that cut it up or complete it, and the areas of its parts. */
    cuts: v.optional(v.array(v.tuple([Corner, Corner]))),
    areas: v.optional(v.array(v.tuple([Corner, v.number()]))),
  }),
};

export type Outline = v.InferOutput<typeof outline.schema>;

/** Going round an outline: what is written by each side, if anything, and its way, from 0 for up to 3 for left. */
export function walkRound({ corners, labels, unit }: Outline): { label?: string; way: number }[] {
  const lengths = lengthsOf(corners);
  return sidesOf(corners).map((side, index) => ({
    label: { length: `${lengths[index]} ${unit}`, asked: "?", none: undefined }[labels[index]!],
    way: Math.round(bearing(...side) / 90) % 4,
  }));
}
