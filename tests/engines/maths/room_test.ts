import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { formatQuestion, SKILL_IDS } from "../../../engines/maths/mod.ts";
import { dealTeams, paceAfter, pullOf, questionAt, ropeAt } from "../../../engines/maths/room.ts";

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
    assert.equal(ropeAt(30, 5), -1);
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
