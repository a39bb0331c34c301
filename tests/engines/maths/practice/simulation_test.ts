import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LADDERS, masteryOf, NEW_LEARNER } from "../../../../engines/maths/practice/mod.ts";
import { isKnown } from "../../../../engines/maths/practice/cards.ts";
import { probeOf } from "../../../../engines/maths/practice/placement.ts";
import { ageOfCard } from "../../../../engines/maths/practice/year.ts";
import {
  CHILDREN,
  isRight,
  modelPupil,
  playRound,
  roundsOf,
  shareOf,
  sharesRight,
} from "../../../support/model_pupil.ts";

describe("in a simulation with model pupils", () => {
  it("a fluent one is placed at their own edge in every operation within one round", () => {
    const knows = { add: 1, subtract: 1, multiply: 0.7, divide: 0.4 };
    for (const seed of [1, 2, 3, 4, 5]) {
      const learner = playRound(NEW_LEARNER, modelPupil({ seed, knows }), 0);
      for (const [operator, ladder] of Object.entries(LADDERS)) {
        assert.equal(probeOf(learner, operator, new Set()), undefined);
        const found = shareOf(ladder, (id) => isKnown(learner.cards[id]));
        assert(Math.abs(found - knows[operator]) < 0.1, `seed ${seed} was placed at ${found} in ${operator}`);
      }
    }
  });

  for (const [name, child] of Object.entries(CHILDREN).filter(([name]) => !name.includes("guesses"))) {
    it(`a ${name} is 75% to 92% right each week, from the second round on`, () => {
      const rounds = roundsOf(child, 1, 22).slice(1).map(({ round }) => round.answers);
      for (let day = 0; day < rounds.length; day += 5) {
        const share = shareOf(rounds.slice(day, day + 5).flat(), isRight);
        assert(share >= 0.75 && share <= 0.92, `${share} from school day ${day}`);
      }
      assert(
        rounds.every((answers) =>
          answers.filter(({ id }) => id === "add:1,10").filter((one) => !isRight(one)).length <= 3
        ),
      );
    });
  }

  it("under a tenth of a fluent one's questions are two or more years below them", () => {
    const answers = roundsOf(CHILDREN["fluent ten-year-old"], 1, 14).flatMap(({ round }) => round.answers);
    assert(shareOf(answers, ({ id }) => ageOfCard(id) <= 8) < 0.1);
  });

  it("one who guesses masters nothing", () => {
    const { cards } = roundsOf(CHILDREN["eight-year-old who guesses"], 1, 7).at(-1);
    assert.deepEqual(Object.keys(cards).filter((id) => masteryOf(cards[id]) === "mastered"), []);
  });

  it("a beginner stays above 75% right, week by week", () => {
    const shares = sharesRight(modelPupil({ seed: 1 }), 56);
    for (let day = 0; day < shares.length; day += 5) {
      assert(shares.slice(day, day + 5).reduce((sum, share) => sum + share) / 5 > 0.75, `from school day ${day}`);
    }
  });
});
