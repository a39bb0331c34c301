// Reading a whole database makes garbage faster than a server collects it, and takes seconds. So it is done in a thread
// of its own, whose small heap is collected often. That thread never writes to the site's database.
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { SetupError } from "../_shell/settings.ts";
import { StoreError } from "./calls.ts";
import type { Answer, Scans } from "./scan_worker.ts";

/** In a package, this file and the worker's are both bundles. */
const SCRIPT = new URL(`scan_worker${extname(import.meta.url)}`, import.meta.url);
const YOUNG_HEAP_MB = 4;
/** An error loses its class on the way from the thread. */
const ERRORS: Record<string, new (message: string) => Error> = { SetupError, StoreError };

export async function scan<Name extends keyof Scans>(
  name: Name,
  ...args: Parameters<Scans[Name]>
): Promise<Awaited<ReturnType<Scans[Name]>>> {
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
  const worker = new Worker(SCRIPT, { workerData: { name, args }, resourceLimits });
  try {
    const answer = await new Promise<Answer>((resolve, reject) =>
      worker.once("message", resolve).once("error", reject)
    );
    if (!answer.error) return answer.result as Awaited<ReturnType<Scans[Name]>>;
    const { name, message, code } = answer.error;
    throw Object.assign(new (ERRORS[name] ?? Error)(message), { code });
  } finally {
    await worker.terminate();
  }
}
