// One side of a versus game: an endless Marathon in which an opponent's rows arrive as actions. So each player's log
// replays alone, and a round is a seed and two logs.
import type { Action, Rules } from "../../realtime/rules.ts";
import { ACTION_COUNT } from "../actions.ts";
import { startDig } from "../dig.ts";
import { enterPiece } from "../dealing.ts";
import { holeStream, QUARTERS, receiveRows } from "../garbage.ts";
import { tetrisRules } from "../rules.ts";
import type { Garbage, TetrisEvent, TetrisState } from "../state.ts";

export type VersusState = TetrisState & { garbage: Garbage };

/** What a stronger player may take on: faster pieces, grey rows at the start, and fewer rows sent. 0 is none. */
const HANDICAPS = [
  { level: 1, greyRows: 0, quartersPerRow: QUARTERS },
  { level: 4, greyRows: 3, quartersPerRow: 3 },
  { level: 7, greyRows: 6, quartersPerRow: 2 },
  { level: 10, greyRows: 9, quartersPerRow: 1 },
] as const;

export const MAX_HANDICAP = HANDICAPS.length - 1;
export const WINS_TO_CHOOSE = [1, 2, 3, 5] as const;

/** The first player or the second. */
export type Contestant = 0 | 1;
export const PLAYERS = [0, 1] as const;
export type Pair<T> = [T, T];

export const opponentOf = (player: Contestant): Contestant => player === 0 ? 1 : 0;

/** What two players have agreed. */
export interface Terms {
  firstTo: typeof WINS_TO_CHOOSE[number];
  /** Above 0, the first player takes this handicap; below 0, the second does. */
  handicap: number;
}

/** How a player starts a round of a match. Each round has the seed after the last one's. */
export function startRound({ handicap }: Terms, player: Contestant, seed: number, round: number): VersusState {
  return versusRules.start({ handicap: Math.max(0, player === 0 ? handicap : -handicap) }, seed + round >>> 0);
}

/** A back-to-back T-spin triple that empties the field, late in a combo. */
const MAX_ATTACK_ROWS = 22;

/** The action by which an attack of this many rows arrives. */
export function arrivalOf(rows: number): Action {
  return ACTION_COUNT + rows - 1;
}

/** How many rows an action brings: 0 for one of the player's own. */
export function rowsIn(action: Action): number {
  return Math.max(0, action - ACTION_COUNT + 1);
}

export const versusRules: Rules<{ handicap: number }, VersusState, TetrisEvent> = {
  version: 1,
  actionCount: arrivalOf(MAX_ATTACK_ROWS) + 1,
  /** A player's own, and one arrival. */
  maxActionsPerTick: tetrisRules.maxActionsPerTick + 1,
  start({ handicap }, seed) {
    const { level, greyRows, quartersPerRow } = HANDICAPS[handicap]!;
    const state = tetrisRules.start({ mode: "marathon", level, endless: true }, seed);
    startDig(state.field, greyRows, seed);
    return {
      ...state,
      piece: enterPiece(state.field, state.piece.kind, false),
      garbage: {
        waiting: [],
        random: holeStream(seed),
        quartersPerRow,
        quartersEarned: 0,
        rowsSent: 0,
        attacksReceived: 0,
      },
    };
  },
  tick(state, actions, events) {
    for (const action of actions) if (rowsIn(action) > 0) receiveRows(state.garbage, rowsIn(action), state.tick + 1);
    tetrisRules.tick(state, actions.filter((action) => rowsIn(action) === 0), events);
  },
};
