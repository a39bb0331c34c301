// The parts that the games' state schemas share. Only the server imports them.
import * as v from "valibot";

export const real = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));

export function list<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** The name of one of a table's entries. */
export function keyOf<Key extends string>(table: Partial<Record<Key, unknown>>): v.GenericSchema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}
