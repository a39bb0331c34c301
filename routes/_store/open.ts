import { dirname } from "node:path";
import { isRemote, SetupError } from "../_shell/settings.ts";
import { readBatches } from "./batches.ts";
import { callDatabase, causeOf } from "./calls.ts";
import { checkClock, noteClock } from "./clock.ts";
import { isDiskFull } from "./files.ts";
import { probe } from "./own_keys.ts";
import { Store } from "./store.ts";

/** The first Deno that writes values which earlier ones cannot read. */
const NEWER_VALUES = "2.8";

/** Opens a file or a KV Connect URL or, with no location, the database that Deno Deploy attached. */
export async function openDatabase(location: string | undefined): Promise<Deno.Kv> {
  const { kv, whole } = await connect(location);
  try {
    if (!whole) {
      throw new SetupError(
        'A restore did not finish, so the database holds only part of a backup: run "deno task restore FILE" again.',
      );
    }
    if (isFile(location)) await checkReadable(kv, location);
    return kv;
  } catch (error) {
    kv.close();
    throw error;
  }
}

/** Opens a database that takes writes, whatever it holds. `whole` is false after a restore that did not finish. */
export async function connect(location: string | undefined): Promise<{ kv: Deno.Kv; whole: boolean }> {
  if (isFile(location)) checkClock(location, Date.now());
  if (location === undefined) refuseMemory();
  let kv: Deno.Kv | undefined;
  try {
    if (isFile(location)) await Deno.mkdir(dirname(location), { recursive: true });
    kv = await callDatabase(() => Deno.openKv(location));
    // A read-only file opens without complaint, and a remote database is not contacted until it is used.
    const whole = (await callDatabase(() => probe(kv!))).ok;
    if (isFile(location)) noteClock(location, Date.now());
    return { kv, whole };
  } catch (error) {
    kv?.close();
    throw new SetupError(whyUnusable(location, error as Error));
  }
}

/** Opens a working copy, which no guard need protect. */
export function openCopy(path: string): Promise<Deno.Kv> {
  return Deno.openKv(path);
}

export function isFile(location: string | undefined): location is string {
  return location !== undefined && !isRemote(location);
}

/** The store on a database that was opened at `location`. */
export function storeOn(kv: Deno.Kv, location: string | undefined): Store {
  return new Store(kv, Date.now, { remote: !isFile(location) });
}

function whyUnusable(location: string | undefined, error: Error): string {
  const cause = causeOf(error);
  if (location === undefined) {
    return `The database that is attached to this app cannot be reached (${cause}): start again once it answers.`;
  }
  if (isRemote(location)) {
    return `The database at ${new URL(location).host} cannot be used (${cause}): ` +
      "check RECESS_DB and DENO_KV_ACCESS_TOKEN.";
  }
  return isDiskFull(error)
    ? `The database ${location} cannot be written, because its disk is full: make room there.`
    : `The database ${location} cannot be written (${cause}): ` +
      "check that its disk has room, and that RECESS_DB names a file that you may write.";
}

/** Without this, an app with no database assigned silently gets one in memory, and loses every save. */
function refuseMemory(): void {
  const { DENO_KV_DEFAULT_PATH: path, DENO_KV_PATH_PREFIX: prefix = "" } = Deno.env.toObject();
  if (path && isRemote(prefix + path)) return;
  throw new SetupError(
    "No database is attached, so saves would be lost: provision a Deno KV database and assign it to this app.",
  );
}

/** Any one value may be a newer Deno's, so an older one reads them all. */
export async function checkReadable(kv: Deno.Kv, location: string): Promise<void> {
  if (!isDenoBefore(NEWER_VALUES)) return;
  try {
    for await (const _ of readBatches(kv));
  } catch (error) {
    if (!String(error).includes("could not deserialize")) throw error;
    throw new SetupError(
      `The database ${location} was written by Deno ${NEWER_VALUES} or later, and Deno ${Deno.version.deno} cannot ` +
        "read it: update Deno, or make a backup with the newer Deno and restore it with this one.",
    );
  }
}

function isDenoBefore(version: string): boolean {
  return Deno.version.deno.localeCompare(version, "en", { numeric: true }) < 0;
}
