import type { Board, Ranking } from "../../realtime/ranking.ts";
import type { BonfireOptions, BonfireState } from "./state.ts";

const FIRST_WIN: Board<BonfireOptions> = { id: "bonfire-first-win", unit: "ticks" };

/** A character is ranked once, by the fighting time until its first win. Lost attempts count towards that time. */
export const bonfireRanking: Ranking<BonfireOptions, BonfireState> = {
  boards: [FIRST_WIN],
  boardFor: () => FIRST_WIN,
  result: ({ firstWin }) => firstWin && { value: firstWin.clock, tick: firstWin.tick },
};
