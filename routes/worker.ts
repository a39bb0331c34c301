// What each thread of the worker pool runs. It starts with the jobs that children's play brings all day. The rest of
// the app takes 40 MB more in each thread, and is loaded only for a job that is not among those.
import { createContext, Script } from "node:vm";
import workerpool from "workerpool";
import { invaders } from "../islands/shooter/invaders/game.ts";
import { invadersPair } from "../islands/shooter/invaders/pair/game.tsx";
import { invadersToday } from "../islands/shooter/invaders/today/game.ts";
import { tetrisGame } from "../islands/tetris/game.tsx";
import { tetrisToday } from "../islands/tetris/today/game.ts";
import { computerGame, twoPlayersGame } from "../islands/tetris/versus/games.ts";
import { defineReplayJob } from "./_runs/replay_job.ts";
import type { ListedGame } from "./_runs/served_game.ts";
import { jobFunctions } from "./_shell/workers/job.ts";
import type { Finished } from "./_shell/workers/pool.ts";
import "./classes/teach/card_codes.ts";
import { wholeBonfire, wholeBonfireToday } from "./shooter/bonfire_games.ts";
import "./tetris/match/jobs.ts";
import "./tictactoe/jobs.ts";

const GAMES: ListedGame["game"][] = [
  tetrisGame,
  tetrisToday,
  computerGame,
  twoPlayersGame,
  invaders,
  invadersPair,
  invadersToday,
  wholeBonfire,
  wholeBonfireToday,
];
for (const game of GAMES) defineReplayJob(game);

/** Importing the features defines their jobs. */
async function loadEveryJob(): Promise<void> {
  const [{ FEATURES }, { gamesOf }] = await Promise.all([import("./app.ts"), import("./_runs/served_game.ts")]);
  for (const { game } of gamesOf(FEATURES)) defineReplayJob(game);
}

// On Deno 2.9, ending a worker does not interrupt a loop that it is in. A script's timeout does.
const scope = createContext(), callJob = new Script("job()");

workerpool.worker({
  async runJob(name: string, args: never, deadlineMs: number): Promise<Finished | "late"> {
    if (!jobFunctions.has(name)) await loadEveryJob();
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
