import { LRUCache } from "lru-cache";

/** A school has a few of these for each class that is at work, and one for each child in a sprint. */
const MAX_RESULTS = 400;
/** Shorter than any table's lifetime, so a key that is empty now and was empty then has not been written between. */
export const DECODED_MS = 10 * 60_000;

/**
 * A cache of what was worked out from stored entries. The entry is read from the database every time, and a result is
 * used only while its versionstamp is the same, so no process's write is ever missed. Callers share each result.
 */
export class Decoded {
  readonly #cache = new LRUCache<string, { versionstamp: string | null; at: number; result: unknown }>({
    max: MAX_RESULTS,
  });

  get<T>(purpose: string, { key, versionstamp }: Deno.KvEntryMaybe<unknown>, now: number, decode: () => T): T {
    const name = purpose + JSON.stringify(key), cached = this.#cache.get(name);
    if (cached?.versionstamp === versionstamp && Math.abs(now - cached.at) < DECODED_MS) return cached.result as T;
    const result = decode();
    this.#cache.set(name, { versionstamp, at: now, result });
    if (result instanceof Promise) result.catch(() => this.#cache.delete(name));
    return result;
  }
}
