// A simulation with model pupils, who learn and forget. It measures the schedule against a model, not against children.
import * as practice from "../../engines/maths/practice/mod.ts";
import { isKnown } from "../../engines/maths/practice/cards.ts";
import { ageOfCard } from "../../engines/maths/practice/year.ts";
import { storedData } from "../../routes/_store/table.ts";
import { toStored } from "../../routes/practice/stored_learner.ts";
import { learners } from "../../routes/practice/tables.ts";
import {
  CHILDREN,
  factsRetained,
  FORGETTING,
  isRight,
  modelPupil,
  playRound,
  roundsOf,
  schoolDays,
  shareOf,
  sharesRight,
} from "../support/model_pupil.ts";
import { report } from "./report.ts";

const SEEDS = Array.from({ length: 10 }, (_, index) => index + 101);
const DAYS = 60;
const PUPILS = {
  slow: { growth: 2 },
  middling: { growth: 5 },
  fast: { growth: 15 },
  retentive: { growth: 5, firstStrength: 1 },
};
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const percent = (share) => `${(share * 100).toFixed(0)}%`;

const fluent = (seed, firstDay) =>
  modelPupil({ seed, firstDay, knows: { add: 1, subtract: 1, multiply: 1, divide: 1 } });
const placed = SEEDS.map((seed) =>
  Object.values(playRound(practice.NEW_LEARNER, fluent(seed), 0).cards).filter(isKnown).length
);
report("Simulated fluent pupil: facts of 242 placed in one round", `${Math.min(...placed)} to ${Math.max(...placed)}`);

const today = Math.floor(Date.now() / 86_400_000);
const pupil = fluent(SEEDS[0], today);
const learner = schoolDays(DAYS).reduce((before, day) => playRound(before, pupil, today + day), practice.NEW_LEARNER);
report(`Their stored progress after ${DAYS} days`, `${storedData(learners, toStored(learner)).length} bytes`);

const yearOn = roundsOf(CHILDREN["fluent ten-year-old"], SEEDS[0], DAYS).at(-1);
report(`A ten-year-old's stored progress after ${DAYS} days`, `${storedData(learners, toStored(yearOn)).length} bytes`);

for (const [name, child] of Object.entries(CHILDREN)) {
  const runs = SEEDS.map((seed) => roundsOf(child, seed, 28).map(({ round }) => round.answers));
  const later = runs.map((rounds) => rounds.slice(1));
  const byPupil = later.map((rounds) => shareOf(rounds.flat(), isRight));
  const byRound = later.flat().map((answers) => shareOf(answers, isRight));
  const farBelow = runs.map((rounds) => shareOf(rounds.flat(), ({ id }) => ageOfCard(id) <= child.age - 2));
  report(
    `Simulated ${name}`,
    `${percent(Math.min(...byPupil))} to ${percent(Math.max(...byPupil))} right; ` +
      `${percent(shareOf(byRound, (share) => share < 0.75))} of rounds under 75%, ` +
      `${percent(shareOf(byRound, (share) => share > 0.92))} over 92%; at most ${
        percent(Math.max(...farBelow))
      } far below`,
  );
}

for (const [forgetting, curve] of Object.entries(FORGETTING)) {
  for (const [name, traits] of Object.entries(PUPILS)) {
    const runs = SEEDS.map((seed) => factsRetained(modelPupil({ seed, curve, ...traits }), DAYS));
    const shares = SEEDS.flatMap((seed) => sharesRight(modelPupil({ seed, curve, ...traits }), DAYS));
    const [questions, facts] = ["questions", "facts"].map((part) => mean(runs.map((run) => run[part])));
    report(
      `Simulated ${name} beginner, ${forgetting} forgetting`,
      `${percent(mean(shares))} right, ${
        percent(mean(shares.map((share) => Number(share > 0.75))))
      } of rounds over 75%; ` +
        `${questions.toFixed(0)} questions, ${facts.toFixed(1)} facts recalled`,
    );
  }
}
