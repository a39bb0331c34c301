// A match on two devices. Each plays at once and sends its log, and this replays the logs to say who has won.
// Times are in milliseconds, on the referee's clock.
import { digestLog, type InputLog } from "../../realtime/log.ts";
import { advance } from "../../realtime/replay.ts";
import { TICKS_PER_SECOND } from "../../realtime/rules.ts";
import type { TetrisEvent } from "../state.ts";
import { addRound, type Figures, forBoth } from "./duel.ts";
import {
  type Contestant,
  opponentOf,
  type Pair,
  rowsIn,
  startRound,
  type Terms,
  versusRules,
  type VersusState,
} from "./rules.ts";

/** A player who has not played on for this long forfeits the round. */
export const AWAY_MS = 20_000;
/** A player who has been ready for the next round this long may claim the match. */
export const CLAIM_MS = 30_000;
/** A device sends its log at every lock, and otherwise this often. */
export const HEARTBEAT_MS = 2000;
/** After a silence this long, the fault may have been the server's, and nobody can be said to have been waiting. */
const SILENCE_MS = 4 * HEARTBEAT_MS;
/** Time that a device has lost, as to a reload, is made up at this many times the pace of its play. */
const CATCH_UP_PACE = 2;
const TICK_MS = 1000 / TICKS_PER_SECOND;

export interface LinkMatch extends Terms {
  seed: number;
  /** How many rounds have begun, in this match and those before its rematches. The latest is numbered by it. */
  round: number;
  /** When the round began, while one is being played. */
  startedAt: number | null;
  ready: Pair<boolean>;
  wins: Pair<number>;
  /** Of this match's finished rounds. */
  figures?: Pair<Figures> | undefined;
  /** How the latest round ended. */
  outcome: { winner: Contestant; forfeit: boolean } | null;
}

/** What both devices may know of one player's round. */
export interface SideReport {
  state: VersusState;
  /** The rows of each attack that the player has made, in order. */
  attacks: number[];
  /** Of the log so far. */
  digest: number;
}

export interface RefereedSide extends SideReport {
  /** The time up to which the player has kept on playing. */
  playedUntil: number;
  heardAt: number;
  /** Since when the player has been heard without a silence. */
  presentSince: number;
  /** How many of the opponent's attacks the player has been told of. */
  attacksTold: number;
}

export function newLinkMatch(terms: Terms, seed: number): LinkMatch {
  return { ...terms, seed, round: 0, startedAt: null, ready: [false, false], wins: [0, 0], outcome: null };
}

export function isDecided({ wins, firstTo }: LinkMatch): boolean {
  return wins.includes(firstTo);
}

/** Once both are ready the next round begins, of a rematch if this match is decided. */
export function declareReady(match: LinkMatch, player: Contestant, now: number): LinkMatch {
  if (!match.ready[opponentOf(player)]) return { ...match, ready: [player === 0, player === 1] };
  const { wins, figures } = isDecided(match) ? { wins: forBoth(() => 0), figures: undefined } : match;
  return { ...match, round: match.round + 1, startedAt: now, ready: [false, false], wins, figures, outcome: null };
}

/** Whether this player is ready for the next round of an undecided match, and the other is not. */
export function isKeptWaiting(match: LinkMatch, player: Contestant): boolean {
  return match.ready[player] && match.outcome !== null && !isDecided(match);
}

/** The match as won by a player whose opponent has not come back. */
export function claim(match: LinkMatch, winner: Contestant): LinkMatch {
  const wins = forBoth((player) => player === winner ? match.firstTo : match.wins[player]);
  return { ...match, ready: [false, false], wins, outcome: { winner, forfeit: true } };
}

/** A player's round before anything has been heard of it. */
export function unheardSide(match: LinkMatch, player: Contestant): RefereedSide {
  const start = match.startedAt ?? 0, state = startRound(match, player, match.seed, match.round);
  return { state, attacks: [], digest: 0, playedUntil: start, heardAt: start, presentSince: start, attacksTold: 0 };
}

/** Whether a log is one that the player's device could have made by now: no faster than time, and with true attacks. */
export function isCredible(
  match: LinkMatch,
  mine: SideReport,
  theirs: SideReport,
  log: InputLog,
  now: number,
): boolean {
  const sent = theirs.attacks.slice(mine.state.garbage.attacksReceived);
  return log.to * TICK_MS <= now - match.startedAt! + SILENCE_MS &&
    log.actions.map(rowsIn).filter(Boolean).every((rows, index) => rows === sent[index]);
}

/** Plays a player's round on by a log, in place, and returns it. */
export function hear(mine: RefereedSide, theirs: SideReport, log: InputLog, now: number): RefereedSide {
  const { state } = mine, events: TetrisEvent[] = [];
  advance(versusRules, state, log, log.to, events);
  for (const event of events) if (event.type === "attack") mine.attacks.push(event.rows);
  mine.digest = digestLog(log, mine.digest);
  // To hold the game still, or to keep an attack from arriving, is the same as to be away.
  if (state.garbage.attacksReceived >= mine.attacksTold) {
    mine.playedUntil = Math.min(now, mine.playedUntil + CATCH_UP_PACE * (log.to - log.from) * TICK_MS);
  }
  if (now - mine.heardAt > SILENCE_MS) mine.presentSince = now;
  mine.heardAt = now;
  mine.attacksTold = theirs.attacks.length;
  return mine;
}

/** The match with its round ended, if what has just been heard from a player ends it. */
export function judge(
  match: LinkMatch,
  player: Contestant,
  sides: Pair<RefereedSide>,
  now: number,
): LinkMatch | undefined {
  const mine = sides[player], theirs = sides[opponentOf(player)];
  const forfeit = !mine.state.over;
  const hasWaited = now - Math.max(theirs.playedUntil, mine.presentSince) > AWAY_MS &&
    mine.playedUntil > theirs.playedUntil;
  if (forfeit && !hasWaited) return undefined;
  const winner = forfeit ? player : opponentOf(player), wins: Pair<number> = [...match.wins];
  wins[winner]++;
  const figures = forBoth((each) => addRound(match.figures?.[each], sides[each].state));
  return { ...match, startedAt: null, wins, figures, outcome: { winner, forfeit } };
}
