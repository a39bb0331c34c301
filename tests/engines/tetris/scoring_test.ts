import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { makeMoves, playCase, practise } from "../../support/play_case.ts";

const WELL = "#########.", SPARE = ".#########";
const I_IN_WELL = ["cw", "slideRight"];
const TRIPLE_SLOT = ["##........", "#.........", "#.########", "#..#######", "#.########"];
const INTO_TRIPLE_SLOT = ["right", "down", "slideLeft", "cw"];

/** A position for each row of the scoring table: board, piece, and the moves before the drop. */
const PLAYS = {
  "nothing": [[], "O", []],
  "a single": [[WELL], "I", I_IN_WELL],
  "a double": [[WELL, WELL], "I", I_IN_WELL],
  "a triple": [[WELL, WELL, WELL], "I", I_IN_WELL],
  "a four": [[WELL, WELL, WELL, WELL, SPARE], "I", I_IN_WELL],
  "a mini T-spin": [[".########."], "T", ["slideLeft", "down", "cw"]],
  "a mini T-spin single": [[".#########"], "T", ["slideLeft", "down", "cw"]],
  "a mini T-spin double": [[".#........", "..........", "#.........", "#..#######", "#.########"], "T", [
    "flip",
    "left",
    "down",
    "left",
    "left",
    "ccw",
  ]],
  "a T-spin": [["...#......", ".##...####", ".###.#####"], "T", ["cw", "down", "cw"]],
  "a T-spin single": [["...#......", ".##...####", "####.#####"], "T", ["cw", "down", "cw"]],
  "a T-spin double": [["...#......", "###...####", "####.#####"], "T", ["cw", "down", "cw"]],
  "a T-spin triple": [TRIPLE_SLOT, "T", INTO_TRIPLE_SLOT],
  "a single that empties the field": [["###....###"], "I", []],
  "a double that empties the field": [["####..####", "####..####"], "O", []],
  "a triple that empties the field": [["####..####", "####.#####", "####.#####"], "J", ["cw"]],
  "a four that empties the field": [[WELL, WELL, WELL, WELL], "I", I_IN_WELL],
};

/** Makes a play in a game that stands as given. Returns the lock, and the game after it. */
function play(name, standing = {}) {
  const [board, piece, moves] = PLAYS[name];
  const state = Object.assign(practise(board, piece), standing);
  makeMoves(state, [...moves, "down"]);
  const before = state.score;
  const lock = makeMoves(state, ["drop"]).find((event) => event.type === "lock");
  assert.equal(state.score - before, lock.points);
  return { ...lock, state };
}

describe("the score", () => {
  // What it earns alone, what it earns after a starred clear, and whether a chain is alive after each.
  const TABLE = [
    ["nothing", 0, 0, false, true],
    ["a single", 100, 100, false, false],
    ["a double", 300, 300, false, false],
    ["a triple", 500, 500, false, false],
    ["a four", 800, 1200, true, true],
    ["a mini T-spin", 100, 100, false, true],
    ["a mini T-spin single", 200, 300, true, true],
    ["a mini T-spin double", 400, 600, true, true],
    ["a T-spin", 400, 400, false, true],
    ["a T-spin single", 800, 1200, true, true],
    ["a T-spin double", 1200, 1800, true, true],
    ["a T-spin triple", 1600, 2400, true, true],
    ["a single that empties the field", 900, 900, false, false],
    ["a double that empties the field", 1500, 1500, false, false],
    ["a triple that empties the field", 2300, 2300, false, false],
    ["a four that empties the field", 2800, 4400, true, true],
  ];
  for (const [name, alone, chained, startsChain, keepsChain] of TABLE) {
    it(`is ${alone} a level for ${name}, and ${chained} after a starred clear`, () => {
      const first = play(name), second = play(name, { chained: true });
      assert.deepEqual([first.points, first.state.chained], [alone, startsChain]);
      assert.deepEqual([second.points, second.state.chained], [chained, keepsChain]);
      assert.equal(play(name, { level: 7 }).points, 7 * alone);
    });
  }

  it("adds up a back-to-back four that empties the field, second in a combo", () => {
    const state = practise(Array(8).fill(WELL), "II");
    const locks = makeMoves(state, [...I_IN_WELL, "drop", ...I_IN_WELL, "drop"]).filter(({ type }) => type === "lock");
    assert.deepEqual(locks.map(({ points }) => points), [800, 1200 + 50 + 3200]);
    const { clears, backToBacks, emptyFields, longestCombo } = state.statistics;
    assert.deepEqual([clears.none[4], backToBacks, emptyFields, longestCombo], [2, 1, 1, 1]);
  });

  it("adds 50 a level for each step of a combo, which a piece that clears nothing ends", () => {
    assert.equal(play("a single", { clearStreak: 3, level: 2 }).points, (100 + 150) * 2);
    const { points, state } = play("a T-spin", { clearStreak: 3 });
    assert.deepEqual([points, state.clearStreak], [400, 0]);
  });

  it("multiplies by the level before the clear", () => {
    const { points, state } = play("a double", { rows: 9 });
    assert.deepEqual([points, state.level], [300, 2]);
  });

  it("gives 1 a row for a soft drop and 2 for a hard drop, at any level", () => {
    const state = Object.assign(practise([], "O"), { level: 9 });
    makeMoves(state, ["softDrop", "sink", "softDrop", "drop"]);
    assert.equal(state.score, 3 + 2 * 16);
  });
});

describe("a T-spin", () => {
  const spinOf = (board, moves, piece = "T") => playCase({ board, piece, moves: [...moves, "drop"] }).spin;

  it("is full when a quarter turn used the last kick, though a corner beside its point is open", () => {
    assert.equal(
      spinOf(["##........", "#.........", "#.########", "#..#######", "#..#######"], INTO_TRIPLE_SLOT),
      "full",
    );
  });

  it("is cancelled by a fall or a shift after the turn", () => {
    assert.equal(spinOf([".#########"], ["cw", "slideLeft"]), "none");
    assert.equal(spinOf([".#########"], ["slideLeft", "down", "cw", "right", "left"]), "mini", "blocked moves");
    assert.equal(spinOf(["#.#.......", "#.#......."], ["down", "left", "flip", "flip", "right"]), "none");
    assert.equal(spinOf(["..........", ".#########", "..########"], ["slideLeft", "down", "cw", "down"]), "mini");
  });

  it("needs a T", () => {
    assert.equal(spinOf(["...#......", "###...####", "####.#####"], ["cw", "down", "cw"], "L"), "none");
  });
});
