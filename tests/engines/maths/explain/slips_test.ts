import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { findSlip, formatAnswer, parseQuestion, SKILL_IDS, skillQuestions } from "../../../../engines/maths/mod.ts";

const slipOf = (text, typed, notation) => findSlip(parseQuestion(text).question, typed, notation);

describe("a slip", () => {
  it("is named from the answer that it gives", () => {
    for (
      const [question, typed, slip] of [
        ["39 + 48", "77", "forgotCarry"],
        ["4786 + 2597", "7283", "forgotCarry"],
        ["346 × 7", "2182", "forgotCarry"],
        ["72 − 38", "46", "smallerFromLarger"],
        ["72 − 38", "44", "forgotExchange"],
        ["346 × 27", "3114", "missingZero"],
        ["3/4 + 2/3", "5/7", "addedBottoms"],
        ["3/4 ÷ 1/2", "3/8", "didNotFlip"],
        ["7 × 8", "48", "neighbour"],
        ["84 ÷ 7", "11", "neighbour"],
        ["8 + 7", "14", "offByOne"],
        ["7 × 8", "15", "wrongOperation"],
        ["3 + □ = 10", "13", "wrongOperation"],
        ["2 + 3 × 4", "20", "leftToRight"],
        ["(2 + 3) × 4", "14", "ignoredBrackets"],
        ["3.6 + 0.85", "1.21", "notLinedUp"],
        ["2.4 × 0.5", "12", "misplacedPoint"],
        ["3 m = □ cm", "30 cm", "misplacedPoint"],
        ["7²", "14", "timesExponent"],
        ["4 − 9", "5", "lostSign"],
        ["4736 ≈ □ (100)", "4800", "roundedOtherWay"],
        ["0.5 ○ 0.45", "<", "longerIsLarger"],
        ["1/3 ○ 1/4", "<", "largerBottom"],
        ["28 ÷ 5 = □ r □", "4 r 8", "remainderTooLarge"],
      ]
    ) assert.equal(slipOf(question, typed), slip, `${question} answered ${typed}`);
    assert.equal(slipOf("2.4 × 0.5", "0,12", { decimalComma: true }), "misplacedPoint");
  });

  it("is not guessed at for an answer that is only near, or no number", () => {
    for (
      const [question, typed] of [["39 + 48", "78"], ["7 × 8", "54"], ["7 × 8", "560"], ["7 × 8", "x"], ["7 × 8", ""]]
    ) {
      assert.equal(slipOf(question, typed), undefined, `${question} answered ${typed}`);
    }
    assert.equal(slipOf("28 ÷ 5 = □ r □", "4 r 7"), undefined);
  });

  it("is found in no skill's right answer, nor in a wild one", () => {
    for (const question of skillQuestions(SKILL_IDS, 1200, 1).questions) {
      assert.equal(findSlip(question, formatAnswer(question)), undefined);
      assert.equal(findSlip(question, "987654321"), undefined);
    }
  });
});
