import { type Settings, SetupError } from "../_shell/settings.ts";
import { watchClock } from "../_store/clock.ts";
import { isFile } from "../_store/open.ts";
import type { Store } from "../_store/store.ts";
import { FEATURES } from "../app.ts";
import { backUpDaily } from "./daily_backup.ts";

const UPKEEP_MS = 3_600_000;

/** Does what is due now, and every hour until the server stops. What fails is logged, and tried the next time. */
export function startUpkeep(store: Store, { database, backups }: Settings, stopping: AbortSignal): void {
  const report = (task: string) => (error: Error): void => {
    const cause = error instanceof SetupError ? error.message : error.stack;
    if (!stopping.aborted) console.error(JSON.stringify({ time: new Date(), task, cause }));
  };
  async function run(): Promise<void> {
    for (const { upkeep } of FEATURES) await upkeep?.({ store, features: FEATURES }).catch(report("upkeep"));
    if (backups) await backUpDaily(database, backups, Date.now()).catch(report("backup"));
  }
  const timer = setInterval(run, UPKEEP_MS);
  stopping.addEventListener("abort", () => clearInterval(timer));
  if (isFile(database)) stopping.addEventListener("abort", watchClock(database, Date.now, stopAtOnce));
  run();
}

function stopAtOnce({ message }: Error): never {
  console.error(message);
  Deno.exit(1);
}
