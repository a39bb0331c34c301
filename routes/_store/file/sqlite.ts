// Deno KV keeps a database that is a file in SQLite. These do what its own interface cannot.
// Nothing else in a server may open that file: closing it would release SQLite's locks.
import { Buffer } from "node:buffer";
import * as sqlite from "node:sqlite";
import { CALL_DEADLINE_MS } from "../calls.ts";
import { OWN } from "../own_keys.ts";

/** More pages than a file can have, which makes the copy one step. */
const ALL_PAGES = 2 ** 31 - 1;
/** The most free pages that one row of zeros takes up. */
const FILLER_PAGES = 256;
/** How Deno KV encodes the start of the store's own keys. */
const OWN_PREFIX = Buffer.from(`\x02${OWN}\0`);

/** Whether the system or SQLite found no room to write. */
export function isDiskFull(error: unknown): boolean {
  return /ENOSPC|EDQUOT|no space left|not enough space|quota exceeded|disk is full/i.test(String(error));
}

export function isDamage(error: unknown): boolean {
  return /is not a database|is malformed|malformed database|unsupported file format/i.test(String(error));
}

function isLocked(error: unknown): boolean {
  return String(error).includes("database is locked");
}

function connect(path: string): { db: sqlite.DatabaseSync } & Disposable {
  const db = new sqlite.DatabaseSync(path);
  db.exec(`PRAGMA busy_timeout = ${CALL_DEADLINE_MS}`);
  return { db, [Symbol.dispose]: () => db.close() };
}

function hasEntries(db: sqlite.DatabaseSync): boolean {
  return !!db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'kv'").get() &&
    !!db.prepare("SELECT 1 FROM kv LIMIT 1").get();
}

/** Whether the file holds no entry at all, not even one of the store's own. */
export function isBlank(path: string): boolean {
  using file = connect(path);
  return !hasEntries(file.db);
}

/** Takes away the deadlines at which Deno KV itself would delete entries, as it does on opening whatever the date. */
export function clearDeadlines(path: string): void {
  using file = connect(path);
  if (hasEntries(file.db)) file.db.exec("UPDATE kv SET expiration_ms = -1 WHERE expiration_ms >= 0");
}

/**
 * Rewrites the file and empties its log, so that neither holds anything that was deleted. It throws at any damage.
 * `VACUUM` would do the same, but Deno allows it only to a program that has every permission.
 */
export function scrub(path: string): void {
  using file = connect(path);
  const { db } = file;
  if (!hasEntries(db)) return;
  // With `secure_delete`, a page is zeroed as it is freed. So every page is first put to use, and then freed.
  db.exec("PRAGMA secure_delete = ON; BEGIN IMMEDIATE; CREATE TABLE filler (zeros BLOB)");
  const freePages = db.prepare("PRAGMA freelist_count");
  const fill = db.prepare("INSERT INTO filler SELECT zeroblob(page_size * ?) FROM pragma_page_size");
  for (let free; (free = Number(freePages.get()!.freelist_count)) > 0;) fill.run(BigInt(Math.min(free, FILLER_PAGES)));
  db.exec(`
    DROP TABLE filler;
    CREATE TEMP TABLE entries AS SELECT * FROM kv;
    DELETE FROM kv;
    INSERT INTO kv SELECT * FROM entries;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE)`);
}

/** What a restore would replace. A connection holds a lock even while it is idle, so a running site is noticed. */
export function inspect(path: string): "in use" | "damaged" | "empty" | "holds data" {
  try {
    using file = connect(path);
    const { db } = file;
    db.exec("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    if (db.prepare("PRAGMA quick_check(1)").get()!.quick_check !== "ok") return "damaged";
    const query = "SELECT 1 FROM kv WHERE substr(k, 1, ?) != ? LIMIT 1";
    return hasEntries(db) && db.prepare(query).get(OWN_PREFIX.length, OWN_PREFIX) ? "holds data" : "empty";
  } catch (error) {
    if (isLocked(error)) return "in use";
    if (isDamage(error)) return "damaged";
    throw error;
  }
}

/** Replaces what `to` holds by what `from` does, all at once or not at all. */
export async function overwrite(from: string, to: string): Promise<void> {
  using source = connect(from);
  source.db.prepare("SELECT 1 FROM kv"); // throws for a file that has been emptied
  await sqlite.backup(source.db, to, { rate: ALL_PAGES });
}
