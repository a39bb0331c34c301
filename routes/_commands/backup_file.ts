import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { SetupError } from "../_shell/settings.ts";
import type { Counts } from "../_store/backup/entries.ts";
import { copyRemote } from "../_store/backup/remote_copy.ts";
import { causeOf, StoreError } from "../_store/calls.ts";
import { isDamage, isDiskFull } from "../_store/file/sqlite.ts";
import { isFile, openDatabase, openUnguarded } from "../_store/open.ts";
import { scan } from "../_store/scans.ts";

/** Writes a backup of the database to `path`. An earlier file of that name is replaced only by a whole one. */
export async function saveBackup(database: string | undefined, path: string): Promise<Counts> {
  let folder: string | undefined;
  try {
    folder = await Deno.makeTempDir({ dir: dirname(path), prefix: `${basename(path)}.partial-` });
    const [snapshot, partial] = [join(folder, "db"), join(folder, "backup")];
    const file = isFile(database) ? database : undefined;
    if (!file) await copyRemoteTo(database, snapshot);
    const counts = await scan("writeBackupFile", file, snapshot, partial);
    await Deno.rename(partial, path);
    return counts;
  } catch (error) {
    throw error instanceof SetupError
      ? error
      : new SetupError(`No backup was made: ${whyFailed(path, error as Error)}.`);
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

async function copyRemoteTo(url: string | undefined, path: string): Promise<void> {
  using database = await openDatabase(url), copy = await openUnguarded(path);
  await copyRemote(database.kv, copy);
}

function whyFailed(path: string, error: Error): string {
  if (isDiskFull(error)) return `the disk that holds ${dirname(path)} is full, so make room there or use another`;
  if (error instanceof Deno.errors.IsADirectory) return `${path} is a folder, so name a file in it`;
  if (error instanceof Deno.errors.NotFound && !existsSync(dirname(path))) {
    return `there is no folder ${dirname(path)}, so make it first or use another`;
  }
  const cause = causeOf(error);
  if (isDamage(error)) return `the database is damaged (${cause}), so restore an earlier backup`;
  if (cause.includes("no such table")) return "the database has been emptied, so restore an earlier backup";
  return error instanceof StoreError || "code" in error && error.code === "ERR_SQLITE_ERROR"
    ? `the database failed part-way (${cause}), so try again`
    : `${path} cannot be used (${cause}), so check the path and your rights to it`;
}
