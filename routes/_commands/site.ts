import { existsSync } from "node:fs";
import { gameIdsOf } from "../_shell/feature.ts";
import { readSettings, type Settings, SetupError } from "../_shell/settings.ts";
import { refuseIfLost } from "../_store/file/loss.ts";
import { migrate } from "../_store/migrations.ts";
import { type Database, isFile, openDatabase, type OpenOptions } from "../_store/open.ts";
import type { Store } from "../_store/store.ts";
import { FEATURES } from "../app.ts";

/** This process's settings, for the games that `app.ts` lists. */
export function siteSettings(overrides: Record<string, string> = {}): Settings {
  return readSettings({ ...Deno.env.toObject(), ...overrides }, gameIdsOf(FEATURES));
}

/** Where the site's database is, for a command that must not make an empty one in the wrong place. */
export function existingDatabase(): string | undefined {
  const { database, backups } = siteSettings();
  if (isFile(database) && !existsSync(database)) {
    refuseIfLost(database, backups);
    throw new SetupError(`There is no database at ${database}: set RECESS_DB as it is set for the site.`);
  }
  return database;
}

export function openExisting(options: OpenOptions = {}): Promise<Database> {
  return openDatabase(existingDatabase(), { backups: siteSettings().backups, ...options });
}

/** Opens the site's database for a command, with its data in today's format. */
export async function withStore(work: (store: Store) => Promise<void>): Promise<void> {
  using database = await openExisting();
  await migrate(database.store, FEATURES);
  await work(database.store);
}
