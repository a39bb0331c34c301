import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { findBoss } from "../../../../engines/shooter/bonfire/foes/boss.ts";
import { bonfireRules } from "../../../../engines/shooter/bonfire/rules.ts";
import { bonfireStateSchema } from "../../../../engines/shooter/bonfire/schema.ts";
import { addEnemy, quietArena } from "../../../support/bonfire_arena.ts";
import { fighter, playBot, REACTION_TICKS, statue } from "../../../support/bonfire_bots.ts";
import { ofType, run } from "../../../support/bonfire_ticks.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const FIVE_MINUTES = 18_000;
const isSettled = (state) => state.won || state.mode === "dead" || state.tick >= FIVE_MINUTES;
const playSeeds = (createBot) => SEEDS.map((seed) => playBot(createBot(), seed, isSettled));

describe("Bonfire's balance, over 20 seeds", () => {
  it("kills a player who stands still", () => {
    for (const { state } of playSeeds(statue)) assert.equal(state.mode, "dead");
  });

  it("lets the boss mostly beat a player who fires, retreats and drinks, but never dodges", () => {
    const games = playSeeds(() => fighter({ dodges: false }));
    const lost = games.filter(({ state }) => state.mode === "dead" && findBoss(state));
    assert(lost.length >= 15, `lost ${lost.length} to the boss`);
    assert.deepEqual(games.flatMap(({ events }) => ofType(events, "dodged")), []);
  });

  it("lets a player who dodges 250 ms late mostly win, through all four attacks and both phases", () => {
    const complete = playSeeds(() => fighter({ dodges: true })).filter(({ state, events }) =>
      state.won && ofType(events, "transformed").length === 1 &&
      ["sprint", "heavy", "chain", "summon"].every((attack) => events.some((event) => event.attack === attack))
    );
    assert(complete.length >= 15, `won ${complete.length} such games`);
  });

  it("is judged by a bot that cannot react sooner than 250 ms", () => {
    const state = quietArena(), bot = fighter({ dodges: true });
    const step = () => {
      const actions = bot(state);
      run(state, 1);
      return actions.join();
    };
    for (let tick = 0; tick < 60; tick++) step();
    const calm = step();
    addEnemy(state, "triangle", 90);
    const delay = Array.from({ length: 30 }, step).findIndex((actions) => actions !== calm);
    assert.deepEqual([delay, REACTION_TICKS / 60], [REACTION_TICKS, 0.25]);
  });
});

describe("Bonfire's state", () => {
  const stored = (state) => v.parse(bonfireStateSchema, JSON.parse(JSON.stringify(state)));

  it("plays on from a save at any tick as it would have without one", () => {
    const { state, ticks } = playBot(fighter({ dodges: true }), 5, (state) => state.tick === 12_000);
    assert.equal(state.round, 2);
    return fc.assert(
      fc.property(fc.nat(ticks.length), (cut) => {
        const before = bonfireRules.start({}, 5);
        for (const actions of ticks.slice(0, cut)) bonfireRules.tick(before, actions);
        const after = stored(before);
        for (const actions of ticks.slice(cut)) bonfireRules.tick(after, actions);
        assert.equal(JSON.stringify(after), JSON.stringify(state));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("stays valid and small under any actions, in any round", () => {
    const action = fc.oneof(fc.nat(7), fc.nat(bonfireRules.actionCount - 1));
    const script = fc.array(fc.array(action, { maxLength: bonfireRules.maxActionsPerTick }), {
      minLength: 200,
      maxLength: 300,
    });
    return fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 500 }), script, (seed, round, ticks) => {
        const state = Object.assign(bonfireRules.start({}, seed), { round });
        state.player.graceTicks = seed % 2 * 3000;
        for (const actions of ticks) {
          run(state, 20, ...actions);
          assert(JSON.stringify(stored(state)).length < 50_000);
        }
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it("is refused when damaged", () => {
    const state = quietArena();
    for (const damage of [{ levels: { hp: 100, str: 10, dex: 10 } }, { player: null }, { mode: "flying" }]) {
      assert.throws(() => stored({ ...state, ...damage }), v.ValiError);
    }
  });
});
