import { type Board, EMPTY, EMPTY_BOARD, findImpossibility, place, resultOf, type Side, sideToMove } from "./board.ts";

/** A starting position and the squares played since. Everything else is derived. */
export interface Game {
  start: Board;
  moves: readonly number[];
}

export const NEW_GAME: Game = { start: EMPTY_BOARD, moves: [] };

export function boardOf({ start, moves }: Game): Board {
  return moves.reduce(place, start);
}

export function canPlay(board: Board, square: number): boolean {
  return board[square] === EMPTY && resultOf(board) === undefined;
}

/** The game after a move. A taken square, or a move after the end, changes nothing. */
export function play(game: Game, square: number): Game {
  return canPlay(boardOf(game), square) ? { ...game, moves: [...game.moves, square] } : game;
}

/** Takes back the last move or, given a side, all back to that side's last move. Undefined if there is none. */
export function undo(game: Game, side?: Side): Game | undefined {
  for (let length = game.moves.length - 1; length >= 0; length--) {
    const earlier = { ...game, moves: game.moves.slice(0, length) };
    if (side === undefined || sideToMove(boardOf(earlier)) === side) return earlier;
  }
  return undefined;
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
