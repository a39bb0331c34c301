import { createHash } from "node:crypto";
import * as v from "valibot";
import {
  BackupEntry,
  BackupError,
  decodeLine,
  encodeLine,
  FORMAT,
  FORMAT_VERSION,
  Header,
  readLines,
  Trailer,
} from "./format.ts";
import { commit, ENTRIES_PER_WRITE, readBatches } from "../batches.ts";
import { lifetimeMs } from "../table.ts";

export interface Counts {
  copied: number;
  /** In a backup, entries that are not Recess's; in a restore, those that have expired since. */
  skipped: number;
}

/**
 * Streams every entry through `write`, a batch of lines at a time. Expired ones are included, since the clock may be
 * wrong.
 */
export async function writeBackup(kv: Deno.Kv, now: number, write: (text: string) => Promise<void>): Promise<Counts> {
  const counts = { copied: 0, skipped: 0 };
  const hash = createHash("sha256");
  await write(`${encodeLine({ format: FORMAT, version: FORMAT_VERSION, createdAt: new Date(now).toISOString() })}\n`);
  for await (const batch of readBatches(kv)) {
    const entries = batch.map(({ key, value }) => ({ key, value })).filter((entry) => v.is(BackupEntry, entry));
    const lines = entries.map((entry) => `${encodeLine(entry)}\n`).join("");
    counts.skipped += batch.length - entries.length;
    counts.copied += entries.length;
    hash.update(lines);
    await write(lines);
  }
  await write(`${encodeLine({ entries: counts.copied, sha256: hash.digest("hex") })}\n`);
  return counts;
}

/** A backup's entries. It throws a `BackupError` at the first fault, which may come after the last entry. */
export async function* readBackup(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<BackupEntry> {
  const hash = createHash("sha256");
  let entries = 0;
  let stage: "header" | "entries" | "ended" = "header";
  for await (const [line, number] of readLines(bytes)) {
    const record = decodeLine(line);
    if (stage === "header") {
      if (!v.is(Header, record)) {
        throw new BackupError(`line ${number} is not the header that "deno task backup" writes`);
      }
      if (record.version !== FORMAT_VERSION) {
        throw new BackupError(
          `it has format ${record.version}, and this release reads ${FORMAT_VERSION}, so update Recess`,
        );
      }
      stage = "entries";
    } else if (stage === "ended") throw new BackupError(`line ${number} comes after its closing line`);
    else if (v.is(BackupEntry, record)) {
      hash.update(`${line}\n`);
      entries++;
      yield record;
    } else if (!v.is(Trailer, record)) throw new BackupError(`line ${number} is damaged`);
    else if (record.entries !== entries) {
      throw new BackupError(`it should hold ${record.entries} entries, and holds ${entries}`);
    } else if (record.sha256 !== hash.digest("hex")) {
      throw new BackupError("its checksum is wrong, so it has been altered");
    } else stage = "ended";
  }
  if (stage !== "ended") {
    throw new BackupError(stage === "header" ? "the file is empty" : "the file has been cut short");
  }
}

/** Writes entries, each with the expiry that it had. Given a clock, it skips the expired and has the rest deleted on time. */
export async function restoreEntries(
  kv: Deno.Kv,
  entries: AsyncIterable<BackupEntry>,
  now?: () => number,
): Promise<Counts> {
  const counts = { copied: 0, skipped: 0 };
  const batch: BackupEntry[] = [];
  const flush = (): Promise<void> =>
    commit(
      kv,
      batch.splice(0),
      (atomic, { key, value }) => atomic.set(key, value, now && { expireIn: lifetimeMs(value.expiresAt, now()) }),
    ).catch((error) => {
      throw /value too large/i.test(error.message) ? new BackupError("an entry is larger than Deno KV allows") : error;
    });
  for await (const entry of entries) {
    if (now && entry.value.expiresAt <= now()) counts.skipped++;
    else {
      counts.copied++;
      if (batch.push(entry) === ENTRIES_PER_WRITE) await flush();
    }
  }
  await flush();
  return counts;
}
