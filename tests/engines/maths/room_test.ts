import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { formatQuestion, SKILL_IDS, SKILLS } from "../../../engines/maths/mod.ts";
import { dealTeams, goalFor, paceAfter, progressOf, pullOf, questionAt, ropeAt } from "../../../engines/maths/room.ts";

describe("the rules of a game for the room", () => {
  it("deal teams of equal size and nearly equal strength", () => {
    const teams = dealTeams(new Map([1, 2, 3, 4, 5, 6, 7, 8].map((strength) => [`${strength}`, strength])));
    const sumOf = (team) =>
      Object.keys(teams).filter((id) => teams[id] === team).reduce((sum, id) => sum + Number(id), 0);
    assert.deepEqual([sumOf(0), sumOf(1)], [18, 18]);
  });

  it("give a larger team no advantage, and let no first answer decide the rope", () => {
    assert.equal(ropeAt(pullOf([4, 4, 4]), pullOf([4, 4])), 0);
    assert(ropeAt(0, 1) < 0.5);
  });

  it("move the rope with every answer, however large the lead", () => {
    for (const [first, second] of [[0, 0], [30, 5], [100, 0], [5, 60]]) {
      const rope = ropeAt(first, second);
      assert(Math.abs(rope) < 1 && ropeAt(first + 1, second) < rope && ropeAt(first, second + 1) > rope);
    }
  });

  it("set a goal by the class's size, then by its last round, and start another once it is reached", () => {
    assert.deepEqual([goalFor(30, 2), goalFor(4, 2), goalFor(30, 2, 700), goalFor(30, 2, 9)], [300, 40, 630, 120]);
    assert.deepEqual(progressOf(650, 300), { reached: 2, towardsNext: 50 });
  });

  it("climb a skill's own levels, and never go above one that the teacher chose", () => {
    const levels = (choice) => [0, 1, 2, 3, 4].map((level) => questionAt([choice], level, 1).level);
    for (const skill of SKILL_IDS) {
      assert.deepEqual([...new Set(levels(skill))], SKILLS[skill].levels.map((_, index) => index + 1), skill);
    }
    assert.deepEqual(levels("multiply-long:2"), [1, 2, 2, 2, 2]);
  });

  it("never ask the same question twice running", () => {
    for (let seed = 0; seed < 50; seed++) {
      const first = questionAt(["tables-9"], 0, seed);
      assert.notEqual(formatQuestion(questionAt(["tables-9"], 0, seed, first)), formatQuestion(first));
    }
  });

  it("raise a level after three right answers, and lower it after a miss", () => {
    const after = (results) => results.reduce(paceAfter, { level: 1, streak: 0 }).level;
    assert.deepEqual([[true, true], [true, true, true], [true, false, false]].map(after), [1, 2, 0]);
  });

  it("ask the older skill of a mix more often at a higher level", () => {
    const products = (level) =>
      Array.from({ length: 100 }, (_, seed) => formatQuestion(questionAt(["add-20", "multiply-long"], level, seed)))
        .filter((text) => text.includes("×")).length;
    assert(products(0) < 10 && products(4) > 90);
  });

  it("have a question for every skill", () => {
    for (const skill of SKILL_IDS) assert.equal(questionAt([skill], 2, 1).skill, skill);
  });
});
