import type { Random } from "../../random.ts";
import { type Board, freeSquares, place, resultOf, sideToMove } from "./board.ts";
import { moveValue } from "./solver.ts";

export const LEVELS = ["easy", "medium", "unbeatable"] as const;
export type Level = (typeof LEVELS)[number];

function winsAtOnce(board: Board, square: number): boolean {
  return resultOf(place(board, square)) === sideToMove(board);
}

function losesAtOnce(board: Board, square: number): boolean {
  const after = place(board, square);
  return freeSquares(after).some((reply) => winsAtOnce(after, reply));
}

/** How each level rates a move. Easy sees only its own lines; medium blocks too, but walks into forks. */
const RATINGS: Record<Level, (board: Board, square: number) => number> = {
  easy: (board, square) => winsAtOnce(board, square) ? 1 : 0,
  medium: (board, square) => winsAtOnce(board, square) ? 1 : losesAtOnce(board, square) ? -1 : 0,
  unbeatable: moveValue,
};

/** The moves that a level rates highest. */
export function candidateMoves(board: Board, level: Level): number[] {
  const squares = freeSquares(board);
  const ratings = squares.map((square) => RATINGS[level](board, square));
  const best = Math.max(...ratings);
  return squares.filter((_, index) => ratings[index] === best);
}

export function chooseMove(board: Board, level: Level, random: Random): number {
  return random.pick(candidateMoves(board, level));
}
