// SQLite makes a missing file afresh, and goes on writing to a deleted one. Either would lose data in silence.
import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { SetupError } from "../../_shell/settings.ts";
import { newestBackup } from "../backup/folder.ts";
import { OWNER_ONLY } from "./disk.ts";
import { isBlank } from "./sqlite.ts";

const markPath = (path: string): string => `${path}-used`;
/** Format version 2 noted the day of a database's last use in this file. */
export const dayNotePath = (path: string): string => `${path}-clock`;

/** Writes a marker file beside the database, so that its loss can be told from a first start. */
export function markUsed(path: string): void {
  const text = "Recess has used the database beside this file, and will not start with an empty one in its place.\n";
  if (!existsSync(markPath(path))) writeFileSync(markPath(path), text, { mode: OWNER_ONLY.file });
  rmSync(dayNotePath(path), { force: true });
}

/** Refuses a database that has been used, and is now missing or empty. */
export function refuseIfLost(path: string, backups: string | undefined): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  const signs = [markPath(path), dayNotePath(path)].filter(existsSync);
  if (newestBackup(backups)) signs.push(backups!);
  if (size ? !existsSync(markPath(path)) || !isBlank(path) : signs.length === 0) return;
  throw new SetupError(
    `The database ${path} has been ${size === undefined ? "deleted" : "emptied"}: ${howToRestore(backups)}. ` +
      `To start with no data instead, move away ${signs.join(" and ")}.`,
  );
}

/** Gives a function that throws once the open database is no longer the one at `path`. */
export function watchForLoss(path: string, backups: string | undefined): () => void {
  const identify = (): string => {
    const [file, log] = [path, `${path}-wal`].map((part) => statSync(part, { throwIfNoEntry: false }));
    return `${file?.size ? file.ino : "none"} ${log?.ino}`;
  };
  const opened = identify();
  let loss: SetupError | undefined;
  return () => {
    if (!loss && identify() === opened) return;
    throw loss ??= new SetupError(
      `The database ${path} was deleted, emptied or replaced while in use: ${howToRestore(backups)}.`,
    );
  };
}

export function howToRestore(backups: string | undefined): string {
  const newest = newestBackup(backups);
  return newest
    ? `restore the newest backup with "deno task restore ${newest}"`
    : 'no daily backup was found, so restore one of your own with "deno task restore FILE"';
}
