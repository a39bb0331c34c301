import { EMPTY, type Result, type Side } from "../marks.ts";

/** Nine characters, row by row, each "X", "O" or ".". A square is an index into it. */
export type Board = string;
export type Line = readonly [number, number, number];

export const EMPTY_BOARD: Board = ".........";
export const SQUARES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const LINES: readonly Line[] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [
  2,
  4,
  6,
]];

function countMarks(board: Board, side: Side): number {
  let count = 0;
  for (const square of SQUARES) if (board[square] === side) count++;
  return count;
}

/** X goes first, so it is X's turn whenever the counts are level. */
export function sideToMove(board: Board): Side {
  return countMarks(board, "X") === countMarks(board, "O") ? "X" : "O";
}

/** The lines that one side has filled. A last move can fill two at once. */
export function filledLines(board: Board): Line[] {
  return LINES.filter((line) =>
    board[line[0]] !== EMPTY && board[line[0]] === board[line[1]] && board[line[0]] === board[line[2]]
  );
}

/** Undefined while the game goes on. */
export function resultOf(board: Board): Result | undefined {
  const line = filledLines(board)[0];
  if (line) return board[line[0]] as Side;
  return board.includes(EMPTY) ? undefined : "draw";
}

/** The squares that may be played: none, once the game is over. */
export function freeSquares(board: Board): number[] {
  return resultOf(board) ? [] : SQUARES.filter((square) => board[square] === EMPTY);
}

/** The board after the side to move takes a free square. */
export function place(board: Board, square: number): Board {
  return board.slice(0, square) + sideToMove(board) + board.slice(square + 1);
}

export type Impossibility =
  | { code: "markCounts"; x: number; o: number }
  | { code: "bothWon" }
  | { code: "playedOn"; winner: Side };

/** Why no game can reach this board; undefined if one can. */
export function findImpossibility(board: Board): Impossibility | undefined {
  const [x, o] = [countMarks(board, "X"), countMarks(board, "O")];
  if (x !== o && x !== o + 1) return { code: "markCounts", x, o };
  const winners = new Set(filledLines(board).map(([square]) => board[square] as Side));
  if (winners.size > 1) return { code: "bothWon" };
  const next = sideToMove(board);
  return winners.has(next) ? { code: "playedOn", winner: next } : undefined;
}
