import type { Board, Ranking } from "../realtime/ranking.ts";
import type { TetrisOptions, TetrisState } from "./state.ts";

const BOARDS = {
  marathon: { id: "tetris-marathon", unit: "points" },
  sprint: { id: "tetris-sprint", unit: "ticks", pauseUnranks: true },
  ultra: { id: "tetris-ultra", unit: "points", pauseUnranks: true },
} as const satisfies Record<string, Board>;

export type RankedMode = keyof typeof BOARDS;

export function modeOf(board: Board): RankedMode {
  return (Object.keys(BOARDS) as RankedMode[]).find((mode) => BOARDS[mode].id === board.id)!;
}

export const tetrisRanking: Ranking<TetrisOptions, TetrisState> = {
  boards: Object.values(BOARDS),
  boardFor(options) {
    if (options.mode === "practice") return null;
    if (options.mode === "marathon" && (options.level > 1 || options.endless)) return null;
    return BOARDS[options.mode];
  },
  result({ over, completed, mode, score, tick }) {
    if (!over) return null;
    // Points stand however the game ended, but a Sprint that topped out has no time.
    if (mode !== "sprint") return { value: score, tick };
    return completed ? { value: tick, tick } : null;
  },
};
