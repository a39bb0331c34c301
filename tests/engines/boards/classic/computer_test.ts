import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom } from "../../../../engines/random.ts";
import { EMPTY_BOARD, freeSquares, place, resultOf, sideToMove } from "../../../../engines/boards/classic/board.ts";
import { opposite } from "../../../../engines/boards/marks.ts";
import { candidateMoves, chooseMove } from "../../../../engines/boards/classic/computer.ts";
import { NEW_GAME } from "../../../../engines/boards/classic/game.ts";
import { findLosingMove, verdictOf } from "../../../../engines/boards/classic/solver.ts";

/** The results of every game that the computer can have with any opponent. */
function resultsAgainstAll(level, side, board = EMPTY_BOARD) {
  if (resultOf(board)) return [resultOf(board)];
  const squares = sideToMove(board) === side ? candidateMoves(board, level) : freeSquares(board);
  return [...new Set(squares.flatMap((square) => resultsAgainstAll(level, side, place(board, square))))];
}

describe("the computer", () => {
  for (const side of ["X", "O"]) {
    it(`loses no game as ${side} when unbeatable, but can when medium`, () => {
      assert.deepEqual(resultsAgainstAll("unbeatable", side).sort(), [side, "draw"]);
      assert(resultsAgainstAll("medium", side).includes(opposite(side)));
    });
  }

  it("takes a win at every level, and blocks from medium up", () => {
    for (const level of ["easy", "medium", "unbeatable"]) assert.deepEqual(candidateMoves("XX.OO....", level), [2]);
    assert.deepEqual(candidateMoves("XX..O....", "medium"), [2]);
    assert.equal(candidateMoves("XX..O....", "easy").length, 6);
  });

  it("varies its play among equally good moves", () => {
    const replies = Array.from({ length: 40 }, (_, seed) => chooseMove("....X....", "unbeatable", createRandom(seed)));
    assert.deepEqual([...new Set(replies)].sort(), [0, 2, 6, 8]);
  });
});

describe("hints", () => {
  it("rate each free square for the side to move", () => {
    const verdicts = (board) => freeSquares(board).map((square) => verdictOf(board, square)[0]).join("");
    assert.equal(verdicts(EMPTY_BOARD), "ddddddddd");
    assert.equal(verdicts("X........"), "llldllll");
    assert.equal(verdicts("XO......."), "dwwdwdd");
  });

  it("name the loser's last chance, and none in a draw or a game lost from its start", () => {
    assert.deepEqual(findLosingMove({ ...NEW_GAME, moves: [0, 3, 1, 4, 2] }), { side: "O", square: 3 });
    // O's first move loses, X lets it go, and O's third move loses again.
    assert.deepEqual(findLosingMove({ ...NEW_GAME, moves: [0, 1, 2, 4, 7, 3, 5, 6, 8] }), { side: "O", square: 6 });
    assert.equal(findLosingMove({ ...NEW_GAME, moves: [0, 1, 2, 4, 3, 5, 7, 6, 8] }), undefined);
    assert.equal(findLosingMove({ start: "XX.OO....", moves: [2] }), undefined);
  });
});
