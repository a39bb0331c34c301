import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { AppContext } from "./context.ts";
import { takeFirstSending } from "./forms/handed_back.tsx";
import { notePost } from "./forms/once.ts";
import { busy, Refusal } from "./refusal.ts";
import { localeOf } from "./visitor/language.ts";
import { checkOwner } from "./visitor/whose.tsx";

// Every request body is read through this file, so none is read without a limit.

const DEFAULT_MAX_BYTES = 16_000;
export const MAX_FIELDS = 2000;

/** The body. It is refused if it is too large or too slow, or if the server has no room for it. */
export async function readBytes(c: AppContext, maxBytes: number = DEFAULT_MAX_BYTES): Promise<Uint8Array<ArrayBuffer>> {
  const received = await c.env.uploads.receive(c.req.raw, maxBytes).catch(() => {
    throw malformed(c);
  });
  if (typeof received !== "string") return received;
  const locale = localeOf(c), { errors } = locale.words.shell;
  if (received === "no room") throw busy(c, "unfinished uploads hold all the memory that they may");
  throw received === "too slow"
    ? new Refusal(408, errors.stalled)
    : new Refusal(413, errors.tooLarge(locale.bytes(maxBytes)));
}

/** A posted form, plain or with files. An empty body is an empty form. It is refused if it is another player's. */
export async function readForm(c: AppContext, maxBytes?: number): Promise<FormData> {
  const form = await parseForm(c, maxBytes);
  notePost(c, form);
  await checkOwner(c, form);
  return form;
}

/** A posted form that acts for no player, or will not be acted on. */
export async function parseForm(c: AppContext, maxBytes?: number): Promise<FormData> {
  const bytes = await readBytes(c, maxBytes);
  if (bytes.length === 0) return new FormData();
  const type = c.req.header("content-type") ?? "";
  if (hasTooManyFields(bytes, type)) throw new Refusal(413, localeOf(c).words.shell.errors.tooManyFields(MAX_FIELDS));
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => {
    throw malformed(c);
  });
  takeFirstSending(c, form);
  return form;
}

/** Counts the separators, since parsing takes hundreds of times an empty field's size in memory. */
function hasTooManyFields(bytes: Uint8Array, type: string): boolean {
  const boundary = /^\s*multipart\/.*?boundary="?([^";]+)/i.exec(type)?.[1];
  const [body, separator] = [
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    boundary ? `--${boundary}` : "&",
  ];
  let count = 0;
  for (let at = body.indexOf(separator); at >= 0; at = body.indexOf(separator, at + 1)) {
    if (++count > MAX_FIELDS) return true;
  }
  return false;
}

/** A JSON body that fits the schema, or a 400. */
export async function readJson<T>(c: AppContext, schema: v.GenericSchema<unknown, T>, maxBytes?: number): Promise<T> {
  const bytes = await readBytes(c, maxBytes);
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw malformed(c);
  }
}

export function malformed(c: AppContext): Refusal {
  return new Refusal(400, localeOf(c).words.shell.errors.malformed);
}
