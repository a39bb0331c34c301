import type { Board, Ranking } from "../../realtime/ranking.ts";
import type { InvadersOptions, InvadersState } from "./state.ts";

const BOARD: Board = { id: "invaders", unit: "points" };

/** One table, by the score at the end of the game. */
export const invadersRanking: Ranking<InvadersOptions, InvadersState> = {
  boards: [BOARD],
  boardFor: () => BOARD,
  result: ({ over, score, tick }) => over ? { value: score, tick } : null,
};
