import type { Store } from "../../_store/store.ts";
import type { StoredKey } from "./stream.ts";

/** Wakes a stream when one of its keys is written. A write that comes while the stream is busy is remembered. */
export class Alarm {
  stopped = false;
  readonly #store: Store;
  #listening = new Map<string, () => void>();
  #rung = false;
  #wake: (() => void) | undefined;
  #wakesOnWrite = false;

  constructor(store: Store) {
    this.#store = store;
  }

  listenTo(keys: readonly StoredKey[]): void {
    const before = this.#listening;
    this.#listening = new Map();
    for (const [table, key] of this.stopped ? [] : keys) {
      const name = JSON.stringify([table.name, ...key]);
      // A newly watched key may have been written between its read and now, so that counts as a write.
      this.#rung ||= !before.has(name);
      this.#listening.set(name, before.get(name) ?? this.#store.listen(table, key, () => this.#ring()));
    }
    for (const [name, stop] of before) if (!this.#listening.has(name)) stop();
  }

  /** Waits for a write, for at most this long, and says whether one came. Being stopped counts as one. */
  async wait(ms: number): Promise<boolean> {
    if (!this.#rung) await this.#sleep(ms, true);
    return this.#rung || this.stopped;
  }

  /** Call before reading the keys again. */
  reset(): void {
    this.#rung = false;
  }

  /** Waits this long, whatever is written. */
  pause(ms: number): Promise<void> {
    return this.#sleep(ms, false);
  }

  stop(): void {
    this.stopped = true;
    this.listenTo([]);
    this.#wake?.();
  }

  #ring(): void {
    this.#rung = true;
    if (this.#wakesOnWrite) this.#wake?.();
  }

  async #sleep(ms: number, wakesOnWrite: boolean): Promise<void> {
    if (this.stopped) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, Math.max(0, ms));
    this.#wake = resolve;
    this.#wakesOnWrite = wakesOnWrite;
    await promise;
    clearTimeout(timer);
  }
}
