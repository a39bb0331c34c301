import * as v from "valibot";

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
