// Replacing a database by a backup, so that a failure part-way is never served as if it were whole.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../_shell/settings.ts";
import { type Counts, restoreEntries } from "./entries.ts";
import type { BackupEntry } from "./format.ts";
import { deleteBatch, readBatches } from "../batches.ts";
import { callDatabase } from "../calls.ts";
import { copyDatabaseFile, OWNER_ONLY_FOLDER } from "../files.ts";
import { checkReadable, connect, isFile, openCopy } from "../open.ts";
import { DONE_KEY, RESTORING_KEY } from "../own_keys.ts";

type Entries = AsyncIterable<BackupEntry>;

/** Fills the database at `location`. Unless `force` is set, it must be empty or left by an unfinished restore. */
export async function restoreDatabase(location: string | undefined, entries: Entries, force: boolean): Promise<Counts> {
  const connection = await connect(location);
  using kv = connection.kv;
  if (!force && connection.whole) {
    if (isFile(location)) await checkReadable(kv, location);
    if (!(await readBatches(kv).next()).done) {
      throw new SetupError(
        "The database is not empty: point RECESS_DB at a new one, or add --force to replace it all.",
      );
    }
  }
  return await (isFile(location) ? replaceFile(location, entries) : replaceRemote(kv, entries));
}

/** The new data is built beside the old, and takes its place in one transaction. */
async function replaceFile(path: string, entries: Entries): Promise<Counts> {
  const folder = `${path}-restoring`, staged = join(folder, "db");
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  tidy();
  try {
    mkdirSync(folder, OWNER_ONLY_FOLDER);
    using copy = await openCopy(staged);
    const counts = await restoreEntries(copy, entries, Date.now);
    await copyDatabaseFile(staged, path);
    return counts;
  } finally {
    tidy();
  }
}

/** No transaction is that large here, so a mark keeps the site from starting until the last entry is in. */
async function replaceRemote(kv: Deno.Kv, entries: Entries): Promise<Counts> {
  await callDatabase(() => kv.set(RESTORING_KEY, true));
  for await (const batch of readBatches(kv)) await deleteBatch(kv, batch);
  await deleteBatch(kv, await callDatabase(() => Array.fromAsync(kv.list({ prefix: DONE_KEY }))));
  const counts = await restoreEntries(kv, entries, Date.now);
  await callDatabase(() => kv.delete(RESTORING_KEY));
  return counts;
}
