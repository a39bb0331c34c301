// Reading and writing a whole database, a batch at a time.
import { callDatabase } from "./calls.ts";
import { isOwnKey } from "./own_keys.ts";

/** From a file, few enough of the largest values to keep memory low. Across a network, each read is a round trip. */
export const ENTRIES_PER_READ = { file: 16, remote: 200 };
/** Ten of the largest values still fit one atomic operation. */
export const ENTRIES_PER_WRITE = 10;
const BATCH_DEADLINE_MS = 30_000;

export type Stored = Deno.KvEntry<unknown>;

/** The entries of tables, without the keys that the store writes for itself. */
export async function* readBatches(
  kv: Deno.Kv,
  size: number = ENTRIES_PER_READ.file,
  selector: Deno.KvListSelector = { prefix: [] },
): AsyncGenerator<Stored[]> {
  let cursor: string | undefined;
  while (true) {
    const batch = await callDatabase(async () => {
      const list = kv.list(selector, { cursor, limit: size, batchSize: size });
      const found = await Array.fromAsync(list);
      cursor = list.cursor;
      return found;
    }, BATCH_DEADLINE_MS);
    const entries = batch.filter(({ key }) => !isOwnKey(key));
    if (entries.length > 0) yield entries;
    if (batch.length < size) return;
  }
}

export async function commit<T>(
  kv: Deno.Kv,
  items: T[],
  add: (atomic: Deno.AtomicOperation, item: T) => Deno.AtomicOperation,
): Promise<void> {
  await callDatabase(() => items.reduce(add, kv.atomic()).commit(), BATCH_DEADLINE_MS);
}

export function deleteBatch(kv: Deno.Kv, batch: Stored[]): Promise<void> {
  return commit(kv, batch, (atomic, { key }) => atomic.delete(key));
}
