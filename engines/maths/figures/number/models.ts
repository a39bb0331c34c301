// Numbers as lengths and areas.
import * as v from "valibot";
import { Count } from "../parts.ts";

export const numberLine = {
  schema: v.object({
    kind: v.literal("numberLine"),
    /** One for each mark, and empty where a mark has no number. The first and the last have one. */
    labels: v.array(v.string()),
    /** The mark that the arrow points to, from 0. */
    arrow: Count,
    /** In an explanation: the mark that hops lead from, and the number that they reach. */
    hops: v.optional(v.object({ from: Count, to: v.string() })),
  }),
};

/** The numbered marks on either side of the arrow, and how far it is from each. */
export function arrowBetween({ labels, arrow }: v.InferOutput<typeof numberLine.schema>) {
  const low = labels.findLastIndex((label, mark) => label && mark < arrow);
  const high = labels.findIndex((label, mark) => label && mark >= arrow);
  return { low: labels[low]!, high: labels[high]!, steps: high - low, after: arrow - low, before: high - arrow };
}

export const cutShape = {
  schema: v.object({
    kind: v.literal("cutShape"),
    /** A rectangle has so many rows, which are all cut alike. A circle has none. */
    rows: Count,
    /** The sizes of the parts of one row, or of the circle, in any unit. */
    sizes: v.array(Count),
    /** The places of the shaded parts, row by row. */
    shaded: v.array(Count),
    /** Degrees from straight up to a circle's first cut. */
    turn: v.optional(Count),
  }),
};

export function countParts({ rows, sizes }: v.InferOutput<typeof cutShape.schema>): number {
  return Math.max(rows, 1) * sizes.length;
}

const BarPart = v.object({
  size: v.number(),
  /** `?` marks what is asked. */
  label: v.string(),
  /** It is not there: it is how much shorter this bar is than another, or has been taken away. */
  isGap: v.optional(v.boolean()),
});
export type BarPart = v.InferOutput<typeof BarPart>;

export const barModel = {
  schema: v.object({
    kind: v.literal("barModel"),
    bars: v.array(v.array(BarPart)),
    /** What all the bars come to. */
    total: v.optional(v.string()),
  }),
};
