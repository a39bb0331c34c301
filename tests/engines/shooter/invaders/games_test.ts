import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { invadersRanking } from "../../../../engines/shooter/invaders/ranking.ts";
import { invadersRules as rules } from "../../../../engines/shooter/invaders/rules.ts";
import { invadersOptionsSchema, invadersStateSchema } from "../../../../engines/shooter/invaders/schema.ts";
import { playInvaders } from "../../../support/invaders_bot.ts";
import { play } from "./setup.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe("whole games of Invaders", () => {
  it("let a bot with three keys clear three waves, on each of 20 seeds", () => {
    for (const seed of SEEDS) {
      const state = rules.start({}, seed);
      while (!state.over && state.wave <= 3) rules.tick(state, playInvaders(state));
      assert.equal(state.wave, 4, `seed ${seed}`);
    }
  });

  it("end in the first wave for a player who does nothing, and are ranked by score only then", () => {
    for (const seed of SEEDS) {
      const state = Object.assign(rules.start({}, seed), { score: 70 });
      assert.equal(invadersRanking.result(state, {}), null);
      play(state, 20_000);
      assert.deepEqual([state.wave, invadersRanking.result(state, {})], [1, { value: 70, tick: state.tick }]);
    }
  });

  it("play the same after a save at any tick, whatever is pressed, and whether or not anyone listens", async () => {
    const action = fc.oneof(fc.nat(5), fc.nat(rules.actionCount - 1));
    const move = fc.tuple(fc.array(action, { maxLength: rules.maxActionsPerTick }), fc.integer({ min: 1, max: 90 }));
    const game = fc.property(fc.nat(), fc.array(move, { minLength: 40, maxLength: 80 }), (seed, moves) => {
      const straight = rules.start({}, seed);
      let resumed = rules.start({}, seed);
      for (const [actions, ticks] of moves) {
        for (let tick = 0; tick < ticks; tick++) rules.tick(straight, tick === 0 ? actions : []);
        play(resumed, ticks, actions);
        resumed = v.parse(invadersStateSchema, JSON.parse(JSON.stringify(resumed)));
      }
      assert.deepEqual(resumed, straight);
    });
    await fc.assert(game, { seed: 1, numRuns: 30 });
  });

  it("offer only Classic, and Campaign from one of its skies", () => {
    for (const options of [{}, { mode: "campaign", sky: 3 }]) assert(v.is(invadersOptionsSchema, options));
    const others = [{ lives: 99 }, null, "easy", { mode: "campaign", sky: 4 }, {
      mode: "campaign",
      sky: 0,
      players: 2,
    }];
    for (const options of others) assert(!v.is(invadersOptionsSchema, options));
  });
});
