// Replacing a database by a backup. The whole backup is first read into a temporary database, so a fault in it changes
// nothing, and a failure part-way is never served as if it were whole.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../_shell/settings.ts";
import { deleteBatch, ENTRIES_PER_READ, readBatches } from "../batches.ts";
import { callDatabase, causeOf } from "../calls.ts";
import { newRecord, saveRecord } from "../file/clock.ts";
import { makePrivate, OWNER_ONLY, setAside } from "../file/disk.ts";
import { markUsed } from "../file/loss.ts";
import { inspect, overwrite } from "../file/sqlite.ts";
import { connectRemote, isFile, openUnguarded } from "../open.ts";
import { DONE_KEY, RESTORING_KEY } from "../own_keys.ts";
import { hasRunningServer, HEARTBEAT_LASTS_MS } from "../servers.ts";
import { type Counts, restoreEntries } from "./entries.ts";
import type { BackupEntry } from "./format.ts";

type Entries = AsyncIterable<BackupEntry>;

export interface Restored extends Counts {
  /** Where a damaged database was moved to. */
  setAside?: string;
}

const RUNNING = "The site is running, and would lose what is handed in meanwhile: stop it, and restore again";
const NOT_EMPTY = "The database is not empty: point RECESS_DB at a new one, or add --force to replace it all.";

/** Fills the database at `location`, which no site may be using. Unless `force` is set, it must hold no usable data. */
export function restoreDatabase(location: string | undefined, entries: Entries, force: boolean): Promise<Restored> {
  return isFile(location) ? replaceFile(location, entries, force) : replaceRemote(location, entries, force);
}

async function replaceFile(path: string, entries: Entries, force: boolean): Promise<Restored> {
  const check = (): ReturnType<typeof inspect> => {
    const state = existsSync(path) ? inspect(path) : "empty";
    if (state === "in use") throw new SetupError(`${RUNNING}.`);
    if (state === "holds data" && !force) throw new SetupError(NOT_EMPTY);
    return state;
  };
  check();
  using folder = scratchFolder(`${path}-restoring`);
  using copy = await openUnguarded(folder.file);
  // Nothing is left out as expired, and no date is confirmed, since this machine's may be wrong.
  const counts = await restoreEntries(copy, entries);
  await saveRecord(copy, newRecord(0, Date.now()));
  const aside = check() === "damaged" ? { setAside: setAside(path) } : {};
  makePrivate(path);
  await overwrite(folder.file, path);
  markUsed(path);
  return { ...counts, ...aside };
}

async function replaceRemote(url: string | undefined, entries: Entries, force: boolean): Promise<Restored> {
  using folder = scratchFolder(await Deno.makeTempDir());
  using copy = await openUnguarded(folder.file);
  await restoreEntries(copy, entries);
  const connection = await connectRemote(url);
  using kv = connection.kv;
  if (await hasRunningServer(kv)) {
    throw new SetupError(`${RUNNING}. One that was killed counts for ${HEARTBEAT_LASTS_MS / 60_000} minutes more.`);
  }
  if (!force && connection.whole && !(await readBatches(kv).next()).done) throw new SetupError(NOT_EMPTY);
  try {
    return await refill(kv, copy);
  } catch (error) {
    throw new SetupError(
      `The database failed part-way (${causeOf(error as Error)}), and the site will not start until the restore is ` +
        "finished: run the same command again once it answers.",
    );
  }
}

/** No transaction is large enough for this, so a mark keeps the site from starting until the last entry is in. */
async function refill(kv: Deno.Kv, copy: Deno.Kv): Promise<Counts> {
  await callDatabase(() => kv.set(RESTORING_KEY, true));
  for await (const batch of readBatches(kv, ENTRIES_PER_READ.remote)) await deleteBatch(kv, batch);
  await deleteBatch(kv, await callDatabase(() => Array.fromAsync(kv.list({ prefix: DONE_KEY }))));
  const counts = await restoreEntries(kv, entriesOf(copy), Date.now);
  await callDatabase(() => kv.delete(RESTORING_KEY));
  return counts;
}

async function* entriesOf(copy: Deno.Kv): Entries {
  for await (const batch of readBatches(copy)) yield* batch as unknown as BackupEntry[];
}

/** An empty private folder for one database file, which is removed with it. */
function scratchFolder(path: string): { file: string } & Disposable {
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  remove();
  mkdirSync(path, { recursive: true, mode: OWNER_ONLY.folder });
  return { file: join(path, "db"), [Symbol.dispose]: remove };
}
