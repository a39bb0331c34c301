import { type Board, freeSquares, place, resultOf, sideToMove } from "./board.ts";
import type { Side } from "../marks.ts";
import { boardOf } from "./game.ts";
import type { Game } from "../rules.ts";

export type Verdict = "wins" | "draws" | "loses";

/** There are only 5,478 positions, so each is solved once and cached. */
const solved = new Map<Board, number>();

/** What a move is worth to its player under best play: above 0 wins, and the further from 0, the sooner it ends. */
export function moveValue(board: Board, square: number): number {
  const after = place(board, square);
  let value = solved.get(after);
  if (value === undefined) {
    const result = resultOf(after);
    if (result) value = result === "draw" ? 0 : after.split(".").length;
    else value = 0 - Math.max(...freeSquares(after).map((reply) => moveValue(after, reply)));
    solved.set(after, value);
  }
  return value;
}

export function verdictOf(board: Board, square: number): Verdict {
  const value = moveValue(board, square);
  return value > 0 ? "wins" : value < 0 ? "loses" : "draws";
}

/** In a game that someone won, the loser's last chance thrown away. Undefined if it was lost from its start. */
export function findLosingMove(game: Game): { side: Side; square: number } | undefined {
  const winner = resultOf(boardOf(game));
  if (winner === undefined || winner === "draw") return undefined;
  for (let index = game.moves.length - 1; index >= 0; index--) {
    const before = boardOf({ ...game, moves: game.moves.slice(0, index) });
    const side = sideToMove(before);
    if (side !== winner && freeSquares(before).some((square) => moveValue(before, square) >= 0)) {
      return { side, square: game.moves[index]! };
    }
  }
  return undefined;
}
