// For forms whose fields travel on as an address, or are shown again as they were typed.
import { readForm } from "../body.ts";
import type { AppContext } from "../context.ts";
import { FOR_FIELD } from "../visitor/protocol.ts";
import { ONCE_FIELD } from "./post_form.tsx";

/** What to say beside each field that is wrong. `form` is about the options as a whole. */
export type FieldErrors = Partial<Record<string, string>>;

/** The text fields of a post, or else of the address, less those that `PostForm` adds. */
export async function readFields(c: AppContext, maxBytes?: number): Promise<URLSearchParams> {
  const sent = c.req.method === "POST" ? await readForm(c, maxBytes) : new URL(c.req.url).searchParams;
  const texts = [...sent].filter((entry): entry is [string, string] => typeof entry[1] === "string");
  return new URLSearchParams(texts.filter(([name]) => name !== FOR_FIELD && name !== ONCE_FIELD));
}

export function hasErrors(errors: FieldErrors): boolean {
  return Object.values(errors).some(Boolean);
}
