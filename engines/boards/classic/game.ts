import type { Game } from "../rules.ts";
import { type Board, EMPTY_BOARD, findImpossibility, place, resultOf } from "./board.ts";
import { EMPTY } from "../marks.ts";

export const NEW_GAME: Game = { start: EMPTY_BOARD, moves: [] };

export function boardOf({ start, moves }: Game): Board {
  return moves.reduce(place, start);
}

function canPlay(board: Board, square: number): boolean {
  return board[square] === EMPTY && resultOf(board) === undefined;
}

/** Whether a record from outside, such as an address or a save, is a game that could have been played. */
export function isPlayable({ start, moves }: Game): boolean {
  if (start !== EMPTY_BOARD && (!/^[XO.]{9}$/.test(start) || findImpossibility(start))) return false;
  let board = start;
  for (const square of moves) {
    if (!canPlay(board, square)) return false;
    board = place(board, square);
  }
  return true;
}
