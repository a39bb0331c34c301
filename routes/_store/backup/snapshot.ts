// A backup is written from a private copy of the database, so that it never holds half of what was being saved.
import { open } from "node:fs/promises";
import { OWNER_ONLY } from "../file/disk.ts";
import { clearDeadlines, overwrite } from "../file/sqlite.ts";
import { checkReadable, openUnguarded } from "../open.ts";
import { type Counts, writeBackup } from "./entries.ts";

/** Copies the file at `from`, which may be in use, as it stands at one moment, and opens the copy. */
export async function openSnapshot(from: string, to: string): Promise<Deno.Kv> {
  await overwrite(from, to);
  clearDeadlines(to);
  return await openUnguarded(to);
}

/** Writes a backup at `path`, by way of a copy at `snapshot`. Without a `file` to copy, the copy is there already. */
export async function writeBackupFile(file: string | undefined, snapshot: string, path: string): Promise<Counts> {
  using kv = await (file ? openSnapshot(file, snapshot) : openUnguarded(snapshot));
  if (file) await checkReadable(kv, file);
  const backup = await open(path, "w", OWNER_ONLY.file);
  try {
    const counts = await writeBackup(kv, Date.now(), (text) => backup.writeFile(text));
    await backup.sync();
    return counts;
  } finally {
    await backup.close();
  }
}
