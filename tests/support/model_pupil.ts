// Model pupils, who learn and forget. They are a simulation: no child was measured for any of these numbers.
import * as practice from "../../engines/maths/practice/mod.ts";
import { OPERATORS } from "../../engines/maths/mod.ts";
import { createRandom } from "../../engines/random.ts";

const DAY_MS = 86_400_000;
const SLIP_CHANCE = 0.03;
/** The chance of recall after `days`, for a memory that falls to 90% in `strength` days. */
export const FORGETTING = {
  exponential: (days, strength) => 0.9 ** (days / strength),
  power: (days, strength) => 1 / (1 + days / (9 * strength)),
};

/**
 * Remembers the easiest `knows[operator]` share of each ladder. Any other fact is worked out, slowly, and less often
 * rightly the harder it is. A memory grows most when it is recalled just as it was fading, and shrinks when it fails.
 */
export function modelPupil(
  { seed, knows = {}, firstDay = 0, firstStrength = 0.3, growth = 5, curve = FORGETTING.exponential },
) {
  const random = createRandom(seed);
  const chance = (share) => random.int(0, 9999) < share * 10_000;
  const hardness = new Map(
    OPERATORS.flatMap((operator) => practice.LADDERS[operator].map((id, index, all) => [id, index / all.length])),
  );
  const memories = new Map(
    practice.FACT_IDS.filter((id) => hardness.get(id) < (knows[practice.operatorOfFact(id)] ?? 0))
      .map((id) => [id, { strength: 200, at: firstDay }]),
  );
  const recall = (id, now) => memories.has(id) ? curve(now - memories.get(id).at, memories.get(id).strength) : 0;
  return {
    recall,
    /** `now` is in days. */
    answer(id, now) {
      const [before, ease] = [recall(id, now), 1.5 - hardness.get(id)];
      const recalled = chance(before);
      const old = memories.get(id)?.strength ?? 0;
      const strength = recalled ? old * (1 + growth * ease * (1 - before)) : Math.max(firstStrength * ease, old * 0.3);
      // Four times in ten, one sight of a fact leaves no trace at all.
      if (old || chance(0.6)) memories.set(id, { strength, at: now });
      return recalled
        ? { right: !chance(SLIP_CHANCE), elapsedMs: random.int(1500, 4000) }
        : { right: chance(0.75 - 0.45 * hardness.get(id)), elapsedMs: random.int(6500, 14_000) };
    },
  };
}

/** One whole round, corrections included. */
export function playRound(before, pupil, day, focus) {
  let learner = practice.openRound(before, day, focus);
  while (learner.round.asking) {
    const answer = learner.round.missedWith === undefined
      ? pupil.answer(learner.round.asking, day + learner.round.spentMs / DAY_MS)
      : { right: true, elapsedMs: 8000 };
    learner = practice.answerRound(learner, { typed: "0", ...answer });
  }
  return learner;
}

export function schoolDays(count) {
  return Array.from({ length: count }, (_, day) => day).filter((day) => day % 7 < 5);
}

/** The share of first answers that were right, in each round of a pupil's school days. */
export function sharesRight(pupil, days) {
  let learner = practice.NEW_LEARNER;
  return schoolDays(days).map((day) => {
    learner = playRound(learner, pupil, day);
    const { answers } = learner.round;
    return answers.filter(({ outcome }) => outcome !== "missed").length / answers.length;
  });
}

/** How many questions a pupil answers in so many days, and how many of the facts they then recall. */
export function factsRetained(pupil, days) {
  let [learner, questions] = [practice.NEW_LEARNER, 0];
  for (const day of schoolDays(days)) {
    learner = playRound(learner, pupil, day);
    questions += learner.round.answers.length;
  }
  return { questions, facts: practice.FACT_IDS.reduce((sum, id) => sum + pupil.recall(id, days), 0) };
}
