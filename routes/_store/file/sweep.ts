import * as v from "valibot";
import { commit, readBatches } from "../batches.ts";
import { inGroups, KEYS_PER_READ } from "../calls.ts";
import { Envelope } from "../table.ts";

/** Deletes the entries that had expired by `time`. A group with one that is written meanwhile waits for the next sweep. */
export async function sweep(kv: Deno.Kv, time: number): Promise<void> {
  for await (const batch of readBatches(kv)) {
    const expired = batch.filter(({ value }) => v.is(Envelope, value) && value.expiresAt <= time);
    for (const group of inGroups(expired, KEYS_PER_READ)) {
      await commit(kv, group, (atomic, { key, versionstamp }) => atomic.check({ key, versionstamp }).delete(key));
    }
  }
}
