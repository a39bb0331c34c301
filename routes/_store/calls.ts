import { withDeadline } from "./deadlines.ts";

/** The database failed or did not answer. Whatever was being done must not be reported as done. */
export class StoreError extends Error {
  override name = "StoreError";
}

/** The first line of what the system or the database said, for a sentence to the host. */
export function causeOf({ message }: Error): string {
  return message.split("\n")[0]!;
}

/** The remote client retries for ever, so every call gets a deadline. */
export const CALL_DEADLINE_MS = 5000;
/** The most that Deno KV reads in one call. */
export const KEYS_PER_READ = 10;
/** Present from the first write of a restore into a remote database until its last. */
export const RESTORING_KEY = ["restoring"];
export const MAX_ATTEMPTS = 40;
const MAX_PAUSE_MS = 120;

/** Waits a random time that grows with each attempt, so that rivals stop colliding. */
export function backOff(attempt: number): Promise<void> {
  return new Promise((done) => setTimeout(done, Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS)));
}

/** Makes one database call, within the deadline, and again while another process holds the file's lock. */
export async function callDatabase<T>(call: () => Promise<T>, deadlineMs: number = CALL_DEADLINE_MS): Promise<T> {
  for (let attempt = 1;; attempt++) {
    try {
      return await withDeadline(call(), deadlineMs);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      if (!message.includes("database is locked") || attempt === MAX_ATTEMPTS) {
        throw new StoreError(message, { cause: error });
      }
      await backOff(attempt);
    }
  }
}

/** Makes a real write that stores nothing. False if a restore is unfinished. */
export async function probe(kv: Deno.Kv, deadlineMs?: number): Promise<boolean> {
  const write = (): Promise<{ ok: boolean }> =>
    kv.atomic().check({ key: RESTORING_KEY, versionstamp: null }).delete(["health"]).commit();
  return (await callDatabase(write, deadlineMs)).ok;
}

export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => items.slice(index * size, (index + 1) * size),
  );
}
