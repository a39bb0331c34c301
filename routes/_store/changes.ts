import { callDatabase, inGroups, KEYS_PER_READ } from "./calls.ts";

/** How often a process polls for other processes' writes to a file that they share. */
const POLL_MS = 400;
const REWATCH_MS = 1000;

interface Watched {
  key: Deno.KvKey;
  listeners: Set<() => void>;
  /** The last write that is known: null if the key is empty, and undefined until it has been read. */
  versionstamp?: string | null;
  reader?: ReadableStreamDefaultReader<unknown>;
}

/**
 * Tells listeners when a key is written. This process's own writes are heard at once. Other processes' writes come from
 * `kv.watch` on a remote database; on a file, where that misses them, from one slow poll of all watched keys.
 */
export class Changes {
  readonly #kv: Deno.Kv;
  readonly #remote: boolean;
  readonly #watched = new Map<string, Watched>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(kv: Deno.Kv, remote: boolean) {
    this.#kv = kv;
    this.#remote = remote;
  }

  /** How many keys are being watched. */
  get size(): number {
    return this.#watched.size;
  }

  /** Calls `listener` after each write, and sometimes after none, until the returned function is called. */
  listen(key: Deno.KvKey, listener: () => void): () => void {
    const name = JSON.stringify(key);
    const watched = this.#watched.get(name) ?? this.#start(name, key);
    watched.listeners.add(listener);
    return () => {
      if (watched.listeners.delete(listener) && watched.listeners.size === 0) this.#stop(name, watched);
    };
  }

  /** Says which write a key now holds. */
  announce(key: Deno.KvKey, versionstamp: string | null): void {
    const watched = this.#watched.size > 0 ? this.#watched.get(JSON.stringify(key)) : undefined;
    if (!watched || watched.versionstamp === versionstamp) return;
    watched.versionstamp = versionstamp;
    for (const listener of watched.listeners) listener();
  }

  #start(name: string, key: Deno.KvKey): Watched {
    const watched = { key, listeners: new Set<() => void>() };
    this.#watched.set(name, watched);
    if (this.#remote) this.#follow(name, watched);
    else this.#timer ??= setTimeout(() => this.#poll(), POLL_MS);
    return watched;
  }

  #stop(name: string, { reader }: Watched): void {
    this.#watched.delete(name);
    reader?.cancel().catch(() => {/* it had failed already */});
    if (this.#watched.size > 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #follow(name: string, watched: Watched): Promise<void> {
    while (this.#watched.get(name) === watched) {
      try {
        const reader = watched.reader = this.#kv.watch([watched.key]).getReader();
        for (let read = await reader.read(); !read.done; read = await reader.read()) {
          this.announce(watched.key, read.value[0].versionstamp);
        }
      } catch {
        // A new watch starts with the key's current state, so nothing is missed.
        await new Promise((done) => setTimeout(done, REWATCH_MS));
      }
    }
  }

  async #poll(): Promise<void> {
    const timer = this.#timer;
    const groups = inGroups([...this.#watched.values()].map(({ key }) => key), KEYS_PER_READ);
    // A poll that fails is made up for by the next.
    await Promise.allSettled(groups.map(async (keys) => {
      for (const { key, versionstamp } of await callDatabase(() => this.#kv.getMany(keys))) {
        this.announce(key, versionstamp);
      }
    }));
    if (this.#timer === timer) this.#timer = setTimeout(() => this.#poll(), POLL_MS);
  }
}
