/** How long a write by another process may go unseen. */
export const RECENT_MS = 1000;

/** A cache of reads that are the same for everyone. Each lasts a moment, or until one of its tables is written. */
export class RecentReads {
  readonly #cache = new Map<string, { tables: readonly string[]; at: number; result: Promise<unknown> }>();

  get<T>(name: string, tables: readonly string[], now: number, read: () => Promise<T>): Promise<T> {
    const cached = this.#cache.get(name);
    if (cached && Math.abs(now - cached.at) < RECENT_MS) return cached.result as Promise<T>;
    const result = read();
    this.#cache.set(name, { tables, at: now, result });
    result.catch(() => this.#cache.delete(name));
    return result;
  }

  invalidate(table: Deno.KvKeyPart): void {
    for (const [name, { tables }] of this.#cache) if (tables.includes(table as string)) this.#cache.delete(name);
  }
}
