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

/** So many minutes after midnight, as `4:05` or, on the 24-hour clock, `16:05`. */
export function clockText(time: number, clock: string): string {
  const [hours, minutes] = [Math.floor(time / 60), `${time % 60}`.padStart(2, "0")];
  return `${clock === "24-hour" ? `${hours}`.padStart(2, "0") : hours % 12 || 12}:${minutes}`;
}
