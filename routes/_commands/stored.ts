import { LOCALES } from "../_locales/locale.ts";
import { profiles } from "../_shell/visitor/profiles.ts";
import { sizeOnDisk } from "../_store/file/disk.ts";
import { isFile } from "../_store/open.ts";
import { measureTables } from "../_store/usage.ts";
import { existingDatabase, openExisting } from "./site.ts";

export async function storedCommand(): Promise<void> {
  const database = existingDatabase();
  using opened = await openExisting();
  const tables = await measureTables(opened.kv);
  const { number } = LOCALES.en;
  const size = (bytes: number): string => `${number(Math.ceil(bytes / 1000))} kB`;
  const row = (name: string, entries: string, bytes: string): void =>
    console.log(`${name.padEnd(20)}${entries.padStart(10)}${bytes.padStart(14)}`);
  const total = { entries: 0, bytes: 0 };
  row("Table", "Entries", "Size");
  for (const [name, { entries, bytes }] of [...tables].sort(([, one], [, other]) => other.bytes - one.bytes)) {
    row(name, number(entries), size(bytes));
    total.entries += entries;
    total.bytes += bytes;
  }
  row("In all", number(total.entries), size(total.bytes));
  console.log(`\nPlayers: ${number(tables.get(profiles.name)?.entries ?? 0)}.`);
  if (isFile(database)) console.log(`${database} takes ${size(sizeOnDisk(database))} on its disk.`);
}
