import type { DuelEvent, DuelOptions, DuelState } from "../../../engines/tetris/versus/duel.ts";
import type { Pair } from "../../../engines/tetris/versus/rules.ts";
import type { Preferences, TetrisWords } from "../types.ts";

export interface VersusWords {
  tagline: string;
  /** In place of the tagline, since two players have no touch controls. */
  twoPlayersNeed: string;
  opponent: string;
  opponents: Record<"computer" | "twoPlayers" | "friend", { name: string; goal: string }>;
  alone: string;
  level: string;
  /** The computer's five. */
  levels: string[];
  firstTo: string;
  handicap: string;
  noHandicap: string;
  /** The three sizes, each with a `{name}` slot. */
  handicaps: string[];
  handicapHint: string;
  you: string;
  computer: string;
  twoPlayers: Pair<string>;
  /** Slots: name, control. */
  controlOf: string;
  figures: Record<"wins" | "rowsSent" | "waiting", string>;
  /** `round` and `match` have a `{name}` slot. */
  results: Record<"round" | "match" | "yourRound" | "yourMatch" | "draw", string>;
  link: {
    ready: string;
    nextRound: string;
    rematch: string;
    claim: string;
    /** These have a `{name}` slot, and `away` has `{seconds}` too. */
    waitingFor: string;
    isReady: string;
    notBack: string;
    away: string;
    forfeited: string;
    youForfeited: string;
    watching: string;
    offline: string;
    elsewhere: string;
    playHere: string;
    idle: string;
    check: string;
  };
}

export interface DuelWords extends Omit<TetrisWords, "controls"> {
  controls: Record<string, string>;
  versus: VersusWords;
  /** Who plays the left field and the right. The first may be `versus.you`. */
  players: Pair<string>;
}

export interface Duel {
  options: DuelOptions;
  state: DuelState;
  event: DuelEvent;
  control: string;
  preferences: Preferences;
  words: DuelWords;
}
