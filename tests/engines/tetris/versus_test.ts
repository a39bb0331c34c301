import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as v from "valibot";
import { decodeLog, encodeLog } from "../../../engines/realtime/codec.ts";
import { Act } from "../../../engines/tetris/actions.ts";
import { createComputer, SKILLS } from "../../../engines/tetris/versus/computer.ts";
import { doneBy, duelRules } from "../../../engines/tetris/versus/duel.ts";
import { duelStateSchema } from "../../../engines/tetris/versus/schema.ts";
import { tickSide } from "../../../engines/tetris/versus/side.ts";
import { playAlone, playDuel, startSide } from "../../support/versus.ts";
import { replay } from "../../support/replay.ts";

describe("a duel", () => {
  it("goes on to the chosen number of wins, and is a seed and a log", () => {
    const { options, state, log } = playDuel([4, 2], 7, { firstTo: 2 });
    assert.deepEqual([state.wins, state.round, state.outcome], [[2, 0], 1, 0]);
    assert(state.sides[1].garbage.attacksReceived > 0);
    assert(state.figures[0].rowsSent > state.sides[0].garbage.rowsSent, "both rounds are counted");
    assert.deepEqual(replay(duelRules, options, 7, decodeLog(encodeLog(log), 0, duelRules)), state);
    assert.deepEqual(v.parse(duelStateSchema, state), state);
  });

  it("counts a round for nobody when both top out in one tick", () => {
    const state = duelRules.start({ firstTo: 1, handicap: 0 }, 1);
    while (state.outcome === null) duelRules.tick(state, [doneBy(0, Act.hardDrop), doneBy(1, Act.hardDrop)]);
    assert.deepEqual([state.outcome, state.wins, state.over], ["draw", [0, 0], false]);
  });

  it("deals the same pieces under a handicap, which evens out a stronger player", () => {
    const [plain, burdened] = duelRules.start({ firstTo: 1, handicap: -3 }, 1).sides;
    assert.deepEqual([burdened.queue, burdened.level, burdened.field.rows.length], [plain.queue, 10, 9]);
    assert.deepEqual([0, 3].map((handicap) => playDuel([3, 2], 1, { handicap }).state.outcome), [0, 1]);
  });
});

describe("the computer", () => {
  it("presses one key at a time, never faster than its level's pace", () => {
    SKILLS.forEach(({ pressTicks }, index) => {
      const { ticks } = playAlone(index + 1, 1, 30).log;
      assert.equal(Math.min(...ticks.slice(1).map((tick, before) => tick - ticks[before])), pressTicks);
    });
  });

  it("plays the same whatever lies beyond the previews", () => {
    const firstPieceWith = (hidden) => {
      const side = startSide(0, 1), choose = createComputer(SKILLS[4], 1);
      side.state.queue.splice(5, Infinity, ...Array(7).fill(hidden));
      while (side.state.statistics.pieces === 0) tickSide(side, choose(side.state), []);
      return side.log;
    };
    for (const hidden of [2, 3, 4, 5, 6, 7]) assert.deepEqual(firstPieceWith(hidden), firstPieceWith(1));
  });

  it("tops out by itself at level 1, and at level 5 attacks on at the fastest gravity", () => {
    assert(playAlone(1, 1, 200).state.over);
    const { state } = playAlone(5, 1, 600);
    assert.deepEqual([state.over, state.level > 19, state.garbage.rowsSent > 240], [false, true, true]);
  });
});
