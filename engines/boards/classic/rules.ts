import { type Board, filledLines, freeSquares, place, resultOf, sideToMove } from "./board.ts";
import { chooseMove, type Level, LEVELS } from "./computer.ts";
import { boardOf, isPlayable, NEW_GAME } from "./game.ts";
import type { BoardRules, Position } from "../rules.ts";

/** Every move renders a page, and there are only 5,478 positions, so each is worked out once and cached. */
const positions = new Map<Board, Position>();

function positionAt(cells: Board): Position {
  if (!positions.has(cells)) {
    const strokes = filledLines(cells).map(([from, , to]) => [from, to] as const);
    positions.set(cells, {
      cells,
      side: sideToMove(cells),
      legal: freeSquares(cells),
      result: resultOf(cells),
      strokes,
    });
  }
  return positions.get(cells)!;
}

/** Three in a row on nine squares. It alone may start from a position, as a saved file holds no moves. */
export const classic: BoardRules<Level> = {
  width: 3,
  newGame: NEW_GAME,
  levels: LEVELS,
  positionOf({ start, moves }) {
    let position = isPlayable({ start, moves: [] }) ? positionAt(start) : undefined;
    for (const square of moves) {
      position = position?.legal.includes(square) ? positionAt(place(position.cells, square)) : undefined;
    }
    return position;
  },
  chooseMove: (game, level, random) => chooseMove(boardOf(game), level, random),
};
