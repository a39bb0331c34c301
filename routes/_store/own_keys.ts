// Keys that the store writes for itself. They belong to no table, and a backup leaves them out.

export const OWN = "_store";

/** Present from the first write of a restore into a remote database until its last. */
export const RESTORING_KEY = ["restoring"];
/** On a file: the dates by which expiry is judged. */
export const CLOCK_KEY = [OWN, "clock"];
/** On a remote database: one entry under this for each server that is running. */
export const SERVERS_KEY = [OWN, "server"];
/** On a remote database: one entry under this for each recent commit, to show that it happened. */
export const RECEIPTS_KEY = [OWN, "receipt"];
/** One entry under this for each job that needs doing only once, and has been done. */
export const DONE_KEY = [OWN, "done"];

export function isOwnKey([first]: Deno.KvKey): boolean {
  return first === OWN || first === RESTORING_KEY[0];
}

/** Makes a real write that stores nothing. It is not `ok` while a restore is unfinished. */
export function probe(kv: Deno.Kv): Promise<{ ok: boolean }> {
  return kv.atomic().check({ key: RESTORING_KEY, versionstamp: null }).delete(["health"]).commit();
}
