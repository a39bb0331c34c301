// A remote database offers no snapshot. But entries that are written together share an owner, the first part of their
// keys: a player, a class, a match or a replay. So a copy is consistent if each owner's entries are from one moment.
import { createHash } from "node:crypto";
import { commit, deleteBatch, ENTRIES_PER_READ, ENTRIES_PER_WRITE, readBatches, type Stored } from "../batches.ts";
import { inGroups, StoreError } from "../calls.ts";
import { type Key, openEnvelope, TABLES } from "../table.ts";

/** How often an owner's entries are read in the hope of two readings that agree. */
const MAX_READINGS = 50;

/** For each owner, a hash of their entries' keys and versionstamps. */
type Hashes = Map<unknown, string>;

/** Fills `copy` from `kv`, reads `kv` through again, and copies afresh each owner who was written meanwhile. */
export async function copyRemote(kv: Deno.Kv, copy: Deno.Kv): Promise<void> {
  const copied: Hashes = new Map(), after: Hashes = new Map();
  for await (const batch of readBatches(kv, ENTRIES_PER_READ.remote)) {
    addHashes(copied, batch);
    await write(copy, batch);
  }
  for await (const batch of readBatches(kv, ENTRIES_PER_READ.remote)) addHashes(after, batch);

  const owners = [...copied.keys(), ...after.keys()].filter((owner) => typeof owner === "string");
  const stale = new Set(owners.filter((owner) => copied.get(owner) !== after.get(owner)));
  // A Set's loop reaches what is added to it on the way.
  for (const owner of stale) {
    const [old, fresh] = await Promise.all([readOwner(copy, owner), readSettled(kv, owner)]);
    for (const group of inGroups(old, ENTRIES_PER_WRITE)) await deleteBatch(copy, group);
    await write(copy, fresh);
    const [before, now] = [old, fresh].map((entries) => new Set(entries.flatMap(referredTo))) as [
      Set<string>,
      Set<string>,
    ];
    for (const other of now.symmetricDifference(before)) stale.add(other);
  }
}

async function readSettled(kv: Deno.Kv, owner: string): Promise<Stored[]> {
  let last: string | undefined;
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const entries = await readOwner(kv, owner);
    const hash = addHashes(new Map(), entries).get(owner) ?? "";
    if (hash === last) return entries;
    last = hash;
  }
  throw new StoreError("a class or game was written without a pause, so no whole copy of it could be made");
}

/** An owner's entries in every table that a feature has defined. */
async function readOwner(kv: Deno.Kv, owner: string): Promise<Stored[]> {
  const tables = [...TABLES.keys()].map((name) =>
    // `true` sorts after every other key part.
    Array.fromAsync(readBatches(kv, ENTRIES_PER_READ.remote, { start: [name, owner], end: [name, owner, true] }))
  );
  return (await Promise.all(tables)).flat(2);
}

function addHashes(hashes: Hashes, entries: Stored[]): Hashes {
  for (const { key, versionstamp } of entries) {
    const parts = [hashes.get(key[1]), key.map(String), versionstamp];
    hashes.set(key[1], createHash("sha256").update(JSON.stringify(parts)).digest("base64"));
  }
  return hashes;
}

function referredTo({ key: [name, ...key], value: stored }: Stored): string[] {
  const table = TABLES.get(name as string)!;
  const value = table.refersTo && openEnvelope(table, key as Key, stored, 0).value;
  return value === undefined ? [] : table.refersTo!(value);
}

async function write(copy: Deno.Kv, entries: Stored[]): Promise<void> {
  for (const group of inGroups(entries, ENTRIES_PER_WRITE)) {
    await commit(copy, group, (atomic, { key, value }) => atomic.set(key, value));
  }
}
