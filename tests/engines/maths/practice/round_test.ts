import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { reviewFact } from "../../../../engines/maths/practice/cards.ts";
import * as practice from "../../../../engines/maths/practice/mod.ts";

const { NEW_LEARNER, LADDERS, answerRound, masteryOf, openRound } = practice;
const QUICK = { typed: "1", right: true, elapsedMs: 2000 };
const WRONG = { typed: "0", right: false, elapsedMs: 2000 };

function play(before, day, answer = () => QUICK, focus = undefined) {
  let learner = openRound(before, day, { focus });
  while (learner.round.asking) {
    learner = answerRound(learner, learner.round.missedWith ? QUICK : answer(learner.round.asking));
  }
  return learner;
}
const askedIn = ({ round }) => round.answers.map(({ id }) => id);

describe("the schedule", () => {
  it("waits more days after each quick answer, and masters a fact on the second day", () => {
    let card;
    const steps = Array.from({ length: 7 }, () => {
      const day = card?.due ?? 0;
      card = reviewFact(card, "quick", day);
      return `${card.due - day} ${masteryOf(card)}`;
    });
    assert.deepEqual(steps, ["2 known", ...[4, 7, 14, 28, 60, 60].map((days) => `${days} mastered`)]);
  });

  it("gives nothing for an early answer, and brings a lapsed fact back at once", () => {
    const card = { level: 5, due: 30, misses: 0 };
    assert.equal(reviewFact(card, "quick", 29), card);
    assert.deepEqual(reviewFact(card, "missed", 29), { level: 0, due: 29, misses: 1 });
    assert.equal(masteryOf(reviewFact(card, "slow", 30)), "known");
  });
});

describe("a round", () => {
  it("keeps a missed question until it is right, counts it once, and asks it again soon", () => {
    const start = openRound(NEW_LEARNER, 0);
    const missed = answerRound(start, WRONG);
    assert.deepEqual([missed.round.asking, missed.turn, missed.round.missedWith], [start.round.asking, 0, "0"]);
    assert.equal(answerRound(missed, WRONG), missed);
    const mended = answerRound(missed, QUICK);
    assert.deepEqual(mended.round.answers, [{ id: start.round.asking, outcome: "missed" }]);
    assert.equal(answerRound(answerRound(mended, QUICK), QUICK).round.asking, start.round.asking);
  });

  it("ends after five minutes of answering, however long the child was away", () => {
    assert.equal(play(NEW_LEARNER, 0, () => ({ ...QUICK, elapsedMs: 10_000 })).round.answers.length, 30);
    assert(answerRound(openRound(NEW_LEARNER, 0), { ...QUICK, elapsedMs: 3_600_000 }).round.asking);
  });

  it("goes on the same day, and starts afresh on the next", () => {
    const begun = answerRound(openRound(NEW_LEARNER, 0), QUICK);
    assert.equal(openRound(begun, 0), begun);
    assert.deepEqual(openRound(begun, 1).round.answers, []);
  });

  it("judges speed by the child's own setting", () => {
    const outcomes = practice.QUICK_SECONDS.map((quickSeconds) =>
      answerRound(openRound({ ...NEW_LEARNER, quickSeconds }, 0), { ...QUICK, elapsedMs: 7000 }).round.answers[0]
        .outcome
    );
    assert.deepEqual(outcomes, ["slow", "slow", "quick", "quick"]);
  });

  it("puts a fact aside after three misses, and gives a child who misses everything pictures", () => {
    const counts = Object.groupBy(askedIn(play(NEW_LEARNER, 0, () => WRONG)), (id) => id);
    assert.deepEqual(Object.values(counts).map(({ length }) => length), [3, 3, 3, 2, 2]);
    assert.deepEqual(Object.keys(counts).slice(3), ["picture-add:1", "count-things:1"]);
  });

  it("begins the youngest with pictures, and goes on to facts", () => {
    const asked = askedIn(play({ ...NEW_LEARNER, age: 5 }, 0));
    assert.deepEqual(asked.slice(0, 6), [...Array(3).fill("count-things:1"), ...Array(3).fill("picture-add:1")]);
    assert(asked.includes("add:1,1"));
  });

  it("mixes facts with the year's skills, and moves up a level after success", () => {
    const asked = askedIn(play({ ...NEW_LEARNER, age: 7 }, 0));
    assert(asked.some(practice.operatorOfFact));
    assert.deepEqual(
      asked.filter((id) => id.startsWith("number-before-after")),
      [4, 4, 4].map((level) => `number-before-after:${level}`),
    );
    const levels = asked.filter((id) => id.startsWith("base-ten")).map((id) => id.at(-1));
    assert.equal(levels.join(""), "222333");
  });

  it("steps back a level, and then to what a skill builds on", () => {
    const chosen = { ...NEW_LEARNER, operators: [], skills: ["divide-short:2"] };
    const after = play(chosen, 0, (id) => id.startsWith("divide-short") ? WRONG : QUICK);
    assert.deepEqual([...new Set(askedIn(after))], ["divide-short:2", "divide-short:1", "divide-remainder:1"]);
  });

  it("puts yesterday's misses before anything new", () => {
    const missed = new Set();
    const once = (id) =>
      missed.size < 2 && !missed.has(id) && !practice.operatorOfFact(id) && missed.add(id) ? WRONG : QUICK;
    const first = play({ ...NEW_LEARNER, age: 10 }, 0, once);
    const asked = askedIn(play(first, 1));
    assert(asked[0] === [...missed][0] && asked.findIndex((id) => !first.cards[id]) >= 1);
    assert.equal(asked.includes([...missed][1]), true);
  });

  it("counts as answered only the facts that were asked", () => {
    const learner = play(NEW_LEARNER, 0);
    assert(Object.keys(learner.cards).length > 200);
    assert.equal(practice.countFacts(learner, ["learning", "known", "mastered"]), new Set(askedIn(learner)).size);
  });

  it("keeps to one operation when asked to, whatever it builds on", () => {
    assert(askedIn(play(NEW_LEARNER, 0, undefined, "divide")).every((id) => LADDERS.divide.includes(id)));
  });

  it("lets a quick child master every fact, and records the days and weeks", () => {
    const days = Array.from({ length: 11 }, (_, day) => day);
    const learner = days.reduce((before, day) => play(before, day), NEW_LEARNER);
    assert.equal(practice.countFacts(learner, ["mastered"]), 242);
    assert.deepEqual(learner.days, days);
    assert.deepEqual(practice.masteredByWeek(learner, 20, 3).map(({ monday, stars }) => [monday, stars]), [
      [4, 242],
      [11, 242],
      [18, 242],
    ]);
  });

  it("is a whole round for a child who chose one skill and no facts", () => {
    assert.deepEqual(askedIn(play({ ...NEW_LEARNER, operators: [], skills: ["money"] }, 0)), Array(20).fill("money"));
  });

  it("masters a chosen skill by three right in a row on two days, with no clock", () => {
    const slowly = (id) => id === "money" ? { ...QUICK, elapsedMs: 20_000 } : QUICK;
    const first = play({ ...NEW_LEARNER, skills: ["money"] }, 0, slowly);
    assert.equal(askedIn(first).filter((id) => id === "money").length, 3);
    assert.deepEqual(practice.skillMastery(first), [["money", "known"]]);
    const second = play(first, 2, slowly);
    assert.deepEqual(practice.skillMastery(second), [["money", "mastered"]]);
    assert(second.round.stars.includes("money"));
  });
});
