import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as v from "valibot";
import { Act } from "../../../engines/tetris/actions.ts";
import { tetrisRanking } from "../../../engines/tetris/ranking.ts";
import { tetrisRules } from "../../../engines/tetris/rules.ts";
import { tetrisOptionsSchema, tetrisStateSchema } from "../../../engines/tetris/schema.ts";
import { boardOf } from "../../support/play_case.ts";
import { playWithBot } from "../../support/tetris_bot.ts";
import { replay } from "../../support/replay.ts";

describe("Dig", () => {
  it("starts on ten rows with one hole each, and no hole under another", () => {
    for (let seed = 0; seed < 20; seed++) {
      const board = boardOf(tetrisRules.start({ mode: "dig", rows: 18 }, seed).field);
      assert.equal(board.length, 10);
      assert(board.every((row, index) => /^#*\.#*$/.test(row) && row !== board[index - 1]), `${board}`);
    }
  });

  for (const rows of [10, 18]) {
    it(`ends with the last of ${rows} grey rows, and is ranked by its time`, () => {
      const options = { mode: "dig", rows }, { state, log } = playWithBot(options, 3, 20_000);
      assert.deepEqual([state.completed, state.dig.cleared, state.dig.onField], [true, rows, 0]);
      assert(state.rows > rows, "rows of the player's own pieces do not count");
      assert.deepEqual(tetrisRanking.result(state, options), { value: state.tick, tick: state.tick });
      assert.equal(tetrisRanking.boardFor(options).id, `tetris-dig-${rows}`);
      assert.deepEqual(replay(tetrisRules, options, 3, log), state);
      assert.deepEqual(v.parse(tetrisStateSchema, state), state);
    });
  }

  it("has no time for a game that tops out, and no other length", () => {
    const options = { mode: "dig", rows: 10 }, state = tetrisRules.start(options, 1);
    while (!state.over) tetrisRules.tick(state, [Act.hardDrop]);
    assert.equal(tetrisRanking.result(state, options), null);
    assert(!v.is(tetrisOptionsSchema, { mode: "dig", rows: 1 }));
  });
});
