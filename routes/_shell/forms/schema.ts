// Reading a form, or an address's query, with a valibot schema.
import * as v from "valibot";
import { malformed, readForm } from "../body.ts";
import type { AppContext } from "../context.ts";
import type { FieldErrors } from "./reading.ts";

export type FormSchema<T> = v.GenericSchema<unknown, T> & { entries: v.ObjectEntries };

/** A text field, which is empty if the form has none. */
export const Text = v.optional(v.string(), "");

/** Digits as they are typed, full-width ones included. */
export const Whole = v.pipe(v.string(), v.trim(), v.normalize("NFKC"), v.regex(/^\d{1,15}$/), v.transform(Number));

/** A whole number in a range, both ends included. Anything else gets the one message. */
export function wholeWithin(
  least: number,
  most: number,
  message: (least: number, most: number) => string,
): v.GenericSchema<string, number> {
  return v.message(v.pipe(Whole, v.minValue(least), v.maxValue(most)), () => message(least, most));
}

/** A field that may be left empty, or be left out. */
export function emptyOr<T>(schema: v.GenericSchema<string, T>): v.GenericSchema<string | undefined, T | undefined> {
  return v.pipe(Text, v.transform((text) => text.trim() || undefined), v.optional(schema));
}

/** A whole number that the page itself supplied, or undefined for anything else. */
export const MaybeWhole = v.fallback(v.optional(Whole), undefined);

/** One of these numbers, as a radio button or a list sends it. */
export function numberFrom<const T extends number>(numbers: readonly T[]): v.GenericSchema<string, T> {
  return v.pipe(v.string(), v.transform(Number), v.picklist(numbers));
}

/** A tick box. */
export const Tick = v.pipe(Text, v.transform((value) => value === "on"));

/** An entry that is a `v.array` gets all values of its name. */
function inputFor({ entries }: FormSchema<unknown>, fields: FormData | URLSearchParams): object {
  return Object.fromEntries(
    Object.entries(entries).map((
      [name, { type }],
    ) => [name, type === "array" ? fields.getAll(name) : fields.get(name) ?? undefined]),
  );
}

/** For a schema that takes any text, since each of its entries has a default or a fallback. */
export function fieldValues<T>(schema: FormSchema<T>, fields: URLSearchParams): T {
  return v.parse(schema, inputFor(schema, fields));
}

/** The fields' value, or each wrong field's first message. */
export function parseFields<T>(
  schema: FormSchema<T>,
  fields: FormData | URLSearchParams,
): { value: T; errors?: undefined } | { errors: FieldErrors } {
  const { success, output, issues } = v.safeParse(schema, inputFor(schema, fields));
  if (success) return { value: output };
  return {
    errors: Object.fromEntries(issues.toReversed().map(({ path, message }) => [path?.[0].key ?? "form", message])),
  };
}

/** Fields that fit the schema, or a 400. For mistakes that a person can make, use `parseFields`. */
export function expectFields<T>(c: AppContext, schema: FormSchema<T>, fields: FormData | URLSearchParams): T {
  const parsed = parseFields(schema, fields);
  if (parsed.errors) throw malformed(c);
  return parsed.value;
}

/** A posted form that fits the schema, or a 400. */
export async function readPost<T>(c: AppContext, schema: FormSchema<T>, maxBytes?: number): Promise<T> {
  return expectFields(c, schema, await readForm(c, maxBytes));
}
