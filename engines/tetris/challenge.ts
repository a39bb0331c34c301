// Today's challenge is Ultra, with a twist in how it is set up.
import { createRandom } from "../random.ts";
import type { Challenge, Dated } from "../realtime/challenge.ts";
import { TICKS_PER_SECOND } from "../realtime/rules.ts";
import { enterPiece, takeNext } from "./dealing.ts";
import { startDig } from "./dig.ts";
import { holeStream, receiveRows } from "./garbage.ts";
import { Kind, KINDS } from "./pieces.ts";
import { tetrisRanking } from "./ranking.ts";
import { tetrisRules } from "./rules.ts";
import type { TetrisEvent, TetrisOptions, TetrisState } from "./state.ts";

interface Twist {
  level?: number;
  greyRows?: number;
  /** Whether a grey row is sent every `FLOOD_TICKS`, as an opponent would. */
  floods?: boolean;
  /** Dealt in place of the usual seven. The pieces of one entry stay together. */
  bag?: readonly (readonly Kind[])[];
}

const singly = (kinds: readonly Kind[]): Kind[][] => kinds.map((kind) => [kind]);

const TWISTS = {
  rubble: { greyRows: 8 },
  twins: { bag: KINDS.map((kind) => [kind, kind]) },
  fast: { level: 7 },
  sticks: { bag: singly([...KINDS, Kind.I, Kind.I]) },
  flood: { floods: true },
  noSticks: { bag: singly(KINDS.filter((kind) => kind !== Kind.I)) },
} satisfies Record<string, Twist>;

export type TetrisTwist = keyof typeof TWISTS;

const FLOOD_TICKS = 8 * TICKS_PER_SECOND;
/** Eight a second for the two minutes, which is more than anyone places. */
const DEALT_PIECES = 960;

function start(options: TetrisOptions & Dated, seed: number): TetrisState {
  const { level = 1, greyRows, floods, bag }: Twist = TWISTS[options.twist as TetrisTwist];
  const state = tetrisRules.start(options, seed);
  state.level = state.startLevel = level;
  if (greyRows) startDig(state.field, greyRows, seed);
  if (floods) {
    const counts = { quartersPerRow: 0, quartersEarned: 0, rowsSent: 0, attacksReceived: 0 };
    state.garbage = { waiting: [], random: holeStream(seed), ...counts };
  }
  if (bag) {
    const random = createRandom(seed);
    for (state.queue = []; state.queue.length < DEALT_PIECES;) state.queue.push(...random.shuffle([...bag]).flat());
  }
  state.piece = enterPiece(state.field, bag ? takeNext(state) : state.piece.kind, false);
  return state;
}

export const tetrisChallenge: Challenge<TetrisOptions, TetrisState, TetrisEvent> = {
  versions: [{
    ...tetrisRules,
    start,
    tick(state, actions, events): void {
      tetrisRules.tick(state, actions, events);
      if (state.garbage && state.tick % FLOOD_TICKS === 0) receiveRows(state.garbage, 1, state.tick);
    },
  }],
  twists: Object.keys(TWISTS),
  optionsOf: () => ({ mode: "ultra" }),
  unit: "points",
  result: tetrisRanking.result,
};
