import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as marks from "../../../engines/maths/marks/mod.ts";
import { parseQuestion } from "../../../engines/maths/mod.ts";

const tenths = (...rights) => rights.map((right) => ({ right, total: 10 }));
const inSkill = (...rights) =>
  marks.standingsBySkill(tenths(...rights).map((score, day) => ({ day, skills: [{ ...score, skill: "s", level: 2 }] })))
    .get("s");
const given = (who, line, verdict) => ({ who, question: parseQuestion(line).question, verdict, typed: "1" });

describe("marks", () => {
  it("read 100% only when perfect, and need help exactly when they read less than 60%", () => {
    assert.deepEqual([199, 200, 119, 118].map((right) => marks.percentOf({ right, total: 200 })), [99, 100, 60, 59]);
    assert.deepEqual([119, 118].map((right) => marks.needsHelp({ right, total: 200 })), [false, true]);
  });

  it("in a skill are the last two together, and the latest sets the next level", () => {
    assert.deepEqual(inSkill(10, 4), { right: 14, total: 20, trend: "down", day: 1, nextLevel: 1 });
    assert.deepEqual(inSkill(0, 7, 8), { right: 15, total: 20, trend: "up", day: 2, nextLevel: 3 });
  });

  it("get an arrow for a change of exactly ten points, wherever it starts", () => {
    for (let right = 0; right < 10; right++) {
      assert.equal(marks.trendOf(tenths(right, right + 1), 2), "up");
      assert.equal(marks.trendOf(tenths(right + 1, right), 2), "down");
    }
    assert.equal(marks.trendOf([{ right: 50, total: 100 }, { right: 59, total: 100 }], 2), undefined);
  });

  it("count a pupil once, however often they missed a question", () => {
    const answers = [...Array(3).fill(given("a", "7 × 8", "wrong")), given("b", "7 × 8", "right")];
    const [{ asked, missed, wrong }] = marks.mostMissed(answers, 5);
    assert.deepEqual([asked, missed, wrong.length], [2, 1, 1]);
  });

  it("leave a fact to work on until it is got right, and never one that was not answered", () => {
    const answers = [["7 × 8", "wrong"], ["6 × 9", "wrong"], ["7 × 8", "right"], ["3 × 4", "unanswered"]];
    assert.deepEqual(marks.factsToWorkOn(answers.map((one) => given("a", ...one))), [parseQuestion("6 × 9").question]);
  });

  it("do not charge a newcomer with work that was over before they came", () => {
    const works = [{ opens: 10, due: 19 }, { opens: 10, due: 20 }, { opens: 12 }, { opens: 13 }];
    assert.deepEqual(works.map((work) => marks.isFor(work, { id: "a", group: "", joinedOn: 20 })), [
      false,
      true,
      false,
      true,
    ]);
  });
});
