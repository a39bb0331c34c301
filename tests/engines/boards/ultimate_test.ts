import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { boardAt, squareAt } from "../../../engines/boards/ultimate/grid.ts";
import { smallBoardOf } from "../../../engines/boards/ultimate/rules.ts";
import { createRandom } from "../../../engines/random.ts";
import { freeSquares, resultOf, SQUARES } from "../../../engines/boards/classic/board.ts";
import { computerMove, playBoard, playOut, positionAfter } from "../../support/board_case.ts";

function randomGame(seed) {
  const random = createRandom(seed), pick = (moves) => random.pick(playBoard("ultimate", moves).legal);
  return playOut("ultimate", [pick, pick]).moves;
}

/** Whether the side to move can force a win in this many of its own moves. */
function winsWithin(moves, turns) {
  return turns > 0 && playBoard("ultimate", moves).legal.some((square) => keepsWin([...moves, square], turns));
}

function keepsWin(moves, turns) {
  const { legal, result } = playBoard("ultimate", moves);
  if (result !== "open") return result !== "draw";
  return legal.every((reply) => winsWithin([...moves, reply], turns - 1));
}

describe("ultimate", () => {
  it("lets the first move go anywhere, and sends the reply to the board that it names", () => {
    assert.equal(playBoard("ultimate", []).legal.length, 81);
    assert.deepEqual(playBoard("ultimate", [squareAt(4, 2)]).legal, [6, 7, 8, 15, 16, 17, 24, 25, 26]);
    assert.equal(positionAfter("ultimate", [squareAt(4, 2), squareAt(3, 0)]), undefined);
  });

  it("agrees at every turn with nine games of tic-tac-toe and one more over them", () => {
    const endings = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const moves = randomGame(seed);
      for (let turn = 1; turn <= moves.length; turn++) {
        const { cells, legal, result } = positionAfter("ultimate", moves.slice(0, turn));
        const boards = SQUARES.map((board) => smallBoardOf(cells, board));
        const winner = resultOf(boards.map((board) => resultOf(board)?.replace("draw", ".") ?? ".").join(""));
        const named = SQUARES.find((place) => squareAt(boardAt(moves[turn - 1]), place) === moves[turn - 1]);
        const free = (resultOf(boards[named]) ? SQUARES : [named])
          .flatMap((board) => freeSquares(boards[board]).map((place) => squareAt(board, place)));
        assert.deepEqual(new Set(legal), new Set(winner ? [] : free));
        assert.equal(result, winner ?? (free.length === 0 ? "draw" : undefined));
        endings.add(result);
      }
    }
    assert.deepEqual(endings, new Set([undefined, "X", "O", "draw"]));
  });

  it("has a hard computer that takes the quickest forced win", () => {
    const found = [0, 0];
    for (let seed = 0; seed < 30; seed++) {
      const moves = randomGame(seed).slice(0, -3);
      const turns = [1, 2].find((turns) => winsWithin(moves, turns));
      if (!turns) continue;
      found[turns - 1]++;
      assert(keepsWin([...moves, computerMove("ultimate", moves, seed)], turns), `after ${moves}`);
    }
    assert(found.every((count) => count > 0), `${found}`);
  });
});
