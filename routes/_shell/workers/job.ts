// Long work runs in a worker thread, so that it never holds up a page. A job only computes: it has no database.
import type { AppContext } from "../context.ts";
import { charge, refuseIfSpent } from "../guards/limits.ts";
import { busy, Refusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";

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
 * caller handles is returned, not thrown. The visitor's address is charged for the time.
 */
export function defineJob<Args extends unknown[], Result>(
  name: string,
  compute: (...args: Args) => Result | Promise<Result>,
  { isSmall, deadlineMs = DEFAULT_DEADLINE_MS }: NoInfer<JobOptions<Args>> = {},
): Job<Args, Result> {
  jobFunctions.set(name, compute);
  return async (c, ...args) => {
    if (isSmall?.(...args)) return await compute(...args);
    refuseIfSpent(c, "workMs");
    const outcome = await c.env.workers.run(name, args, deadlineMs);
    if (outcome === "full") throw busy(c, "the workers' queue is full");
    charge(c, "workMs", outcome === "late" ? deadlineMs : outcome.ms);
    if (outcome !== "late") return outcome.result as Result;
    throw new Refusal(422, localeOf(c).words.shell.errors.tooSlow, undefined, `the job "${name}" passed its deadline`);
  };
}
