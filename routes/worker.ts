// What each thread of the worker pool runs. Importing the features defines their jobs.
import { createContext, Script } from "node:vm";
import workerpool from "workerpool";
import { defineReplayJob } from "./_runs/replay_job.ts";
import { gamesOf } from "./_runs/served_game.ts";
import { jobFunctions } from "./_shell/workers/job.ts";
import type { Finished } from "./_shell/workers/pool.ts";
import { FEATURES } from "./app.ts";

for (const { game } of gamesOf(FEATURES)) defineReplayJob(game);

// On Deno 2.9, ending a worker does not interrupt a loop that it is in. A script's timeout does.
const scope = createContext(), callJob = new Script("job()");

workerpool.worker({
  async runJob(name: string, args: never, deadlineMs: number): Promise<Finished | "late"> {
    const compute = jobFunctions.get(name), start = performance.now();
    if (!compute) throw new Error(`no job is named "${name}" in the worker: app.ts must import its module`);
    scope.job = () => compute(...args);
    try {
      return { result: await callJob.runInContext(scope, { timeout: deadlineMs }), ms: performance.now() - start };
    } catch (error) {
      if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "late";
      throw error;
    }
  },
});
