import { emptyLog, type InputLog } from "../../engines/realtime/log.ts";
import type { GameState } from "../../engines/realtime/rules.ts";
import type { Position, Receipt, SavedRun } from "./protocol.ts";

/** As long as the ids that the server issues. */
const RUN_ID_LENGTH = 20;

/** One game as this tab knows it. */
export interface Run<Options = unknown, State extends GameState = GameState> {
  id: string;
  seed: number;
  /** Whether the server chose the seed. */
  issued: boolean;
  version: number;
  options: Options;
  unranked: boolean;
  state: State;
  /** The inputs since this tab took the run up, and the digest of those before. */
  log: InputLog;
  digestBefore: number;
  /** How far the server has acknowledged. */
  sent: Position;
  receipt?: Receipt;
}

export function resumeRun<Options, State extends GameState>(saved: SavedRun<Options, State>): Run<Options, State> {
  const { id, seed, version, options, state, tick, digest } = saved;
  const place = { log: emptyLog(tick), digestBefore: digest, sent: { tick, digest } };
  return { id, seed, version, options, state, issued: true, unranked: !saved.ranked, ...place };
}

/** An id and a seed for a run that the server could not issue. `crypto.randomUUID` is missing on plain HTTP. */
export function improviseTicket(): { id: string; seed: number } {
  const [seed, ...digits] = crypto.getRandomValues(new Uint32Array(1 + RUN_ID_LENGTH));
  return { id: digits.map((digit) => digit % 10).join(""), seed: seed! };
}
