import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { AppContext } from "./context.ts";
import { takeFirstSending } from "./forms/handed_back.tsx";
import { notePost } from "./forms/once.ts";
import { checkOwner } from "./forms/owner.tsx";
import { Refusal } from "./refusal.ts";
import { localeOf } from "./visitor/language.ts";

// Every request body is read through this file, so none is read without a limit.

const DEFAULT_MAX_BYTES = 16_000;
export const MAX_FIELDS = 2000;
/** A browser that is cut off mid-upload shows its own error and not ours, so this much is read and thrown away. */
const MAX_DISCARDED_BYTES = 32_000_000;

/** The body, or a 413 that names the limit. */
export async function readBytes(c: AppContext, maxBytes: number = DEFAULT_MAX_BYTES): Promise<Uint8Array<ArrayBuffer>> {
  // A body cannot pass the length that it states, and reading it whole is much quicker than reading its stream.
  const fits = Number(c.req.header("content-length")) <= maxBytes && !c.req.header("transfer-encoding");
  const bytes = await (fits ? c.req.raw.bytes() : readUpTo(c.req.raw.body, maxBytes)).catch(() => {
    throw malformed(c);
  });
  if (bytes) return bytes;
  const locale = localeOf(c);
  throw new Refusal(413, locale.words.shell.errors.tooLarge(locale.bytes(maxBytes)));
}

async function readUpTo(body: Request["body"], maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
    else if (size > MAX_DISCARDED_BYTES) break;
  }
  return size <= maxBytes ? new Uint8Array(Buffer.concat(chunks)) : undefined;
}

/** A posted form, plain or with files. An empty body is an empty form. It is refused if it is another player's. */
export async function readForm(c: AppContext, maxBytes?: number): Promise<FormData> {
  const form = await parseForm(c, maxBytes);
  notePost(c, form);
  await checkOwner(c, form);
  return form;
}

/** A posted form that will not be acted on. */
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

/** A text field's value; empty if the form has none. */
export function textField(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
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
