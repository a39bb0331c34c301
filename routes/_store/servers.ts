// A remote database has no lock that would show a running site, so each server says that it is there.
import { callDatabase } from "./calls.ts";
import { SERVERS_KEY } from "./own_keys.ts";

const HEARTBEAT_MS = 120_000;
/** How long a server that was killed still seems to be running. */
export const HEARTBEAT_LASTS_MS = 300_000;
/** A server that is stopping does not wait long for its database. */
const FAREWELL_MS = 500;

/** Notes that this server is running, until the result is disposed of. */
export async function announceServer(kv: Deno.Kv): Promise<AsyncDisposable> {
  const key = [...SERVERS_KEY, crypto.randomUUID()];
  let isSending = false;
  const send = async (): Promise<void> => {
    if (isSending) return;
    isSending = true;
    await kv.set(key, Date.now() + HEARTBEAT_LASTS_MS, { expireIn: HEARTBEAT_LASTS_MS }).finally(() =>
      isSending = false
    );
  };
  // A database that fails shows in the requests' log, and the next heartbeat makes up for this one.
  const beat = (): Promise<void> => callDatabase(send).catch(() => {});
  await beat();
  const timer = setInterval(beat, HEARTBEAT_MS);
  return {
    async [Symbol.asyncDispose](): Promise<void> {
      clearInterval(timer);
      await callDatabase(() => kv.delete(key), FAREWELL_MS).catch(() => {});
    },
  };
}

export async function hasRunningServer(kv: Deno.Kv): Promise<boolean> {
  const servers = await callDatabase(() => Array.fromAsync(kv.list<number>({ prefix: SERVERS_KEY })));
  return servers.some(({ value: until }) => until > Date.now());
}
