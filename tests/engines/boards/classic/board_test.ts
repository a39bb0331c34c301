import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  EMPTY_BOARD,
  filledLines,
  findImpossibility,
  freeSquares,
  place,
  resultOf,
} from "../../../../engines/boards/classic/board.ts";
import { isPlayable, NEW_GAME } from "../../../../engines/boards/classic/game.ts";
import { classic } from "../../../../engines/boards/classic/rules.ts";
import { takeBack } from "../../../../engines/boards/rules.ts";
import { allPositions } from "../../../support/tictactoe.ts";

describe("the tic-tac-toe board", () => {
  it("allows 255,168 games: 131,184 won by X, 77,904 by O and 46,080 drawn", () => {
    const results = { X: 0, O: 0, draw: 0 };
    const explore = (board) => {
      const result = resultOf(board);
      if (result) results[result]++;
      for (const square of freeSquares(board)) explore(place(board, square));
    };
    explore(EMPTY_BOARD);
    assert.deepEqual(results, { X: 131_184, O: 77_904, draw: 46_080 });
  });

  it("has 5,478 positions, 958 of them final", () => {
    const positions = [...allPositions()];
    assert.equal(positions.length, 5478);
    assert.equal(positions.filter(resultOf).length, 958);
  });

  it("calls a board impossible exactly when no game reaches it", () => {
    const reachable = allPositions();
    for (let number = 0; number < 3 ** 9; number++) {
      const board = number.toString(3).padStart(9, "0").replace(/./g, (digit) => ".XO"[digit]);
      assert.equal(findImpossibility(board) === undefined, reachable.has(board), board);
    }
  });

  it("finds both lines when the ninth move fills two", () => {
    assert.deepEqual(filledLines("XXXXOOXOO"), [[0, 1, 2], [0, 3, 6]]);
  });
});

describe("a tic-tac-toe game", () => {
  it("undoes one move, or back to a side's last turn, and stops at its start", () => {
    const game = { start: ".X.......", moves: [4, 0, 2] };
    assert.deepEqual(takeBack(classic, game).moves, [4, 0]);
    assert.deepEqual(takeBack(classic, game, "X").moves, [4]);
    assert.equal(takeBack(classic, { ...game, moves: [4] }, "X"), undefined);
    assert.equal(takeBack(classic, { ...game, moves: [] }), undefined);
  });

  it("tells a record that could not have been played", () => {
    assert(isPlayable({ start: "X...O....", moves: [8] }));
    for (const moves of [[0, 0], [9], [0.5], [NaN], [0, 3, 1, 4, 2, 5]]) assert(!isPlayable({ ...NEW_GAME, moves }));
    for (const start of ["", "XX.......", "x........"]) assert(!isPlayable({ start, moves: [] }));
  });
});
