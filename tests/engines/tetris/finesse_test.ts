import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fieldFrom, fits } from "../../../engines/tetris/field.ts";
import { pressesInOpenField } from "../../../engines/tetris/finesse.ts";
import { Kind } from "../../../engines/tetris/pieces.ts";
import { makeMoves, practise } from "../../support/play_case.ts";

function faults(piece, moves, board = [], standing = {}) {
  const state = Object.assign(practise(board, piece), standing);
  makeMoves(state, [...moves.split(" "), "drop"]);
  return state.statistics.finesseFaults;
}

function pressesByColumn(kind, rotation) {
  const places = Array.from({ length: 12 }, (_, index) => ({ kind, rotation, x: index - 2, y: 10 }));
  return places.filter((piece) => fits(fieldFrom([]), piece, 0, 0)).map(pressesInOpenField).join("");
}

describe("finesse", () => {
  it("needs the presses of two-step play in an open field", () => {
    assert.equal(pressesByColumn(Kind.O, 0), "122101221");
    assert.equal(pressesByColumn(Kind.T, 0), "12101221");
    assert.equal(pressesByColumn(Kind.I, 0), "1210121");
    assert.equal(pressesByColumn(Kind.I, 1), "2222112222");
    assert.equal(pressesByColumn(Kind.S, 1), "222112322");
  });

  it("faults three taps where one hold reaches the wall", () => {
    assert.equal(faults("T", "left left left"), 1);
    assert.equal(faults("T", "left repeatLeft repeatLeft"), 0);
    assert.equal(faults("T", "left slideLeft"), 0);
  });

  it("faults wasted and blocked presses, once a piece", () => {
    assert.equal(faults("T", "cw cw cw"), 1);
    assert.equal(faults("T", "left right left right"), 1);
    assert.equal(faults("T", "left slideLeft left"), 1);
    assert.equal(faults("O", "cw"), 1);
  });

  it("takes either rotation that covers the same cells", () => {
    assert.equal(faults("S", "cw left"), 1);
    assert.equal(faults("S", "ccw"), 0);
  });

  it("counts a half turn as two quarter turns", () => {
    assert.deepEqual([faults("T", "flip"), faults("T", "cw cw"), faults("T", "flip cw")], [0, 0, 1]);
  });

  it("allows the presses that a tuck needs, and no more", () => {
    const roof = ["#####.....", "..........", ".........."];
    assert.equal(faults("O", "right down left", roof), 0);
    assert.equal(faults("O", "right right down left left", roof), 1);
  });

  it("allows the presses that climbing a step needs under full gravity", () => {
    const step = ["..#......."], heavy = { mode: "marathon", level: 20 };
    assert.equal(faults("T", "down cw down ccw", step), 1);
    assert.equal(faults("T", "down cw down ccw", step, heavy), 0);
    assert.equal(faults("T", "down right left cw down ccw", step, heavy), 1);
  });

  it("starts afresh after a hold, while every press still counts as a key", () => {
    const state = practise([], "TO");
    makeMoves(state, ["left", "right", "hold", "left", "slideLeft", "softDrop", "sink", "drop"]);
    assert.deepEqual([state.statistics.finesseFaults, state.statistics.keys], [0, 6]);
  });
});
