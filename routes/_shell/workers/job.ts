// Long work runs in a worker thread, so that it never holds up a page. A job only computes: it has no database.
import type { AppContext } from "../context.ts";

const DEFAULT_DEADLINE_MS = 20_000;

interface JobOptions<Args extends unknown[]> {
  /** Whether this call takes about 2 ms at most. It then runs at once, which is quicker than the trip to a worker. */
  isSmall?(...args: Args): boolean;
  /** After this long the job is ended, and the visitor is told that the job was too large. */
  deadlineMs?: number;
}

export type Job<Args extends unknown[], Result> = (c: AppContext, ...args: Args) => Promise<Result>;

/** The function of every job that this thread has defined, by name. */
export const jobFunctions = new Map<string, (...args: never) => unknown>();

/**
 * Makes a function callable in the worker pool. Call it at the top of a module that `app.ts` imports, with a name that
 * no other job has. Arguments and result are copied between threads, so they are plain data, and a failure that the
 * caller handles is returned, not thrown.
 */
export function defineJob<Args extends unknown[], Result>(
  name: string,
  compute: (...args: Args) => Result | Promise<Result>,
  { isSmall, deadlineMs = DEFAULT_DEADLINE_MS }: NoInfer<JobOptions<Args>> = {},
): Job<Args, Result> {
  jobFunctions.set(name, compute);
  return async (c, ...args) =>
    isSmall?.(...args) ? await compute(...args) : await c.env.runJob(c, name, args, deadlineMs) as Result;
}
