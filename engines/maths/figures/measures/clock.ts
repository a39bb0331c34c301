import * as v from "valibot";

/** A face with two hands. */
export const clock = {
  schema: v.object({
    kind: v.literal("clock"),
    /** From 1 to 12. */
    hours: v.number(),
    minutes: v.number(),
    numerals: v.optional(v.literal("roman")),
    /** For an explanation: the minutes are counted round the rim. */
    worked: v.optional(v.boolean()),
  }),
};

export type Clock = v.InferOutput<typeof clock.schema>;

/** Where the hands are, by the face's numbers: the last that each has reached, and the long hand's marks past that. */
export function handsOf({ hours, minutes }: Clock): { short: number; next: number; long: number; marks: number } {
  return { short: hours, next: hours % 12 + 1, long: Math.floor(minutes / 5) || 12, marks: minutes % 5 };
}
