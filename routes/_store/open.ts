import { isRemote, SetupError } from "../_shell/settings.ts";
import { readBatches } from "./batches.ts";
import { callDatabase, causeOf, StoreError } from "./calls.ts";
import { Clock, firstRecord, refuseAncient } from "./file/clock.ts";
import { makePrivate } from "./file/disk.ts";
import { howToRestore, markUsed, refuseIfLost, watchForLoss } from "./file/loss.ts";
import { clearDeadlines, isDamage, isDiskFull, scrub } from "./file/sqlite.ts";
import { probe } from "./own_keys.ts";
import { type FileGuards, Store } from "./store.ts";

/** The first Deno that writes values which earlier ones cannot read. */
const NEWER_VALUES = "2.8";

export interface Database extends Disposable {
  kv: Deno.Kv;
  store: Store;
  /** Only for a database that is a file. */
  file?: FileGuards;
}

export interface OpenOptions {
  /** The folder of daily backups, so that a message about a lost database can name the newest. */
  backups?: string | undefined;
  /** Rewrites a file first, so that nothing that was deleted remains in it. */
  scrub?: boolean;
  /** The host has said that the date is right. */
  acceptClock?: boolean;
  now?: () => number;
}

/** Opens a file or a KV Connect URL or, with no location, the database that Deno Deploy attached. */
export async function openDatabase(location: string | undefined, options: OpenOptions = {}): Promise<Database> {
  if (isFile(location)) return await openFile(location, options);
  const { kv, whole } = await connectRemote(location);
  if (whole) return { kv, store: new Store(kv, Date.now, { remote: true }), [Symbol.dispose]: () => kv.close() };
  kv.close();
  throw new SetupError(
    'A restore did not finish, so the database holds only part of a backup: run "deno task restore FILE" again.',
  );
}

/** Connects to a remote database, whatever it holds. `whole` is false after a restore that did not finish. */
export async function connectRemote(url: string | undefined): Promise<{ kv: Deno.Kv; whole: boolean }> {
  if (url === undefined) refuseMemory();
  let kv: Deno.Kv | undefined;
  try {
    kv = await callDatabase(() => Deno.openKv(url));
    // It is not contacted until it is used.
    return { kv, whole: (await callDatabase(() => probe(kv!))).ok };
  } catch (error) {
    kv?.close();
    const cause = causeOf(error as Error);
    throw new SetupError(
      url === undefined
        ? `The database that is attached to this app cannot be reached (${cause}): start again once it answers.`
        : `The database at ${new URL(url).host} cannot be used (${cause}): check RECESS_DB and DENO_KV_ACCESS_TOKEN.`,
    );
  }
}

async function openFile(path: string, { backups, now = Date.now, ...options }: OpenOptions): Promise<Database> {
  let opened: Deno.Kv | undefined;
  try {
    refuseAncient(now());
    const first = firstRecord(path, now());
    refuseIfLost(path, backups);
    makePrivate(path);
    clearDeadlines(path);
    if (options.scrub) scrubIfPossible(path);
    const kv = opened = await callDatabase(() => Deno.openKv(path));
    // A read-only file opens without complaint.
    await callDatabase(() => probe(kv));
    await checkReadable(kv, path);
    const clock = await Clock.open(kv, first);
    markUsed(path);
    if (options.acceptClock) await clock.accept(now());
    clock.check(now());
    const file = { clock, assertPresent: watchForLoss(path, backups) };
    return { kv, file, store: new Store(kv, now, { file }), [Symbol.dispose]: () => kv.close() };
  } catch (error) {
    opened?.close();
    throw error instanceof SetupError ? error : new SetupError(whyUnusable(path, backups, error as Error));
  }
}

/** A disk with no room for a second copy, or another process's long write, need not keep the site from starting. */
function scrubIfPossible(path: string): void {
  try {
    scrub(path);
  } catch (error) {
    if (isDamage(error)) throw error;
    console.error(`Deleted data stays in ${path} until the next start (${causeOf(error as Error)}).`);
  }
}

function whyUnusable(path: string, backups: string | undefined, error: Error): string {
  const cause = causeOf(error);
  if (isDamage(error)) {
    return `The database ${path} is damaged (${cause}): ${howToRestore(backups)}, which sets this file aside.`;
  }
  return isDiskFull(error)
    ? `The database ${path} cannot be written, because its disk is full: make room there.`
    : `The database ${path} cannot be written (${cause}): check that RECESS_DB names a file that you may write.`;
}

/** Opens a file that needs no guard: a temporary copy, or one that is open with its guards already. */
export function openUnguarded(path: string): Promise<Deno.Kv> {
  return Deno.openKv(path);
}

export function isFile(location: string | undefined): location is string {
  return location !== undefined && !isRemote(location);
}

/** Without this, an app with no database assigned silently gets one in memory, and loses every save. */
function refuseMemory(): void {
  const { DENO_KV_DEFAULT_PATH: path, DENO_KV_PATH_PREFIX: prefix = "" } = Deno.env.toObject();
  if (path && isRemote(prefix + path)) return;
  throw new SetupError(
    "No database is attached, so saves would be lost: provision a Deno KV database and assign it to this app.",
  );
}

/** Any one value may have been written by a newer Deno, so an older one reads them all. */
export async function checkReadable(kv: Deno.Kv, path: string): Promise<void> {
  if (Deno.version.deno.localeCompare(NEWER_VALUES, "en", { numeric: true }) >= 0) return;
  try {
    for await (const _ of readBatches(kv));
  } catch (error) {
    if (!(error instanceof StoreError) || !error.message.includes("could not deserialize")) throw error;
    throw new SetupError(
      `The database ${path} was written by Deno ${NEWER_VALUES} or later, and Deno ${Deno.version.deno} cannot ` +
        "read it: update Deno, or make a backup with the newer Deno and restore it with this one.",
    );
  }
}
