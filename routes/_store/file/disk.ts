// A database's files on their disk: who may read them, and how large they are.
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The database and its backups hold pupils' names and PINs. */
export const OWNER_ONLY = { file: 0o600, folder: 0o700 };
/** Marks a folder that all users share, such as `/tmp`. */
const STICKY = 0o1000;
const DEFAULT_FOLDER = ".data";
/** The database itself, the log of its latest writes, and that log's index. */
const PARTS = ["", "-wal", "-shm"];

/** Makes the database's file if there is none, and keeps other users out of it and all that lies beside it. */
export function makePrivate(path: string): void {
  const folder = dirname(path), name = basename(path);
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  // SQLite gives its log and index the mode of this file.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: OWNER_ONLY.file });
  const isOurs = (other: string): boolean => other === name || other.startsWith(`${name}-`);
  const names = readdirSync(folder);
  for (const own of names.filter(isOurs)) restrict(join(folder, own));
  // A folder that holds other files too, such as a home folder, keeps its permissions.
  if (basename(folder) === DEFAULT_FOLDER || names.every(isOurs)) restrict(folder);
}

/** Takes away every right but the owner's. Only the owner can, so what belongs to another user stays as they set it. */
function restrict(path: string): void {
  try {
    const { mode } = statSync(path);
    if (!(mode & STICKY)) chmodSync(path, mode & OWNER_ONLY.folder);
  } catch {
    // It is another user's, it is on a disk that has no rights, or it has just gone.
  }
}

/** The bytes that a database takes on its disk. */
export function sizeOnDisk(path: string): number {
  return partsOf(path).reduce((sum, part) => sum + statSync(path + part).size, 0);
}

/** When a database was last written; undefined if there is none. */
export function lastWritten(path: string): number | undefined {
  return existsSync(path) ? Math.max(...partsOf(path).map((part) => statSync(path + part).mtimeMs)) : undefined;
}

/** Renames a damaged database, and gives its new path. */
export function setAside(path: string): string {
  const aside = `${path}-damaged-${new Date().toISOString().replaceAll(":", "")}`;
  for (const part of partsOf(path)) renameSync(path + part, aside + part);
  return aside;
}

function partsOf(path: string): string[] {
  return PARTS.filter((part) => existsSync(path + part));
}
