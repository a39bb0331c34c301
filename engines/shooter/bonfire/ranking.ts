import type { Board, Ranking } from "../../realtime/ranking.ts";
import type { BonfireOptions, BonfireState } from "./state.ts";

export const BOARDS = {
  journey: { id: "bonfire-journey", unit: "ticks", options: { mode: "journey" } },
  gentle: { id: "bonfire-gentle", unit: "ticks", options: { mode: "gentle" } },
  duel: { id: "bonfire-first-win", unit: "ticks", options: {} },
} satisfies Record<string, Board<BonfireOptions>>;

export type Mode = keyof typeof BOARDS;
export const MODES = Object.keys(BOARDS) as Mode[];
export const modeOf = ({ mode }: BonfireOptions): Mode => mode ?? "duel";

/** A character is ranked once, by the fighting time until its first win. Lost attempts count towards that time. */
export const bonfireRanking: Ranking<BonfireOptions, BonfireState> = {
  boards: Object.values(BOARDS),
  boardFor: (options) => BOARDS[modeOf(options)],
  result: ({ firstWin }) => firstWin && { value: firstWin.clock, tick: firstWin.tick },
};
