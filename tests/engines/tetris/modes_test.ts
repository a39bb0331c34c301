import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { advance } from "../../../engines/realtime/replay.ts";
import { Act } from "../../../engines/tetris/actions.ts";
import { dropDistance, fits, FULL_ROW } from "../../../engines/tetris/field.ts";
import { tetrisRanking } from "../../../engines/tetris/ranking.ts";
import { tetrisRules } from "../../../engines/tetris/rules.ts";
import { tetrisOptionsSchema, tetrisStateSchema } from "../../../engines/tetris/schema.ts";
import { MAX_UNDOS } from "../../../engines/tetris/tuning.ts";
import { makeMoves, practise } from "../../support/play_case.ts";
import { playWithBot } from "../../support/tetris_bot.ts";
import { replay } from "../../support/replay.ts";

const MARATHON = { mode: "marathon", level: 1, endless: false }, SPRINT = { mode: "sprint" }, ULTRA = { mode: "ultra" };
const PRACTICE = { mode: "practice" };
const FAST_TICKS_PER_PIECE = 8;

function toppedOut(options) {
  const state = tetrisRules.start(options, 1);
  while (!state.over) tetrisRules.tick(state, [Act.hardDrop]);
  return state;
}

/** Clears one row in a game that already has `rows`. */
function clearOneMore(options, rows) {
  const { field, piece } = practise(["###....###"], "I");
  const state = { ...tetrisRules.start(options, 1), field, piece, rows };
  tetrisRules.tick(state, [Act.hardDrop]);
  return state;
}

describe("the modes", () => {
  it("end a Marathon at 150 rows, unless it is endless", () => {
    assert.equal(clearOneMore(MARATHON, 148).over, false);
    assert.equal(clearOneMore(MARATHON, 149).completed, true);
    assert.equal(clearOneMore({ ...MARATHON, endless: true }, 149).over, false);
  });

  it("raise a Marathon's level every ten rows from where it started", () => {
    const levels = [8, 9, 19].map((rows) => clearOneMore({ ...MARATHON, level: 5 }, rows).level);
    assert.deepEqual(levels, [5, 6, 7]);
  });

  it("time a Sprint over 40 rows at level 1", () => {
    const { state } = playWithBot(SPRINT, 1, 5000, FAST_TICKS_PER_PIECE);
    assert(state.completed && state.rows >= 40 && state.rows < 44 && state.level === 1);
    assert.deepEqual(tetrisRanking.result(state, SPRINT), { value: state.tick, tick: state.tick });
  });

  it("end an Ultra after two minutes at level 1", () => {
    const { state } = playWithBot(ULTRA, 1, 9000, 120);
    assert.deepEqual([state.tick, state.completed, state.level, state.rows > 10], [7200, true, 1, true]);
  });

  it("rank points after a top-out, but not a Sprint's time or a game still in play", () => {
    const state = toppedOut(MARATHON);
    assert.equal(tetrisRanking.result(state, MARATHON).value, state.score);
    assert.equal(tetrisRanking.result(toppedOut(SPRINT), SPRINT), null);
    assert.equal(tetrisRanking.result(tetrisRules.start(ULTRA, 1), ULTRA), null);
  });

  it("rank only a Marathon of 150 rows from level 1, a Sprint and an Ultra", () => {
    const all = [MARATHON, SPRINT, ULTRA, { ...MARATHON, level: 2 }, { ...MARATHON, endless: true }, PRACTICE];
    assert.deepEqual(
      all.map((options) => tetrisRanking.boardFor(options)?.id ?? null),
      ["tetris-marathon", "tetris-sprint", "tetris-ultra", null, null, null],
    );
  });

  it("refuse options outside their ranges", () => {
    const diagram = { cells: [], hold: null, queue: [] };
    const wrong = [0, 16, 1.5, "1"].map((level) => ({ ...MARATHON, level }));
    for (const change of [{ cells: [[1]] }, { hold: 8 }, { queue: [0] }, { queue: Array(101).fill(1) }]) {
      wrong.push({ mode: "practice", diagram: { ...diagram, ...change } });
    }
    assert(v.is(tetrisOptionsSchema, { mode: "practice", diagram }));
    for (const options of wrong) assert(!v.is(tetrisOptionsSchema, options), JSON.stringify(options));
  });
});

