// What a teacher's pages may learn of, and ask of, their pupils' practice.
import { isSkillChoice, Question, type SkillChoice } from "../../engines/maths/mod.ts";
import {
  countFacts,
  type Day,
  factQuestion,
  NEW_LEARNER,
  type QuickSeconds,
  skillMastery,
  weakFacts,
} from "../../engines/maths/practice/mod.ts";
import type { Store } from "../_store/store.ts";
import { readResults } from "../quiz/mod.ts";
import { fromStored } from "./stored_learner.ts";
import { learners, updateLearner } from "./tables.ts";

export interface PracticeSummary {
  /** The days with any practice, oldest first, in days since 1970 by the child's own calendar. */
  days: readonly Day[];
  /** Those on which a round was played to its end. */
  finishedDays: readonly Day[];
  /** The most often missed first. */
  weakFacts: Question[];
  /** How many of the 242 facts are mastered. */
  factsMastered: number;
  skillsChosen: SkillChoice[];
  skillsMastered: SkillChoice[];
}

export interface CheckResult {
  at: number;
  right: number;
  total: number;
  missed: Question[];
}

/** One for each player, in order. Ten are read in a call, side by side. */
export async function readPractice(store: Store, playerIds: readonly string[]): Promise<PracticeSummary[]> {
  const found = await store.readMany(learners, playerIds.map((id) => [id]));
  return found.map(({ value }) => value ? fromStored(value) : NEW_LEARNER).map((learner) => ({
    days: learner.days,
    finishedDays: learner.finishedDays,
    weakFacts: weakFacts(learner).map((id) => factQuestion(id)),
    factsMastered: countFacts(learner, ["mastered"]),
    skillsChosen: learner.skills.filter(isSkillChoice),
    skillsMastered: skillMastery(learner).filter(([, state]) => state === "mastered").map(([id]) => id).filter(
      isSkillChoice,
    ),
  }));
}

/** Adds skills to a player's daily round. Adding one again changes nothing. */
export async function addSkills(store: Store, playerId: string, skills: readonly SkillChoice[]): Promise<void> {
  await updateLearner(store, playerId, (learner) => {
    const all = [...new Set([...learner.skills, ...skills])];
    return all.length === learner.skills.length ? learner : { ...learner, skills: all };
  });
}

export async function setPace(store: Store, playerId: string, quickSeconds: QuickSeconds): Promise<void> {
  await updateLearner(store, playerId, (learner) => ({ ...learner, quickSeconds }));
}

/** Each player's tables checks, newest first, as far as their History goes back. */
export async function readTablesChecks(store: Store, playerIds: readonly string[]): Promise<CheckResult[][]> {
  return (await readResults(store, playerIds)).map((results) =>
    results.flatMap(({ at, right, total, toWorkOn }) => toWorkOn ? { at, right, total, missed: toWorkOn } : [])
  );
}
