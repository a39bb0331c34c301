import type { InputLog } from "../../engines/realtime/log.ts";
import { advance } from "../../engines/realtime/replay.ts";
import type { GameState, Rules } from "../../engines/realtime/rules.ts";

/** No page waits much longer than this for a replay. */
const SLICE_MS = 2;
/** Reading the clock costs as much as a tick, so it is read once in this many. */
const TICKS_PER_GLANCE = 64;
export const MAX_WAITING_REPLAYS = 64;

export class VerifierBusy extends Error {
  override name = "VerifierBusy";
}

/** Plays some more of one replay, and says whether it has ended. */
type Job = () => boolean;

/** Replays logs a slice at a time, taking turns, and lets the server answer requests between slices. */
export class Verifier {
  readonly #jobs: Job[] = [];

  /** Plays `log` on from `state`, in place. Rejects with `VerifierBusy` when too many replays are waiting. */
  play<State extends GameState>(rules: Rules<never, State, unknown>, state: State, log: InputLog): Promise<void> {
    if (this.#jobs.length >= MAX_WAITING_REPLAYS) return Promise.reject(new VerifierBusy());
    return new Promise((resolve, reject) => {
      let until = state.tick;
      const job: Job = () => {
        try {
          advance(rules, state, log, until += TICKS_PER_GLANCE);
          if (until < log.to && !state.over) return false;
          resolve();
        } catch (error) {
          reject(error);
        }
        return true;
      };
      if (this.#jobs.push(job) === 1) setTimeout(this.#slice);
    });
  }

  readonly #slice = (): void => {
    const end = performance.now() + SLICE_MS;
    const job = this.#jobs.shift()!;
    let ended: boolean;
    do ended = job(); while (!ended && performance.now() < end);
    if (!ended) this.#jobs.push(job);
    if (this.#jobs.length > 0) setTimeout(this.#slice);
  };
}

/** One for the process, since what it shares out is the process's time. */
export const verifier = new Verifier();