describe("Practice", () => {
  it("lets a piece neither fall nor lock by itself", () => {
    const state = practise([], "T"), { y } = state.piece;
    for (let tick = 0; tick < 200; tick++) tetrisRules.tick(state, tick === 100 ? [Act.sinkToFloor] : []);
    assert.deepEqual([y - state.piece.y, state.score, state.statistics.pieces], [19, 19, 0]);
  });

  it("takes back pieces one at a time, with their score, hold and queue", () => {
    const state = practise(["###....###"], "ITO"), start = structuredClone(state);
    makeMoves(state, ["drop"]);
    const afterOne = structuredClone(state);
    makeMoves(state, ["hold", "left", "drop", "right", "undo"]);
    assert.deepEqual(state, afterOne);
    makeMoves(state, ["undo", "left", "undo"]);
    assert.deepEqual(state, start);
  });

  it("remembers a bounded number of pieces", () => {
    const { state } = playWithBot(PRACTICE, 1, 60 * FAST_TICKS_PER_PIECE, FAST_TICKS_PER_PIECE);
    const { pieces } = state.statistics;
    makeMoves(state, Array(100).fill("undo"));
    assert.equal(state.statistics.pieces, pieces - MAX_UNDOS);
  });

  const TOP_OUTS = {
    "a new piece is blocked": [Array(19).fill("....##...."), "OO", ["drop"]],
    "a piece locks above the field": [Array(20).fill("...####..."), "IO", ["left", "drop"]],
    "a held piece is blocked": [Array(21).fill("...#......"), "OI", ["hold"]],
  };
  for (const [cause, [board, pieces, moves]] of Object.entries(TOP_OUTS)) {
    it(`waits to be taken back or given up when ${cause}`, () => {
      const state = practise(board, pieces), start = structuredClone(state);
      makeMoves(state, ["giveUp", ...moves]);
      const stuck = structuredClone(state);
      makeMoves(state, ["left", "drop", "hold"]);
      assert.deepEqual([state, state.stuck, state.over], [stuck, true, false]);
      makeMoves(state, ["undo"]);
      makeMoves(stuck, ["giveUp"]);
      assert.deepEqual([state, stuck.over], [start, true]);
    });
  }

  it("is the only mode with Undo", () => {
    const state = tetrisRules.start(SPRINT, 1);
    makeMoves(state, ["drop", "undo"]);
    assert.equal(state.statistics.pieces, 1);
  });
});

describe("any game", () => {
  const stored = (state) => v.parse(tetrisStateSchema, JSON.parse(JSON.stringify(state)));

  it("saved at any tick and resumed, ends as if played straight through", async () => {
    for (const options of [{ ...MARATHON, level: 12 }, SPRINT, ULTRA, PRACTICE]) {
      const { state, log } = playWithBot(options, 3, 900, 15);
      assert.deepEqual(replay(tetrisRules, options, 3, log), state);
      const resumesAlike = (tick) => {
        const paused = tetrisRules.start(options, 3);
        advance(tetrisRules, paused, log, tick);
        const resumed = stored(paused);
        advance(tetrisRules, resumed, log);
        assert.deepEqual(resumed, state);
      };
      await fc.assert(fc.property(fc.nat(log.to), resumesAlike), { seed: 1, numRuns: 40 });
    }
  });

  it("stays sound under any actions", async () => {
    const actions = fc.array(fc.nat(tetrisRules.actionCount - 1), { maxLength: tetrisRules.maxActionsPerTick });
    const modes = fc.constantFrom(MARATHON, { ...MARATHON, level: 15 }, SPRINT, PRACTICE);
    const staysSound = (options, seed, ticks) => {
      const state = tetrisRules.start(options, seed);
      for (const tick of ticks) {
        tetrisRules.tick(state, tick);
        if (state.over || state.stuck) break;
        const { field, piece } = state;
        assert(fits(field, piece, 0, 0) && !field.rows.includes(FULL_ROW));
        assert.equal(piece.freeRows, dropDistance(field, piece));
        const cells = field.rows.map((row) => row.toString(2).replaceAll("0", "")).join("").length;
        assert.equal(cells, 4 * state.statistics.pieces - 10 * state.rows);
      }
      assert.deepEqual(stored(state), state);
    };
    const games = fc.property(modes, fc.nat(), fc.array(actions, { minLength: 60, maxLength: 200 }), staysSound);
    await fc.assert(games, { seed: 1, numRuns: 60 });
  });
});
