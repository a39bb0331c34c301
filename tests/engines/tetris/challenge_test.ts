import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { Act } from "../../../engines/tetris/actions.ts";
import { tetrisChallenge } from "../../../engines/tetris/challenge.ts";
import { Kind } from "../../../engines/tetris/pieces.ts";
import { tetrisStateSchema } from "../../../engines/tetris/schema.ts";

const [rules] = tetrisChallenge.versions;
const start = (twist, seed = 1) => rules.start({ mode: "ultra", day: 0, twist }, seed);
const dealt = ({ piece, queue }, count) => [piece.kind, ...queue].slice(0, count);

describe("Today's challenge in Tetris", () => {
  it("deals twins, three long pieces in nine, or none", () => {
    assert(dealt(start("twins"), 140).every((kind, index, all) => kind === all[index ^ 1]));
    const sticks = (twist) => dealt(start(twist), 90).filter((kind) => kind === Kind.I).length;
    assert.deepEqual([sticks("sticks"), sticks("noSticks")], [30, 0]);
  });

  it("starts on eight grey rows, or at level 7", () => {
    assert.deepEqual([start("rubble").field.rows.length, start("fast").level], [8, 7]);
  });

  it("raises a grey row every eight seconds of a flood", () => {
    const state = start("flood"), events = [];
    while (state.tick < 17 * 60) rules.tick(state, [], events);
    rules.tick(state, [Act.hardDrop], events);
    assert.deepEqual(events.filter(({ type }) => type === "rise"), [{ type: "rise", rows: 2 }]);
  });

  it("stays a valid state, and is over after two minutes, whatever is pressed", async () => {
    const actions = fc.array(fc.nat(rules.actionCount - 1), { minLength: 50 });
    const game = fc.property(fc.constantFrom(...tetrisChallenge.twists), fc.nat(), actions, (twist, seed, actions) => {
      const state = start(twist, seed);
      while (!state.over && state.tick < 7200) rules.tick(state, state.tick % 9 ? [] : actions.splice(0, 1));
      assert(state.over && v.is(tetrisStateSchema, state));
    });
    await fc.assert(game, { seed: 1, numRuns: 30 });
  });
});
