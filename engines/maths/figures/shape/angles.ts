// Angles. A direction is in degrees clockwise from straight up.
import * as v from "valibot";
import { Corner } from "./geometry.ts";

const worked = v.optional(v.boolean());

/** Angles that stand apart. With `worked`, each has a right angle to compare it with. */
export const angles = {
  schema: v.object({
    kind: v.literal("angles"),
    angles: v.array(v.object({ from: v.number(), size: v.number(), arm: v.number() })),
    small: v.optional(v.boolean()),
    worked,
  }),
};

/** An arrow before and after it turns. With `worked`, the quarters are numbered. */
export const turn = {
  schema: v.object({
    kind: v.literal("turn"),
    /** From 0 for up to 3 for left. */
    from: v.number(),
    /** Anticlockwise if negative. */
    quarters: v.number(),
    worked,
  }),
};

/** With `worked`, the scale to read is picked out. */
export const protractor = {
  schema: v.object({
    kind: v.literal("protractor"),
    /** Where the arms cross the outer scale, which has its 0 on the left. The lower comes first. */
    arms: v.tuple([v.number(), v.number()]),
    worked,
  }),
};

/** What stands in each angle: its size, a question mark or nothing. */
const labels = v.array(v.picklist(["size", "asked", "none"]));

/** Angles side by side at one point. */
export const fan = {
  schema: v.object({ kind: v.literal("fan"), from: v.number(), sizes: v.array(v.number()), labels }),
};

/** The angles inside a polygon. Its equal sides are marked. */
export const corners = {
  schema: v.object({ kind: v.literal("corners"), corners: v.array(Corner), labels }),
};

export function angleLabels(sizes: readonly number[], shown: v.InferOutput<typeof labels>): (string | undefined)[] {
  return sizes.map((size, index) => ({ size: `${size}°`, asked: "?", none: undefined })[shown[index]!]);
}
