// For forms whose fields travel on as an address, or are shown again as they were typed.
import * as v from "valibot";
import type { Locale } from "../../_locales/locale.ts";
import { readForm } from "../body.ts";
import type { AppContext } from "../context.ts";
import { FOR_FIELD } from "../visitor/protocol.ts";
import { ONCE_FIELD } from "./post_form.tsx";
import { Whole } from "./schema.ts";

const Blank = v.pipe(v.nullable(v.string(), ""), v.trim(), v.empty());

/** What to say beside each field that is wrong. `form` is about the options as a whole. */
export type FieldErrors = Partial<Record<string, string>>;

/** The text fields of a post, or else of the address, less those that `PostForm` adds. */
export async function readFields(c: AppContext, maxBytes?: number): Promise<URLSearchParams> {
  const sent = c.req.method === "POST" ? await readForm(c, maxBytes) : new URL(c.req.url).searchParams;
  const texts = [...sent].filter((entry): entry is [string, string] => typeof entry[1] === "string");
  return new URLSearchParams(texts.filter(([name]) => name !== FOR_FIELD && name !== ONCE_FIELD));
}

/** A field's whole number; undefined if it is empty, and NaN if it holds anything else. */
export function wholeField(fields: URLSearchParams, name: string): number | undefined {
  const text = fields.get(name);
  return v.is(Blank, text) ? undefined : v.parse(v.fallback(Whole, NaN), text);
}

/** The error for a field that is filled in and out of range. */
export function checkRange(
  fields: URLSearchParams,
  name: string,
  [least, most]: [number, number],
  { words }: Locale,
): FieldErrors {
  const InRange = v.union([Blank, v.pipe(Whole, v.minValue(least), v.maxValue(most))]);
  return v.is(InRange, fields.get(name)) ? {} : { [name]: words.quizEngine.outOfRange(least, most) };
}

export function hasErrors(errors: FieldErrors): boolean {
  return Object.values(errors).some(Boolean);
}
