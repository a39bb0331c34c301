// The one way in which the server pushes anything: an event stream that polls its subject whenever a stored key changes.
import type { Key, Table } from "../../_store/table.ts";
import type { AppContext } from "../context.ts";
import { reportFailure } from "../frame/errors.tsx";
import { busy } from "../refusal.ts";
import { Alarm } from "./alarm.ts";

export const MAX_STREAMS = 2000;
/** Proxies drop a connection that stays silent for longer. */
const HEARTBEAT_MS = 25_000;
/** Changes that come closer together than this are sent as one. Polls bypass the waiting line, so they slow down while there is one. */
export const GAP_MS = { usual: 50, crowded: 500 };

const HEADERS = {
  "content-type": "text/event-stream",
  // Compression, here or in a proxy, would hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

export type StoredKey = readonly [table: Table<unknown>, key: Key];

/** What one poll of a subject found. */
export interface Poll {
  /** Left out if the browser is up to date. */
  news?: { id: string; data: string };
  /** When to poll again. Left out once there is nothing more to wait for, which ends the stream. */
  next?: { keys: readonly StoredKey[]; withinMs: number; isBusy?: boolean };
}

/**
 * Answers with a stream of what `poll` finds. It starts with a `ready` event, by which a browser can tell that no proxy
 * is holding events back, and an `end` event tells the browser not to connect again.
 */
export function openStream(c: AppContext, poll: () => Promise<Poll>): Response {
  const { streams, stopping, crowd } = c.env;
  if (streams.open >= MAX_STREAMS || stopping?.aborted) throw busy(c, "no room for another stream");
  streams.open++;
  const alarm = new Alarm(c.env.store);
  const encoder = new TextEncoder();
  const stop = (): void => alarm.stop();
  stopping?.addEventListener("abort", stop);

  async function run(send: (text: string) => void): Promise<void> {
    send("event: ready\ndata:\n\n");
    while (!alarm.stopped) {
      const { news, next } = await streams.inTurn(async (): Promise<Poll> => alarm.stopped ? {} : await poll());
      if (alarm.stopped) return;
      if (news) send(`id: ${news.id}\n${news.data.split(/\r\n?|\n/).map((line) => `data: ${line}\n`).join("")}\n`);
      if (!next) return send("event: end\ndata:\n\n");
      alarm.listenTo(next.keys);
      const due = performance.now() + next.withinMs;
      await alarm.pause(next.isBusy || crowd?.hasLine ? GAP_MS.crowded : GAP_MS.usual);
      while (due - performance.now() > HEARTBEAT_MS && !await alarm.wait(HEARTBEAT_MS)) send(":\n\n");
      await alarm.wait(due - performance.now());
      alarm.reset();
    }
  }

  let cancelled = false;
  const body = new ReadableStream<Uint8Array>({
    start(controller): void {
      run((text) => cancelled || controller.enqueue(encoder.encode(text)))
        .catch((error) => reportFailure(c, error))
        .finally(() => {
          stop();
          stopping?.removeEventListener("abort", stop);
          streams.open--;
          if (!cancelled) controller.close();
        });
    },
    cancel(): void {
      cancelled = true;
      stop();
    },
  });
  return new Response(body, { headers: HEADERS });
}
