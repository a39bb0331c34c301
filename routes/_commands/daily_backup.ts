import { mkdirSync, readdirSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../_shell/settings.ts";
import { DAILY_BACKUPS, dailyBackups, dailyName } from "../_store/backup/folder.ts";
import { causeOf } from "../_store/calls.ts";
import type { Clock } from "../_store/file/clock.ts";
import { OWNER_ONLY } from "../_store/file/disk.ts";
import { DAY_MS } from "../_store/table.ts";
import { saveBackup } from "./backup_file.ts";

/** What a backup leaves when the server is killed during it. */
const LEFTOVER_NAME = /^recess-\d{4}-\d\d-\d\d\.jsonl\.partial-/;
/** A header and a closing line are shorter than this, and with an entry between them longer. */
const EMPTY_BACKUP_BYTES = 200;

type Dates = Pick<Clock, "confirmed" | "latest">;

export function prepareBackups(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  } catch (error) {
    const cause = causeOf(error as Error);
    throw new SetupError(`RECESS_BACKUPS cannot be used (${cause}): set it to a folder that you may write.`);
  }
}

/** Takes today's backup, unless one that holds something is there. Older ones go only once it is whole. */
export async function backUpDaily(
  database: string | undefined,
  folder: string,
  now: number,
  dates: Dates = { confirmed: now, latest: now },
): Promise<void> {
  const today = dailyName(now);
  if ((statSync(join(folder, today), { throwIfNoEntry: false })?.size ?? 0) > EMPTY_BACKUP_BYTES) return;
  const remove = (names: string[]): Promise<unknown> =>
    Promise.all(names.map((name) => rm(join(folder, name), { recursive: true, force: true })));
  prepareBackups(folder);
  // A partial backup from today may still be being written by another process.
  await remove(readdirSync(folder).filter((name) => LEFTOVER_NAME.test(name) && !name.startsWith(today)));
  await saveBackup(database, join(folder, today));
  await remove(outdated(dailyBackups(folder), now, dates));
}

/** A backup pushes out an older one only once its date is confirmed, so a wrong date costs none. */
function outdated(names: string[], now: number, { confirmed, latest }: Dates): string[] {
  const [lastConfirmed, lastPossible] = [dailyName(confirmed + DAY_MS), dailyName(Math.max(latest, now))];
  // Backups that are dated in the future were taken under a wrong clock, and count as the oldest.
  const misdated = names.filter((name) => name > lastPossible), rest = names.filter((name) => name <= lastPossible);
  return [
    ...[...misdated, ...rest.filter((name) => name <= lastConfirmed)].slice(0, -DAILY_BACKUPS.least),
    ...[...misdated, ...rest].slice(0, -DAILY_BACKUPS.most),
  ];
}
