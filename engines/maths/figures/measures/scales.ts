// Things that are read against a row of marks.
import * as v from "valibot";

/** It is numbered from `low` to `high` at every `step`, and each step is cut into `parts`. */
export const Scale = v.object({ low: v.number(), high: v.number(), step: v.number(), parts: v.number() });
export type Scale = v.InferOutput<typeof Scale>;

/** With `worked`, for an explanation, the marks that are read have their values beside them. */
const worked = v.optional(v.boolean());

export const ruler = {
  schema: v.object({
    kind: v.literal("ruler"),
    unit: v.picklist(["cm", "in"]),
    scale: Scale,
    thing: v.picklist(["pencil", "ribbon", "straw"]),
    from: v.number(),
    to: v.number(),
    worked,
  }),
};

export const gauge = {
  schema: v.object({
    kind: v.literal("gauge"),
    look: v.picklist(["jug", "dial", "thermometer"]),
    unit: v.string(),
    scale: Scale,
    value: v.number(),
    worked,
  }),
};

/** Without the error that binary fractions leave in a sum of decimals. */
export function exact(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

/** The last number below a value, and how many marks further on the value is. Neither is the value itself. */
export function readingOf({ low, step, parts }: Scale, value: number): [number: number, marks: number] {
  const number = low + Math.max(0, Math.ceil(exact((value - low) / step)) - 1) * step;
  return [exact(number), Math.round((value - number) / step * parts * 10) / 10];
}

/** Every mark's value, and whether it has a number. */
export function marksOf({ low, high, step, parts }: Scale): { value: number; numbered: boolean }[] {
  return Array.from(
    { length: Math.round((high - low) / step * parts) + 1 },
    (_, mark) => ({ value: exact(low + mark * step / parts), numbered: mark % parts === 0 }),
  );
}

/** A number of quarters, as on an inch ruler: 2.75 is `2¾`. */
export function inQuarters(value: number): string {
  return `${Math.floor(value) || ""}${["", "¼", "½", "¾"][value % 1 * 4]}` || "0";
}
