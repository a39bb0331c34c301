// Number schemas that the games' state schemas share. Only the server imports them.
import * as v from "valibot";

export const real = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
