import { emptyLog, type InputLog } from "../../../engines/realtime/log.ts";
import type { GameState, Rules } from "../../../engines/realtime/rules.ts";
import type { GameRuns, GameTypes } from "../game.ts";
import { keepsReplay, type Receipt, type RunPoint, type SavedRun, type Ticket, type UnrankedBy } from "../protocol.ts";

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
  unranked: UnrankedBy | false;
  state: State;
  /** The inputs since this tab took the run up, and the digest of those before. */
  log: InputLog;
  digestBefore: number;
  /** How far the server has acknowledged. */
  sent: RunPoint;
  receipt?: Receipt;
  /** The run that this one branches off at `sent`, until the server has taken it up. */
  forkOf?: string;
}

/** Which of a game's saves a run with these options belongs in; "" where the game has only one. */
export function modeOf<T extends GameTypes>({ modes }: GameRuns<T>, options: T["options"]): string {
  return modes?.of(options) ?? "";
}

/** Whether a run has ended in a way that leaves nothing stored. The server may still have its save to remove. */
export const leavesNothing = ({ state, unranked }: Run): boolean => state.over && !keepsReplay(unranked);

export function resumeRun<Options, State extends GameState>(saved: SavedRun<Options, State>): Run<Options, State> {
  const { id, seed, version, options, state, tick, digest } = saved;
  const place = { log: emptyLog(tick), digestBefore: digest, sent: { tick, digest } };
  const unranked = !saved.ranked && (saved.unrankedBy ?? "other");
  return { id, seed, version, options, state, issued: true, unranked, ...place };
}

/** A run at its start. Without a ticket from the server, the browser chooses the seed and the run is not ranked. */
export function newRun<Options, State extends GameState>(
  rules: Rules<Options, State, unknown>,
  options: Options,
  ticket: Ticket | null,
): Run<Options, State> {
  const { id, seed } = ticket ?? { id: ownId(), seed: crypto.getRandomValues(new Uint32Array(1))[0]! };
  const place = { log: emptyLog(), digestBefore: 0, sent: { tick: 0, digest: 0 } };
  const state = rules.start(options, seed);
  return {
    id,
    seed,
    version: rules.version,
    options,
    state,
    issued: !!ticket,
    unranked: !ticket && "offline",
    ...place,
  };
}

/** Makes a run that went on elsewhere into an unranked game of its own. */
export function fork(run: Run): void {
  const unranked = keepsReplay(run.unranked) ? "forked" : run.unranked;
  Object.assign(run, { forkOf: run.id, id: ownId(), issued: false, unranked });
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function ownId(): string {
  return crypto.getRandomValues(new Uint32Array(RUN_ID_LENGTH)).map((digit) => digit % 10).join("");
}
