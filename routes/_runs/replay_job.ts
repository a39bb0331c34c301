import type { InputLog } from "../../engines/realtime/log.ts";
import { advance } from "../../engines/realtime/replay.ts";
import { type GameState, type Rules, TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";
import { defineJob, type Job } from "../_shell/workers/job.ts";

/** The slowest game replays this many in about 2 ms. */
export const SMALL_REPLAY_TICKS = 10 * TICKS_PER_SECOND;

/** Where a replay begins: at a checkpoint's state or, without one, at the start of the run. */
export interface ReplayStart<State> {
  version: number;
  options: unknown;
  seed: number;
  state?: State;
}

/** The job that plays a log of this game, and gives the state at the end of the log or of the game. */
export function defineReplayJob<State extends GameState>(
  { id, versions }: { id: string; versions: readonly Rules<unknown, State, unknown>[] },
): Job<[ReplayStart<State>, InputLog], State> {
  return defineJob(`replay ${id}`, (start: ReplayStart<State>, log: InputLog) => {
    const rules = versions.find(({ version }) => version === start.version)!;
    const state = start.state ?? rules.start(start.options, start.seed);
    advance(rules, state, log);
    return state;
  }, { isSmall: (_start, log) => log.to - log.from <= SMALL_REPLAY_TICKS });
}
