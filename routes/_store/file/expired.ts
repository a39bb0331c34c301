import * as v from "valibot";
import { readBatches } from "../batches.ts";
import { openUnguarded } from "../open.ts";
import { Envelope } from "../table.ts";

/** The first entries, `most` or a few more, of the file at `path` that had expired by `time`. */
export async function findExpired(path: string, time: number, most: number): Promise<Deno.AtomicCheck[]> {
  using kv = await openUnguarded(path);
  const found: Deno.AtomicCheck[] = [];
  for await (const batch of readBatches(kv)) {
    for (const { key, value, versionstamp } of batch) {
      if (v.is(Envelope, value) && value.expiresAt <= time) found.push({ key, versionstamp });
    }
    if (found.length >= most) break;
  }
  return found;
}
