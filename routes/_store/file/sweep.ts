import { commit } from "../batches.ts";
import { inGroups, KEYS_PER_READ } from "../calls.ts";
import { scan } from "../scans.ts";

const KEYS_PER_SCAN = 20_000;

/** Deletes the entries that had expired by `time`. A group with one that is written meanwhile waits for the next sweep. */
export async function sweep(kv: Deno.Kv, path: string, time: number): Promise<void> {
  let expired;
  do {
    expired = await scan("findExpired", path, time, KEYS_PER_SCAN);
    for (const group of inGroups(expired, KEYS_PER_READ)) {
      await commit(kv, group, (atomic, check) => atomic.check(check).delete(check.key));
    }
  } while (expired.length >= KEYS_PER_SCAN);
}
