// One atomic write. A remote client whose reply is lost sends the write again, and is then told that its checks failed,
// although it happened. So a remote write carries a receipt, which says which of the two it was.
import { KEYS_PER_READ } from "./calls.ts";
import { RECEIPTS_KEY } from "./own_keys.ts";
import { type Envelope, lifetimeMs } from "./table.ts";
import type { Traffic } from "./traffic.ts";

const RECEIPT_MS = 3_600_000;

export interface Commit {
  checks: Deno.AtomicCheck[];
  /** A write with no envelope is a deletion. */
  writes: { key: Deno.KvKey; envelope?: Envelope }[];
}

/** Given the time, the database is told to delete each value at its deadline. A file is swept instead. */
function atomicOf(kv: Deno.Kv, { checks, writes }: Commit, now?: number): Deno.AtomicOperation {
  const atomic = kv.atomic().check(...checks);
  for (const { key, envelope } of writes) {
    if (!envelope) atomic.delete(key);
    else atomic.set(key, envelope, now === undefined ? {} : { expireIn: lifetimeMs(envelope.expiresAt, now) });
  }
  return atomic;
}

/** Gives the write's versionstamp, or null if a check failed and nothing was written. */
export async function commitLocal(
  kv: Deno.Kv,
  traffic: Traffic,
  commit: Commit,
): Promise<string | null> {
  const result = await traffic.call(() => atomicOf(kv, commit).commit());
  return result.ok ? result.versionstamp : null;
}

/** The same, for a database whose reply can be lost. */
export async function commitRemote(kv: Deno.Kv, traffic: Traffic, commit: Commit, now: number): Promise<string | null> {
  const key = [...RECEIPTS_KEY, crypto.randomUUID()];
  // Checking the receipt stops a write that reads nothing from happening twice, over somebody's newer one.
  const checks = commit.checks.length < KEYS_PER_READ ? [...commit.checks, { key, versionstamp: null }] : commit.checks;
  const result = await traffic.call(() =>
    atomicOf(kv, { ...commit, checks }, now).set(key, true, { expireIn: RECEIPT_MS }).commit()
  );
  return result.ok ? result.versionstamp : (await traffic.call(() => kv.get(key))).versionstamp;
}
