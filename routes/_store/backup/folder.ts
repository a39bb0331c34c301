// The folder of daily backups.
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** How many daily backups are kept. Those of dates that are not confirmed yet come on top, up to `most` in all. */
export const DAILY_BACKUPS = { least: 14, most: 28 };
const DAILY_NAME = /^recess-\d{4}-\d\d-\d\d\.jsonl$/;

/** By the machine's own calendar, so that a day's backup is taken in its night. Names sort by their dates. */
export function dailyName(time: number): string {
  return `recess-${new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)}.jsonl`;
}

/** The names of the daily backups, the oldest first. */
export function dailyBackups(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => DAILY_NAME.test(name)).sort();
  } catch {
    return [];
  }
}

/** The newest one's path. One that is dated in the future was taken under a wrong clock, so it comes last. */
export function newestBackup(folder: string | undefined): string | undefined {
  const names = folder ? dailyBackups(folder) : [];
  const name = names.findLast((name) => name <= dailyName(Date.now())) ?? names.at(-1);
  return name && join(folder!, name);
}
