// Model pupils, who learn and forget. They are a simulation: no child was measured for any of these numbers.
import * as practice from "../../engines/maths/practice/mod.ts";
import { ageOfCard } from "../../engines/maths/practice/year.ts";
import { OPERATORS } from "../../engines/maths/mod.ts";
import { createRandom } from "../../engines/random.ts";

const DAY_MS = 86_400_000;
const FIRST_MONDAY = 4;
const SLIP_CHANCE = 0.03;
/** The chance of recall after `days`, for a memory that falls to 90% in `strength` days. */
export const FORGETTING = {
  exponential: (days, strength) => 0.9 ** (days / strength),
  power: (days, strength) => 1 / (1 + days / (9 * strength)),
};

/**
 * Remembers the easiest `knows[operator]` share of each ladder. Any other fact is worked out, slowly, and less often
 * rightly the harder it is. A memory grows most when it is recalled just as it was fading, and shrinks when it fails.
 * A skill is right nine times in ten a year below `ability`, which is an age, and each try of it teaches a little.
 */
export function modelPupil(
  {
    seed,
    knows = {},
    ability = 8,
    worksOut = 0.75,
    firstDay = 0,
    firstStrength = 0.3,
    growth = 5,
    curve = FORGETTING.exponential,
  },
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
  const leads = new Map();
  function answerSkill(id) {
    // Skills of one year differ in difficulty, by up to a year either way.
    const lead = leads.get(id) ?? ability - ageOfCard(id) + random.int(-100, 100) / 100;
    leads.set(id, lead + 0.15);
    return { right: chance((1 - SLIP_CHANCE) / (1 + Math.exp(-1.5 * lead - 1))), elapsedMs: random.int(5000, 15_000) };
  }
  return {
    recall,
    /** `now` is in days. */
    answer(id, now) {
      if (!hardness.has(id)) return answerSkill(id);
      const [before, ease] = [recall(id, now), 1.5 - hardness.get(id)];
      const recalled = chance(before);
      const old = memories.get(id)?.strength ?? 0;
      const strength = recalled ? old * (1 + growth * ease * (1 - before)) : Math.max(firstStrength * ease, old * 0.3);
      // Four times in ten, one sight of a fact leaves no trace at all.
      if (old || chance(0.6)) memories.set(id, { strength, at: now });
      return recalled
        ? { right: !chance(SLIP_CHANCE), elapsedMs: random.int(1500, 4000) }
        : { right: chance(worksOut * (1 - 0.6 * hardness.get(id))), elapsedMs: random.int(6500, 14_000) };
    },
  };
}

/** Children whom one schedule for all would fail: each has an age, and a pupil for a seed. */
export const CHILDREN = {
  "five-year-old who knows sums to 5": {
    age: 5,
    pupil: (seed) => modelPupil({ seed, ability: 4.5, knows: { add: 6 / 55 }, worksOut: 0.25, growth: 2 }),
  },
  "six-year-old who always misses 10 + 1": {
    age: 6,
    pupil(seed) {
      const { answer } = modelPupil({ seed, ability: 6, knows: { add: 0.45, subtract: 0.2 } });
      return { answer: (id, now) => id === "add:1,10" ? { right: false, elapsedMs: 5000 } : answer(id, now) };
    },
  },
  "fluent ten-year-old": {
    age: 10,
    pupil: (seed) => modelPupil({ seed, ability: 10.5, knows: { add: 1, subtract: 1, multiply: 1, divide: 1 } }),
  },
  "ten-year-old who is two years behind": {
    age: 10,
    pupil: (seed) => modelPupil({ seed, ability: 8, knows: { add: 1, subtract: 0.8, multiply: 0.4 } }),
  },
  "eight-year-old who guesses": {
    age: 8,
    pupil(seed) {
      const random = createRandom(seed);
      return {
        answer: (id) => ({ right: random.int(1, practice.operatorOfFact(id) ? 20 : 6) === 1, elapsedMs: 1500 }),
      };
    },
  },
};

/** A child's state after each of so many days' rounds. */
export function roundsOf({ age, pupil }, seed, days) {
  let learner = { ...practice.NEW_LEARNER, age };
  const child = pupil(seed);
  return schoolDays(days).map((day) => learner = playRound(learner, child, FIRST_MONDAY + day));
}

export function shareOf(answers, fits) {
  return answers.filter(fits).length / answers.length;
}

export const isRight = ({ outcome }) => outcome !== "missed";

/** One whole round, corrections included. */
export function playRound(before, pupil, day, focus) {
  let learner = practice.openRound(before, day, { focus });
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
    return shareOf(learner.round.answers, isRight);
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
