import { createReadStream } from "node:fs";
import { SetupError } from "../_shell/settings.ts";
import { readBackup } from "../_store/backup/entries.ts";
import { causeOf } from "../_store/calls.ts";
import { isDiskFull } from "../_store/files.ts";
import { isFile } from "../_store/open.ts";
import { restoreDatabase } from "../_store/backup/restore.ts";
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
  await checkFile(path);
  const { copied, skipped } = await restoreDatabase(database, entriesOf(path), force).catch((error) => {
    throw error instanceof SetupError ? error : restoreFailure(database, error);
  });
  console.log(`Entries restored: ${copied}.${skipped > 0 ? ` Expired since the backup: ${skipped}.` : ""}`);
}

async function* entriesOf(path: string): ReturnType<typeof readBackup> {
  yield* readBackup(createReadStream(path));
}

/** The whole file is checked before anything is written. */
async function checkFile(path: string): Promise<void> {
  try {
    if (!(await Deno.stat(path)).isFile) throw new SetupError(`${path} is not a file: name a backup.`);
    for await (const _ of entriesOf(path));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (error instanceof Deno.errors.NotFound) throw new SetupError(`There is no file at ${path}: name a backup.`);
    throw new SetupError(`${path} cannot be used (${causeOf(error as Error)}): check the path and your rights to it.`);
  }
}

function restoreFailure(database: string | undefined, error: Error): SetupError {
  if (!isFile(database)) {
    return new SetupError(
      `The database failed part-way (${causeOf(error)}), and the site will not start until the restore is finished: ` +
        "run the same command again once it answers.",
    );
  }
  return new SetupError(
    isDiskFull(error)
      ? `The disk that holds ${database} is full, and nothing was changed: make room there, and restore again.`
      : `The restore failed (${causeOf(error)}), and nothing was changed: mend that, and restore again.`,
  );
}
