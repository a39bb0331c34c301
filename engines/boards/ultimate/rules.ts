// Ultimate: nine small boards in a big one. A move's place names the small board of the reply, unless that one is won
// or full. Three won boards in a line win, and a drawn board counts for nobody.
import { type Board, SQUARES } from "../classic/board.ts";
import { searchedRules } from "../searched.ts";
import { squareAt, UltimateGrid, WIDTH } from "./grid.ts";

export const ultimate = searchedRules({
  width: WIDTH,
  createGrid: () => new UltimateGrid(),
  efforts: {
    easy: { depth: 1, positions: 100, whim: 2500 },
    medium: { depth: 3, positions: 5000, whim: 500 },
    hard: { depth: 30, positions: 100_000, whim: 0 },
  },
  openingWhim: 2400,
});

/** One of the nine small boards, as a game of tic-tac-toe. */
export function smallBoardOf(cells: string, board: number): Board {
  return SQUARES.map((place) => cells[squareAt(board, place)]).join("");
}
