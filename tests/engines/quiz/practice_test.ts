import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as practice from "../../../engines/quiz/practice.ts";

/** The facts asked in some turns, of a pupil whose answer to each is `[right, milliseconds]`. */
function drill(operator, turns, answer) {
  let progress = practice.NO_PROGRESS;
  const asked = Array.from({ length: turns }, (_, turn) => {
    const fact = practice.nextFact(operator, progress);
    progress = practice.recordAnswer(progress, fact, ...answer(practice.factKey(fact), turn));
    return practice.factKey(fact);
  });
  return { asked, progress };
}

describe("adaptive practice", () => {
  it("brings a missed fact back sooner than a slow one, and a slow one sooner than a quick one", () => {
    const gap = (first) => drill("multiply", 40, (_, turn) => turn ? [true, 1000] : first).asked.indexOf("2,2", 1);
    assert.deepEqual([[false, 1000], [true, practice.SLOW_MS + 1], [true, 1000]].map(gap), [3, 6, 14]);
  });

  it("lets a quick pupil master every fact but the one that they keep missing", () => {
    for (const [operator, total] of [["add", 55], ["multiply", 66]]) {
      const { progress } = drill(operator, 450, (key) => [key !== "7,8", 1000]);
      assert.equal(practice.countMastered(operator, progress), total - 1);
      assert.equal(practice.masteryOf(progress, [8, 7]), "learning");
    }
  });

  it("gives a struggling pupil few facts at a time, and never one twice running", () => {
    for (const answer of [[false, 1000], [true, 20_000]]) {
      const { asked } = drill("add", 100, () => answer);
      assert(new Set(asked).size <= 6);
      assert(asked.every((key, turn) => key !== asked[turn - 1]));
    }
  });
});
