import { createReadStream, statSync } from "node:fs";
import { SetupError } from "../_shell/settings.ts";
import { readBackup } from "../_store/backup/entries.ts";
import { restoreDatabase } from "../_store/backup/restore.ts";
import { causeOf } from "../_store/calls.ts";
import { isDiskFull } from "../_store/file/sqlite.ts";
import { saveBackup } from "./backup_file.ts";
import { callerPath } from "./paths.ts";
import { existingDatabase, siteSettings } from "./site.ts";

export async function backupCommand(file: string): Promise<void> {
  const path = callerPath(file), database = existingDatabase();
  if (path === database) throw new SetupError(`${path} is the database itself: name another file.`);
  const { copied, skipped } = await saveBackup(database, path);
  if (skipped > 0) console.error(`Entries left out, as damaged or not written by Recess: ${skipped}.`);
  console.log(`Entries copied to ${path}: ${copied}.`);
}

export async function restoreCommand(file: string, force: boolean): Promise<void> {
  const path = callerPath(file), { database } = siteSettings();
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new SetupError(`There is no file at ${path}: name a backup.`);
    if (!found.isFile()) throw new SetupError(`${path} is not a file: name a backup.`);
    const { copied, skipped, setAside } = await restoreDatabase(database, entriesOf(path), force);
    if (setAside) console.log(`The damaged database is now ${setAside}. It may hold names: delete it when you can.`);
    console.log(`Entries restored: ${copied}.${skipped > 0 ? ` Expired since the backup: ${skipped}.` : ""}`);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      isDiskFull(error)
        ? "The disk is full, and nothing was changed: make room there, and restore again."
        : `The restore failed (${causeOf(error as Error)}), and nothing was changed: mend that, and restore again.`,
    );
  }
}

/** The file is opened only once its entries are asked for. */
async function* entriesOf(path: string): ReturnType<typeof readBackup> {
  yield* readBackup(createReadStream(path));
}
