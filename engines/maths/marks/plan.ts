// Chooses a week's five quizzes from a school year's skills, and from how the class did in earlier ones.
import { type SkillChoice, splitChoice } from "../skills/choice.ts";
import { SKILLS } from "../skills/table.ts";
import { percentOf, type Score, sumOf } from "./score.ts";

/** A class with this much right in the topic in hand moves on. */
const SECURE_PERCENT = 80;
/** A skill is due for review this long after it was last set, or sooner if it was not secure. */
const REVIEW_DAYS = { secure: 21, weak: 3 };
/** The topic in hand is the one set most often among this many of the latest quizzes. */
const RECENT_QUIZZES = 5;

export interface SetQuiz {
  choice: SkillChoice;
  day: number;
  /** The whole class's. */
  score: Score;
}

export interface PlannedQuiz {
  choice: SkillChoice;
  reason: "topic" | "review" | "next";
}

/** `history` comes oldest first, and `year` is not empty. */
export function planQuizzes(
  year: readonly SkillChoice[],
  history: readonly SetQuiz[],
  firstDay: number,
): PlannedQuiz[] {
  const byChoice = Map.groupBy(history, ({ choice }) => choice);
  const latestOf = (choice: SkillChoice): Score => sumOf(byChoice.get(choice)!.slice(-2).map(({ score }) => score));
  const isWeak = (choice: SkillChoice): boolean =>
    latestOf(choice).total > 0 && percentOf(latestOf(choice)) < SECURE_PERCENT;
  const recent = history.slice(-RECENT_QUIZZES).map(({ choice }) => choice);
  const timesSet = (choice: SkillChoice): number => recent.filter((one) => one === choice).length;
  const inHand = recent.toReversed().sort((one, other) => timesSet(other) - timesSet(one))[0];

  // What is new comes from the topic's own area first, so that a unit is finished before the next begins.
  const isNear = (choice: SkillChoice): number => Number(areaOf(choice) === (inHand && areaOf(inHand)));
  const fresh = year.filter((choice) => !byChoice.has(choice)).sort((one, other) => isNear(other) - isNear(one));
  const topic = inHand && (isWeak(inHand) || fresh.length === 0) ? inHand : fresh.shift() ?? year[0]!;
  const lastSet = (choice: SkillChoice): number => byChoice.get(choice)!.at(-1)!.day;
  const due = [...byChoice.keys()].filter((choice) =>
    choice !== topic && firstDay - lastSet(choice) >= REVIEW_DAYS[isWeak(choice) ? "weak" : "secure"]
  ).sort((one, other) => Number(isWeak(other)) - Number(isWeak(one)) || lastSet(one) - lastSet(other));

  const inTopic: PlannedQuiz = { choice: topic, reason: "topic" };
  const next = (): PlannedQuiz => fresh.length > 0 ? { choice: fresh.shift()!, reason: "next" } : inTopic;
  const review = (): PlannedQuiz => due.length > 0 ? { choice: due.shift()!, reason: "review" } : next();
  return [inTopic, inTopic, review(), next(), review()];
}

function areaOf(choice: SkillChoice): string {
  return SKILLS[splitChoice(choice).skill].area;
}
