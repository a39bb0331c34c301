import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom } from "../../../engines/random.ts";
import { emptyLog, recordTick, sliceLog } from "../../../engines/realtime/log.ts";
import { replay } from "../../../engines/realtime/replay.ts";
import { Clock, TICK_MS } from "../../../islands/shared/clock.ts";
import { fill, formatTicks } from "../../../islands/shared/format.ts";
import { Input } from "../../../islands/shared/input.ts";
import { parseNotes } from "../../../islands/shared/music.ts";
import { Playback } from "../../../islands/shared/playback.ts";
import { overlay, rebind } from "../../../islands/shared/settings.ts";
import { countingRules, IDLE, POINT } from "../../support/counting_game.ts";

/** How many ticks each of these frames gets. */
function ticksPerFrame(clock, framesMs, early = false) {
  return framesMs.map((ms) => {
    let ticks = 0;
    clock.add(ms);
    while (clock.take(early && ticks === 0)) ticks++;
    return ticks;
  });
}
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("the clock", () => {
  for (const hertz of [30, 60, 75, 144, 240]) {
    it(`gives 600 ticks in ten seconds at ${hertz} Hz, and one more at most if every frame borrows`, () => {
      const frames = Array(hertz * 10).fill(1000 / hertz);
      assert.equal(sum(ticksPerFrame(new Clock(), frames)), 600);
      assert([600, 601].includes(sum(ticksPerFrame(new Clock(), frames, true))));
    });
  }

  it("gives one tick a frame on a 60 Hz display that jitters", () => {
    const frames = Array.from({ length: 100 }, (_, frame) => TICK_MS + (frame % 2 ? 1 : -1));
    assert.deepEqual(new Set(ticksPerFrame(new Clock(), frames)), new Set([1]));
  });

  it("loses the time of a hit stop instead of making it up", () => {
    const clock = new Clock();
    clock.hold(45);
    assert.deepEqual(ticksPerFrame(clock, Array(5).fill(TICK_MS)), [0, 0, 0, 1, 1]);
  });
});

describe("input", () => {
  it("keeps a tap that is shorter than a tick, once", () => {
    const input = new Input();
    input.press("Space", "drop");
    input.release("Space");
    assert.deepEqual([input.take().pressed, input.take().pressed], [["drop"], []]);
  });

  it("holds a control until all its keys are up, and lists the latest last", () => {
    const input = new Input();
    for (const [key, control] of [["KeyA", "left"], ["KeyD", "right"], ["ArrowLeft", "left"]]) {
      input.press(key, control);
    }
    assert.deepEqual(input.take().held, ["right", "left"]);
    input.release("ArrowLeft");
    assert.deepEqual(input.take().held, ["left", "right"]);
  });

  it("never lets a stick lean further than 1", () => {
    const input = new Input();
    input.touch.setStick("move", 3, -4);
    assert.deepEqual(input.take().sticks.move, { x: 0.6, y: -0.8 });
  });
});

describe("settings", () => {
  it("take only stored values of the right shape", () => {
    const defaults = { volume: 80, muted: false, keys: { left: ["KeyA"], right: ["KeyD"] } };
    const stored = { volume: "loud", muted: true, extra: 1, keys: { left: [], right: [7] } };
    assert.deepEqual(overlay(defaults, stored), { volume: 80, muted: true, keys: { left: [], right: ["KeyD"] } });
    for (const junk of [null, 5, "x", [], { keys: null }]) assert.deepEqual(overlay(defaults, junk), defaults);
  });

  it("give a key to one control only", () => {
    const keys = { left: ["KeyA", "KeyJ"], right: ["KeyD"] };
    assert.deepEqual(rebind(keys, "right", 1, "KeyA"), { left: ["KeyJ"], right: ["KeyD", "KeyA"] });
    assert.deepEqual(rebind(keys, "left", 1, "KeyA"), { left: ["KeyA"], right: ["KeyD"] });
    assert.deepEqual(rebind(keys, "left", 0, null), { left: ["KeyJ"], right: ["KeyD"] });
  });
});

describe("a replay being watched", () => {
  it("is the same after any seeking as when played straight through", () => {
    const random = createRandom(4), log = emptyLog();
    while (log.to < 6000) recordTick(log, [random.pick([POINT, IDLE])]);
    const playback = new Playback(countingRules, countingRules.start({}, 9), log);
    for (const tick of [5999, 0, 1800, 1799, 3700, 12, 9000]) {
      playback.seek(tick);
      playback.step([]);
      assert.deepEqual(playback.state, replay(countingRules, {}, 9, sliceLog(log, 0, Math.min(tick + 1, log.to))));
    }
    assert(playback.ended);
  });
});

describe("a tune's notes", () => {
  it("have pitches and lengths", () => {
    const steps = parseNotes("A4 - - . | - A#3 Bb3 C4").map((note) => note && [Math.round(note.hertz), note.steps]);
    assert.deepEqual(steps, [[440, 3], null, null, null, null, [233, 1], [233, 1], [262, 1]]);
    assert.throws(() => parseNotes("H4"), /found "H4"/);
  });
});

describe("formatting", () => {
  it("writes ticks as a time, and fills slots with text as it is", () => {
    assert.deepEqual([formatTicks(4035), formatTicks(59), formatTicks(7200, false)], ["1:07.25", "0:00.98", "2:00"]);
    assert.equal(fill("{a} and {b}", { a: "$&", b: 0 }), "$& and 0");
  });
});
