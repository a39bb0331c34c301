/** The database failed or did not answer. A write that fails so may still have happened, or may happen later. */
export class StoreError extends Error {
  override name = "StoreError";
}

/** The first line of what the system or the database said, for a sentence to the host. */
export function causeOf({ message }: Error): string {
  return message.split("\n")[0]!;
}

/** The remote client retries for ever, so every call gets a deadline. */
export const CALL_DEADLINE_MS = 5000;
/** The most keys that Deno KV reads in one call, and that a self-hosted server checks in one write. */
export const KEYS_PER_READ = 10;
export const MAX_ATTEMPTS = 40;
const MAX_PAUSE_MS = 120;

/** Waits a random time that grows with each attempt, so that competing writers stop colliding. */
export function backOff(attempt: number): Promise<void> {
  return new Promise((done) => setTimeout(done, Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS)));
}

/** Makes one database call, within the deadline, and again while another process holds the file's lock. */
export async function callDatabase<T>(call: () => Promise<T>, deadlineMs: number = CALL_DEADLINE_MS): Promise<T> {
  for (let attempt = 1;; attempt++) {
    // Not `p-timeout`, which holds each result until a full collection: under load, that is 50 MB of entries.
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => late.reject(new Error(`no answer within ${deadlineMs} ms`)), deadlineMs);
    try {
      return await Promise.race([call(), late.promise]);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      if (!message.includes("database is locked") || attempt === MAX_ATTEMPTS) {
        throw new StoreError(message, { cause: error });
      }
    } finally {
      clearTimeout(timer);
    }
    await backOff(attempt);
  }
}

export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => items.slice(index * size, (index + 1) * size),
  );
}
