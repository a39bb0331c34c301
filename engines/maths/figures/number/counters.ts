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
