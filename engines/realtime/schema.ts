// The numbers that the games' state schemas are made of. Like them, only the server imports this.
import * as v from "valibot";

export const real = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
