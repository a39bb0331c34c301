import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { classic } from "../../../engines/boards/classic/rules.ts";
import { takeBack } from "../../../engines/boards/rules.ts";
import { BIG_BOARDS, computerMove, playOut } from "../../support/board_case.ts";

for (const [name, rules] of Object.entries({ classic, ...BIG_BOARDS })) {
  describe(`the rules of ${name}`, () => {
    const game = (...moves) => ({ ...rules.newGame, moves });

    it("refuse a taken square, a square off the board and a strange start", () => {
      for (const moves of [[0, 0], [-1], [rules.width ** 2], [0.5], [NaN]]) {
        assert.equal(rules.positionOf(game(...moves)), undefined, `${moves}`);
      }
      assert.equal(rules.positionOf({ start: "X", moves: [] }), undefined);
    });

    it("take back one move, or back to a side's own", () => {
      assert.deepEqual(takeBack(rules, game(0, 1)), game(0));
      assert.deepEqual(takeBack(rules, game(0, 1), "X"), game());
      assert.deepEqual(takeBack(rules, game(0, 1), "O"), game(0));
      assert.equal(takeBack(rules, game(0), "O"), undefined);
    });
  });
}

for (const [name, rules] of Object.entries(BIG_BOARDS)) {
  describe(`the computer at ${name}`, () => {
    it("varies its opening with the seed, and with nothing else", () => {
      const openings = () => [1, 2, 3, 4, 5].map((seed) => computerMove(name, [], seed));
      const first = openings();
      assert(new Set(first).size > 2, `${first}`);
      assert.deepEqual(openings(), first);
    });

    it("wins at medium against easy, after which no move is taken", () => {
      const players = ["easy", "medium"].map((level) => (moves) => computerMove(name, moves, moves.length, level));
      const { moves, result } = playOut(name, players);
      assert.equal(result, "O");
      const { cells } = rules.positionOf({ start: "", moves });
      assert.equal(rules.positionOf({ start: "", moves: [...moves, cells.indexOf(".")] }), undefined);
    });
  });
}
