import { fileURLToPath } from "node:url";
import type { Pool } from "workerpool";

/** Two at least, so that one long job does not hold up every save; four at most, since each takes memory. */
const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
const MAX_WAITING_JOBS = 64;
/** A worker ends a job at its deadline. One that has not answered this much later, as when a job awaits, is replaced. */
const GRACE_MS = 10_000;
/** A worker whose heap passes this is ended, where Deno can do that, and the server lives on. */
const MAX_HEAP_MB = 384;
/** Left alone, each worker's space for new objects grows to many times this, and is never given back. */
const YOUNG_HEAP_MB = 8;
const IDLE_MS = 10 * 60_000;

/** What a worker sends back: the job's result, and how long it took. */
export interface Finished {
  result: unknown;
  ms: number;
}

/** Worker threads that run `script`. They start when there is work, and end after `idleMs` without any. */
export class WorkerPool {
  #pool: Pool | undefined;
  #idleTimer: number | undefined;

  constructor(readonly script: URL, readonly idleMs: number = IDLE_MS) {}

  /** Gives "full" if too many jobs are waiting, and "late" if the job was ended at its deadline or for its memory. */
  async run(name: string, args: unknown[], deadlineMs: number): Promise<Finished | "full" | "late"> {
    // Loaded late, since it asks for a permission that the terminal commands do not have.
    const { default: workerpool } = await import("workerpool");
    const pool = this.#pool ??= workerpool.pool(fileURLToPath(this.script), {
      workerType: "thread",
      maxWorkers: WORKERS,
      workerTerminateTimeout: 1,
      workerThreadOpts: {
        resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      },
    });
    if (pool.stats().pendingTasks >= MAX_WAITING_JOBS) return "full";
    try {
      return await pool.exec("runJob", [name, args, deadlineMs]).timeout(deadlineMs + GRACE_MS);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError) return "late";
      if ((error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY") return "late";
      throw error;
    } finally {
      clearTimeout(this.#idleTimer);
      Deno.unrefTimer(this.#idleTimer = Number(setTimeout(() => this.#endIfIdle(pool), this.idleMs)));
    }
  }

  #endIfIdle(pool: Pool): void {
    if (pool.stats().activeTasks > 0) return;
    this.#pool = undefined;
    pool.terminate();
  }
}
