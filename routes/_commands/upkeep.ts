// What a running server does besides answering requests. All of it also runs at the start, since a host such as
// Deno Deploy may stop an instance long before a timer fires.
import pLimit from "p-limit";
import { type Settings, SetupError } from "../_shell/settings.ts";
import { sweep } from "../_store/file/sweep.ts";
import type { Database } from "../_store/open.ts";
import type { FileGuards } from "../_store/store.ts";
import { FEATURES } from "../app.ts";
import { backUpDaily } from "./daily_backup.ts";

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
const SWEEP_MS = 24 * HOUR_MS;

/** Starts the jobs, which run until the server stops. One that fails is logged, and tried again at its next turn. */
export function startUpkeep({ kv, store, file }: Database, settings: Settings, stopping: AbortSignal): void {
  function every(intervalMs: number, task: string, job: () => void | Promise<void>): void {
    const run = async (): Promise<void> => {
      try {
        await job();
      } catch (error) {
        const cause = error instanceof SetupError ? error.message : (error as Error).stack;
        if (!stopping.aborted) console.error(JSON.stringify({ time: new Date(), task, cause }));
      }
    };
    const timer = setInterval(run, intervalMs);
    stopping.addEventListener("abort", () => clearInterval(timer));
    run();
  }

  const { database, backups } = settings;
  for (const { upkeep } of FEATURES) if (upkeep) every(HOUR_MS, "upkeep", () => upkeep({ store, features: FEATURES }));
  // One scan at a time, since each takes a thread's worth of memory.
  const inTurn = pLimit(1);
  if (backups) every(HOUR_MS, "backup", () => inTurn(() => backUpDaily(database, backups, Date.now(), file?.clock)));
  if (!file) return;

  let countedAt = performance.now();
  every(SECOND_MS, "guard", () => stopIfUnsafe(file));
  every(SWEEP_MS, "sweep", () => inTurn(() => sweep(kv, database!, Math.min(file.clock.confirmed, Date.now()))));
  every(MINUTE_MS, "clock", () => {
    const ranMs = performance.now() - countedAt;
    countedAt += ranMs;
    return file.clock.advance(Date.now(), ranMs);
  });
}

/** Ends the process if its database has gone or its clock has leapt. The next start then says the same. */
function stopIfUnsafe({ clock, assertPresent }: FileGuards): void {
  try {
    assertPresent();
    clock.check(Date.now());
  } catch (error) {
    console.error((error as Error).message);
    Deno.exit(1);
  }
}
