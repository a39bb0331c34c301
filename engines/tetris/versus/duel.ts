// A match on one screen. Both players' presses go into one log, so it is saved and replayed as any other game is.
import { emptyLog, type InputLog, recordTick, sliceLog } from "../../realtime/log.ts";
import { type Action, type GameState, type Rules, TICKS_PER_SECOND } from "../../realtime/rules.ts";
import type { TetrisEvent } from "../state.ts";
import {
  arrivalOf,
  type Contestant,
  opponentOf,
  type Pair,
  PLAYERS,
  startRound,
  type Terms,
  versusRules,
  type VersusState,
} from "./rules.ts";

export interface DuelOptions extends Terms {
  /** The level of the computer that is the second player, from 1. The rules do not read it: its presses are logged. */
  computer?: number;
  /** For a round that was played on two devices, whose log says when each attack arrived. */
  relayed?: boolean;
}

/** What a player has done, in one round or in several. */
export interface Figures {
  rowsSent: number;
  pieces: number;
  ticks: number;
}

export interface DuelState extends GameState {
  options: DuelOptions;
  seed: number;
  /** From 0. */
  round: number;
  sides: Pair<VersusState>;
  /** The rows of the attacks that are on their way to each player. */
  incoming: Pair<number[]>;
  /** Whether a player's field has stopped, because their part of a relayed log has ended. */
  resting: Pair<boolean>;
  wins: Pair<number>;
  /** Of the finished rounds. */
  figures: Pair<Figures>;
  /** How the round on show has ended. */
  outcome: Contestant | "draw" | null;
  /** Ticks until the next round begins. */
  breakTicks: number;
}

export interface DuelEvent {
  player: Contestant;
  event: TetrisEvent;
}

/** Between rounds, the result shows for a while, and then the new fields under a countdown. */
const RESULT_TICKS = 2.5 * TICKS_PER_SECOND;
export const COUNTDOWN_TICKS = 1.5 * TICKS_PER_SECOND;
/** The one action that a player has here and not in `versusRules`. */
const REST = versusRules.actionCount;

/** A player's action, as the duel's log holds it. */
export function doneBy(player: Contestant, action: Action): Action {
  return action * PLAYERS.length + player;
}

/** A player's figures with one more round in them. */
export function addRound(before: Figures | undefined, { garbage, statistics, tick }: VersusState): Figures {
  const { rowsSent = 0, pieces = 0, ticks = 0 } = before ?? {};
  return { rowsSent: rowsSent + garbage.rowsSent, pieces: pieces + statistics.pieces, ticks: ticks + tick };
}

export function forBoth<T>(make: (player: Contestant) => T): Pair<T> {
  return [make(0), make(1)];
}

export const duelRules: Rules<DuelOptions, DuelState, DuelEvent> = {
  version: 1,
  actionCount: doneBy(1, REST) + 1,
  maxActionsPerTick: PLAYERS.length * versusRules.maxActionsPerTick,
  start: (options, seed) => ({
    tick: 0,
    over: false,
    options,
    seed,
    round: 0,
    ...freshFields(options, seed, 0),
    resting: [false, false],
    wins: [0, 0],
    figures: forBoth(() => ({ rowsSent: 0, pieces: 0, ticks: 0 })),
    breakTicks: 0,
  }),
  tick(state, actions, events) {
    state.tick++;
    if (state.breakTicks > 0) {
      if (--state.breakTicks === COUNTDOWN_TICKS) {
        Object.assign(state, freshFields(state.options, state.seed, ++state.round));
      }
      return;
    }
    // Both are taken first, so that neither hears of the other's attack before the next tick.
    const arriving = state.incoming.map((attacks) => attacks.splice(0, 1).map(arrivalOf));
    for (const player of PLAYERS) {
      const own = actions.filter((action) => action % PLAYERS.length === player).map((action) => action >> 1);
      state.resting[player] ||= own.includes(REST);
      if (!state.resting[player]) tickPlayer(state, player, [...arriving[player]!, ...own], events);
    }
    if (state.sides.some(({ over }) => over)) endRound(state);
  },
};

function freshFields(terms: Terms, seed: number, round: number): Pick<DuelState, "sides" | "incoming" | "outcome"> {
  return { sides: forBoth((player) => startRound(terms, player, seed, round)), incoming: [[], []], outcome: null };
}

function tickPlayer(state: DuelState, player: Contestant, actions: Action[], events?: DuelEvent[]): void {
  const happened: TetrisEvent[] = [];
  versusRules.tick(state.sides[player], actions, happened);
  for (const event of happened) {
    if (event.type === "attack" && !state.options.relayed) state.incoming[opponentOf(player)].push(event.rows);
    events?.push({ player, event });
  }
}

function endRound(state: DuelState): void {
  const winner = PLAYERS.find((player) => !state.sides[player].over);
  state.outcome = winner ?? "draw";
  state.figures = forBoth((player) => addRound(state.figures[player], state.sides[player]));
  state.over = winner !== undefined && ++state.wins[winner] === state.options.firstTo;
  if (!state.over) state.breakTicks = RESULT_TICKS + COUNTDOWN_TICKS;
}

/** The log of a relayed duel, from the logs of the two devices. */
export function mergeLogs(logs: Pair<InputLog>): InputLog {
  const merged = emptyLog();
  for (let tick = 0; tick < Math.max(logs[0].to, logs[1].to); tick++) {
    recordTick(
      merged,
      PLAYERS.flatMap((player) =>
        (tick === logs[player].to ? [REST] : sliceLog(logs[player], tick, tick + 1).actions)
          .map((action) => doneBy(player, action))
      ),
    );
  }
  return merged;
}
