import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { countFacts, LADDERS, NEW_LEARNER } from "../../../../engines/maths/practice/mod.ts";
import { probeOf } from "../../../../engines/maths/practice/placement.ts";
import { modelPupil, playRound, sharesRight } from "../../../support/model_pupil.ts";

describe("in a simulation with model pupils", () => {
  it("a fluent one is placed at their own edge in every operation within one round", () => {
    const knows = { add: 1, subtract: 1, multiply: 0.7, divide: 0.4 };
    for (const seed of [1, 2, 3, 4, 5]) {
      const learner = playRound(NEW_LEARNER, modelPupil({ seed, knows }), 0);
      for (const [operator, ladder] of Object.entries(LADDERS)) {
        assert.equal(probeOf(learner, operator), undefined);
        const found = countFacts(learner, ["known"], ladder) / ladder.length;
        assert(Math.abs(found - knows[operator]) < 0.1, `seed ${seed} was placed at ${found} in ${operator}`);
      }
    }
  });

  it("a beginner stays above 75% right, week by week", () => {
    const shares = sharesRight(modelPupil({ seed: 1 }), 56);
    for (let day = 0; day < shares.length; day += 5) {
      assert(shares.slice(day, day + 5).reduce((sum, share) => sum + share) / 5 > 0.75, `from school day ${day}`);
    }
  });
});
