// A deadline does not cancel a remote call: Deno's client sends it again four times a second until it is answered.
// So calls are counted until they really end, and a database that has stopped answering is sent no more.
import { callDatabase } from "./calls.ts";

/** A file takes one call at a time, so more would only wait. A remote database takes many side by side. */
export const BUSY_CALLS = { file: 24, remote: 400 };
/** A database that has calls in hand, and answers none for this long, has hung. */
export const HUNG_MS = 500;
/** While it hangs, new calls are held back once this many are unanswered. */
export const MAX_HUNG_CALLS = 4;

/** The calls that one process has sent to its database. */
export class Traffic {
  readonly #busyCalls: number;
  readonly #deadlineMs: number;
  /** Calls that someone is waiting for. */
  #awaited = 0;
  /** Calls that were sent and have not ended, those that were abandoned at their deadline included. */
  #unanswered = 0;
  #answeredAt = 0;
  #sentAt = 0;
  /** Sends each call that is being held back. */
  readonly #held = new Set<() => void>();

  constructor(busyCalls: number, deadlineMs: number) {
    this.#busyCalls = busyCalls;
    this.#deadlineMs = deadlineMs;
  }

  /** Whether the database has as many calls in hand as it can use. One that hangs is not busy, but broken. */
  get isBusy(): boolean {
    return this.#awaited >= this.#busyCalls && performance.now() - this.#answeredAt < HUNG_MS;
  }

  /** Makes a call within the deadline. One that is still held back at its deadline is never sent. */
  async call<T>(call: () => Promise<T>): Promise<T> {
    let release: (() => void) | undefined;
    const attempt = (): Promise<T> =>
      this.#maySend() ? this.#send(call) : new Promise<void>((resolve) => this.#held.add(release = resolve))
        .then(() => this.#send(call));
    this.#awaited++;
    try {
      return await callDatabase(attempt, this.#deadlineMs);
    } finally {
      this.#awaited--;
      if (release) this.#held.delete(release);
    }
  }

  #maySend(): boolean {
    const now = performance.now(), silentMs = now - this.#answeredAt;
    if (this.#unanswered < MAX_HUNG_CALLS || silentMs < HUNG_MS) return true;
    // The unanswered calls may be stuck on a dead connection, so a new one is tried, less and less often.
    return now - this.#sentAt > Math.max(this.#deadlineMs, silentMs / 4);
  }

  async #send<T>(call: () => Promise<T>): Promise<T> {
    this.#sentAt = performance.now();
    if (this.#unanswered++ === 0) this.#answeredAt = this.#sentAt;
    try {
      return await call();
    } finally {
      this.#unanswered--;
      this.#answeredAt = performance.now();
      for (const release of this.#held) release();
      this.#held.clear();
    }
  }
}
