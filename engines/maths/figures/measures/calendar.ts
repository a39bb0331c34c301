import * as v from "valibot";

/** One month of no particular year. */
export const calendar = {
  schema: v.object({
    kind: v.literal("calendar"),
    /** From 0, for January. */
    month: v.number(),
    days: v.number(),
    /** The weekday of its first day, from 0 for Sunday. */
    first: v.number(),
    ringed: v.array(v.number()),
  }),
};

export const WEEK_DAYS = 7;
export const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
