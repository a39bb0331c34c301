import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as practice from "../../../../engines/maths/practice/mod.ts";

const { awardStars, buyThing, cardAt, FACT_IDS, NEW_LEARNER, withEarlierStars } = practice;
const mastered = (ids) => Object.fromEntries(ids.map((id) => [id, cardAt(3, 0)]));

/** What each round earns, when rounds are finished on these days. */
function earnings(learner, days) {
  return days.map((day) => {
    const before = learner.purse.stars;
    learner = awardStars(learner, day);
    return learner.purse.stars - before;
  });
}

describe("stars", () => {
  it("come most for a day's first round, however long the child was away", () => {
    assert.deepEqual(earnings(NEW_LEARNER, [5, 5, 5, 5, 6, 90]), [10, 3, 1, 1, 10, 10]);
  });

  it("do not come again for a day that a change of time zone repeats", () => {
    assert.deepEqual(earnings(NEW_LEARNER, [6, 5, 6, 7]), [10, 3, 1, 10]);
  });

  it("come once for each mastered skill, one a day, and not for facts, which have a clock", () => {
    const learner = { ...NEW_LEARNER, cards: mastered(["tables-9", "read-clock:2", ...FACT_IDS]) };
    assert.deepEqual(earnings(learner, [1, 1, 2, 3]), [13, 3, 13, 10]);
  });

  it("pay for a thing once, and only if there are enough", () => {
    const learner = awardStars(NEW_LEARNER, 1);
    assert.equal(buyThing(learner, "crown", 11), undefined);
    const { stars, things } = buyThing(buyThing(learner, "cap", 10), "cap", 10).purse;
    assert.deepEqual([stars, things], [0, ["cap"]]);
  });

  it("that were earned before they could be spent count, at their most", () => {
    const learner = { ...NEW_LEARNER, cards: mastered(FACT_IDS.slice(0, 170)), finishedDays: [1, 2, 3, 4] };
    assert.equal(withEarlierStars(learner).purse.stars, 210);
    assert.equal(withEarlierStars({ ...learner, weeks: [{ monday: 4, stars: 176 }] }).purse.stars, 216);
  });
});
