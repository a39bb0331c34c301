// A backup is JSON Lines: a header, one line an entry, and a trailer with the entries' count and checksum.
import { Buffer } from "node:buffer";
import * as v from "valibot";
import { SetupError } from "../../_shell/settings.ts";
import { Envelope } from "../table.ts";

export const FORMAT = "recess-backup";
export const FORMAT_VERSION = 1;
/** Room for Deno KV's largest value, with every character escaped. */
const MAX_LINE_LENGTH = 1_000_000;
/** Deno KV's own limit. */
const MAX_KEY_BYTES = 2048;
const KEY_PART_OVERHEAD_BYTES = 9;

export const Header = v.object({ format: v.literal(FORMAT), version: v.number(), createdAt: v.string() });
export const Trailer = v.object({ entries: v.number(), sha256: v.string() });
export const BackupEntry = v.object({
  key: v.pipe(
    v.array(v.union([v.string(), v.number()])),
    v.nonEmpty(),
    v.check((key) => Buffer.byteLength(key.join("")) + key.length * KEY_PART_OVERHEAD_BYTES <= MAX_KEY_BYTES),
  ),
  value: Envelope,
});
export type BackupEntry = v.InferOutput<typeof BackupEntry>;

export class BackupError extends SetupError {
  constructor(cause: string) {
    super(`The backup cannot be restored, and nothing was changed: ${cause}.`);
  }
}

/** JSON, with a tag for each thing that JSON would lose: bytes, infinities and minus zero, which is a key of its own. */
export function encodeLine(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Uint8Array) return { $bytes: part.toBase64() };
    if (Object.is(part, -0)) return { $number: "-0" };
    return typeof part === "number" && !Number.isFinite(part) ? { $number: `${part}` } : part;
  });
}

/** Undefined for a line that is not JSON. */
export function decodeLine(line: string): unknown {
  try {
    return JSON.parse(line, (_, part) => {
      if (typeof part?.$bytes === "string") return Uint8Array.fromBase64(part.$bytes);
      return typeof part?.$number === "string" ? Number(part.$number) : part;
    });
  } catch {
    return undefined;
  }
}

/** The lines that are not blank, with their numbers, holding no more than one in memory. */
export async function* readLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<[line: string, number: number]> {
  const decoder = new TextDecoder();
  let rest = "";
  let number = 0;
  for await (const chunk of bytes) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()!;
    for (const line of lines) {
      number++;
      if (line.trim()) yield [line.trim(), number];
    }
    if (rest.length > MAX_LINE_LENGTH) {
      throw new BackupError(`line ${number + 1} is over the limit of ${MAX_LINE_LENGTH} characters`);
    }
  }
  if (rest.trim()) yield [rest.trim(), number + 1];
}
