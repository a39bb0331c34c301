import { EMPTY, type Side } from "./marks.ts";
import type { BoardRules, Stroke } from "./rules.ts";
import { type Effort, searchMove, type Tree } from "./search.ts";

const SEARCH_LEVELS = ["easy", "medium", "hard"] as const;
export type SearchLevel = (typeof SEARCH_LEVELS)[number];

/** A bigger board's rules are those of the tree that its computer searches, so that the two cannot disagree. */
export interface Grid extends Tree {
  /** Whether the rules allow this square of the board next, in a game that nobody has won. */
  allows(square: number): boolean;
  /** The lines that the last move, which was this one, won by. */
  strokes(square: number): Stroke[];
}

interface SearchedBoard {
  width: number;
  createGrid(): Grid;
  efforts: Record<SearchLevel, Effort>;
  /** Every level has at least this whim in the first move, so that games differ. It halves with each move after. */
  openingWhim: number;
}

const OPENING_MOVES = 4;

const sideOfMove = (index: number): Side => index % 2 === 0 ? "X" : "O";

/** The rules of a board that starts empty and is too big to solve. */
export function searchedRules({ width, createGrid, efforts, openingWhim }: SearchedBoard): BoardRules<SearchLevel> {
  const squares = Array.from({ length: width * width }, (_, square) => square);
  const gridAfter = (moves: readonly number[]): Grid | undefined => {
    const grid = createGrid();
    for (const square of moves) {
      if (squares[square] === undefined || grid.isWon() || !grid.allows(square)) return undefined;
      grid.play(square);
    }
    return grid;
  };
  return {
    width,
    newGame: { start: "", moves: [] },
    levels: SEARCH_LEVELS,
    positionOf({ start, moves }) {
      const grid = start === "" ? gridAfter(moves) : undefined;
      if (!grid) return undefined;
      const cells = squares.map(() => EMPTY);
      moves.forEach((square, index) => cells[square] = sideOfMove(index));
      const won = grid.isWon();
      const legal = won ? [] : squares.filter((square) => grid.allows(square));
      return {
        cells: cells.join(""),
        side: sideOfMove(moves.length),
        legal,
        result: won ? sideOfMove(moves.length - 1) : legal.length === 0 ? "draw" : undefined,
        strokes: won ? grid.strokes(moves.at(-1)!) : [],
      };
    },
    chooseMove({ moves }, level, random) {
      const whim = Math.max(efforts[level].whim, moves.length < OPENING_MOVES ? openingWhim >> moves.length : 0);
      return searchMove(gridAfter(moves)!, { ...efforts[level], whim }, random);
    },
  };
}
