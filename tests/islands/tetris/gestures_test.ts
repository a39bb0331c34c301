import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { beginGesture } from "../../../islands/tetris/gestures.ts";

const FRAME_MS = 16;

/** What a finger does that starts at `x` and goes through legs of [cells right, cells down, milliseconds]. */
function trace(x, ...legs) {
  const taps = [];
  let touch = { x, y: 0, ms: 0 };
  const gesture = beginGesture(touch, { tap: (control) => taps.push(control) });
  for (const [right, down, ms] of legs) {
    const frames = Math.ceil(ms / FRAME_MS);
    for (let frame = 0; frame < frames; frame++) {
      touch = { x: touch.x + right / frames, y: touch.y + down / frames, ms: touch.ms + ms / frames };
      if (right || down) gesture.move(touch);
    }
  }
  gesture.end(touch);
  return taps;
}

describe("a finger on the field", () => {
  it("turns the piece towards the side that it taps, even if it slips a little", () => {
    assert.deepEqual([trace(2, [0, 0, 80]), trace(-2, [0.3, 0.2, 80])], [["clockwise"], ["anticlockwise"]]);
  });

  it("does nothing by resting", () => assert.deepEqual(trace(2, [0, 0, 600]), []));

  it("drags the piece a column a cell, there and back, however it drifts downwards", () => {
    assert.deepEqual(trace(0, [3.2, 1.5, 300], [-2.4, 0, 300]), ["right", "right", "right", "left", "left"]);
  });

  it("lowers the piece with a slow drag, without dropping it", () => {
    assert.deepEqual(trace(0, [0.8, 4.5, 600]), Array(4).fill("softDrop"));
  });

  it("drops the piece with a flick, in its column, though the flick slants", () => {
    const taps = trace(0, [-2.1, 0, 200], [2, 8, 100]).filter((control) => control !== "softDrop");
    assert.deepEqual(taps, ["left", "left", "hardDrop"]);
  });

  it("drops the piece with a flick at the end of a slow drag", () => {
    assert.equal(trace(0, [0, 3, 600], [0, 4, 80]).at(-1), "hardDrop");
  });

  it("does not drop the piece when it stops before lifting", () => {
    assert(!trace(0, [0, 8, 100], [0, 0, 200]).includes("hardDrop"));
  });

  it("tucks the piece sideways after lowering it", () => {
    assert.deepEqual(trace(0, [0, 2.2, 400], [-2, 0, 400]), ["softDrop", "softDrop", "left"]);
  });

  it("holds the piece with a flick upwards", () => assert.deepEqual(trace(0, [0.5, -5, 100]), ["hold"]));
});
