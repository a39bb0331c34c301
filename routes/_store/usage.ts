import { serialize } from "node:v8";
import { ENTRIES_PER_READ, readBatches } from "./batches.ts";

export interface Usage {
  entries: number;
  bytes: number;
}

/** How much each table holds, by its name. */
export async function measureTables(kv: Deno.Kv): Promise<Map<string, Usage>> {
  const tables = new Map<string, Usage>();
  for await (const batch of readBatches(kv, ENTRIES_PER_READ.remote)) {
    // Each call of `serialize` holds on to memory, so it is given many entries at once.
    for (const [name, stored] of Map.groupBy(batch, ({ key }) => String(key[0]))) {
      const { entries = 0, bytes = 0 } = tables.get(name) ?? {};
      const size = serialize(stored.map(({ key, value }) => [key, value])).length;
      tables.set(name, { entries: entries + stored.length, bytes: bytes + size });
    }
  }
  return tables;
}
