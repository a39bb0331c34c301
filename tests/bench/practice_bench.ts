// A simulation with model pupils, who learn and forget. It measures the schedule against a model, not against children.
import { serialize } from "node:v8";
import * as practice from "../../engines/maths/practice/mod.ts";
import { toStored } from "../../routes/practice/stored_learner.ts";
import { factsRetained, FORGETTING, modelPupil, playRound, schoolDays, sharesRight } from "../support/model_pupil.ts";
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
const placed = SEEDS.map((seed) => practice.countFacts(playRound(practice.NEW_LEARNER, fluent(seed), 0), ["known"]));
report("Simulated fluent pupil: facts of 242 placed in one round", `${Math.min(...placed)} to ${Math.max(...placed)}`);

const today = Math.floor(Date.now() / 86_400_000);
const pupil = fluent(SEEDS[0], today);
const learner = schoolDays(DAYS).reduce((before, day) => playRound(before, pupil, today + day), practice.NEW_LEARNER);
report(`Their stored progress after ${DAYS} days`, `${serialize(toStored(learner)).length} bytes`);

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
