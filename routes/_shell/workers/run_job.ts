// Apart from `job.ts`, which a worker loads, since a refusal needs the words of every language.
import type { AppContext } from "../context.ts";
import { charge, refuseIfSpent } from "../guards/limits.ts";
import { busy, Refusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";

/** Runs a job in the pool, and charges the visitor's address for the time. */
export async function runJob(c: AppContext, name: string, args: unknown[], deadlineMs: number): Promise<unknown> {
  refuseIfSpent(c, "workMs");
  const outcome = await c.env.workers.run(name, args, deadlineMs);
  if (outcome === "full") throw busy(c, "the workers' queue is full");
  charge(c, "workMs", outcome === "late" ? deadlineMs : outcome.ms);
  if (outcome !== "late") return outcome.result;
  throw new Refusal(422, localeOf(c).words.shell.errors.tooSlow, undefined, `the job "${name}" passed its deadline`);
}
