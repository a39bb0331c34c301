import type { Board, Ranking } from "../realtime/ranking.ts";
import type { Mode, TetrisOptions, TetrisState } from "./state.ts";

const BOARDS = {
  marathon: { id: "tetris-marathon", unit: "points", options: { mode: "marathon", level: 1, endless: false } },
  sprint: { id: "tetris-sprint", unit: "ticks", pauseUnranks: true, options: { mode: "sprint" } },
  ultra: { id: "tetris-ultra", unit: "points", pauseUnranks: true, options: { mode: "ultra" } },
  dig10: { id: "tetris-dig-10", unit: "ticks", pauseUnranks: true, options: { mode: "dig", rows: 10 } },
  dig18: { id: "tetris-dig-18", unit: "ticks", pauseUnranks: true, options: { mode: "dig", rows: 18 } },
} as const satisfies Record<string, Board<TetrisOptions>>;

export type RankedMode = keyof typeof BOARDS;

export function modeOf(board: Board): RankedMode {
  return (Object.keys(BOARDS) as RankedMode[]).find((mode) => BOARDS[mode].id === board.id)!;
}

/** Whether a mode's result is the time that it took. */
export function isRace(mode: Mode): boolean {
  return mode === "sprint" || mode === "dig";
}

/** The rows that count towards a game's goal. In Dig, only grey ones do. */
export function goalOf(state: TetrisState): Pick<TetrisState, "rows" | "goalRows"> {
  return state.dig ? { rows: state.dig.cleared, goalRows: state.dig.total } : state;
}

export const tetrisRanking: Ranking<TetrisOptions, TetrisState> = {
  boards: Object.values(BOARDS),
  boardFor(options) {
    if (options.mode === "practice") return null;
    if (options.mode === "marathon" && (options.level > 1 || options.endless)) return null;
    return BOARDS[options.mode === "dig" ? `dig${options.rows}` as const : options.mode];
  },
  result({ over, completed, mode, score, tick }) {
    if (!over) return null;
    // Points stand however the game ended, but a race that topped out has no time.
    if (!isRace(mode)) return { value: score, tick };
    return completed ? { value: tick, tick } : null;
  },
};
