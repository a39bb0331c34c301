import type { Board, Ranking } from "../../realtime/ranking.ts";
import type { InvadersOptions, InvadersState } from "./state.ts";

export const CAMPAIGN_BOARD: Board<InvadersOptions> = {
  id: "invaders-campaign",
  unit: "points",
  options: { mode: "campaign", sky: 0 },
};
const CLASSIC_BOARD: Board<InvadersOptions> = { id: "invaders", unit: "points", options: {} };

/** A table for each mode, by the score at the end of the game. A start in a later sky only leaves fewer points to win. */
export const invadersRanking: Ranking<InvadersOptions, InvadersState> = {
  boards: [CAMPAIGN_BOARD, CLASSIC_BOARD],
  boardFor: ({ mode }) => mode ? CAMPAIGN_BOARD : CLASSIC_BOARD,
  result: ({ over, score, tick }) => over ? { value: score, tick } : null,
};
