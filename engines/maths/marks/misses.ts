// The questions that were missed: by a class on one piece of work, and by a pupil of late.
import { questionKey } from "../print.ts";
import type { Question } from "../question.ts";

/** A longer question is not a fact to learn. */
const FACT_CHARACTERS = 16;

/** One answer by one pupil. */
export interface Given {
  who: string;
  question: Question;
  verdict: "right" | "wrong" | "unanswered";
  typed: string;
  decimalComma: boolean;
}

/** Each list and count has a pupil once, however often they were asked. */
export interface MissedQuestion {
  question: Question;
  asked: number;
  missed: number;
  unanswered: number;
  /** Each pupil's first wrong answer. */
  wrong: Given[];
}

/** The questions that the most pupils missed, first. */
export function mostMissed(answers: readonly Given[], limit: number): MissedQuestion[] {
  return [...Map.groupBy(answers, ({ question }) => questionKey(question)).values()].map((same) => {
    const byPupil = [...Map.groupBy(same, ({ who }) => who).values()];
    const wrong = byPupil.flatMap((own) => own.find(({ verdict }) => verdict === "wrong") ?? []);
    const missed = byPupil.filter((own) => own.some(({ verdict }) => verdict !== "right")).length;
    return { question: same[0]!.question, asked: byPupil.length, missed, unanswered: missed - wrong.length, wrong };
  }).filter(({ missed }) => missed > 0).sort((one, other) => other.missed - one.missed).slice(0, limit);
}

/** The facts that a pupil got wrong and has not got right since, the most often missed first. Answers come oldest first. */
export function factsToWorkOn(answers: readonly Given[]): Question[] {
  const misses = new Map<string, { question: Question; count: number }>();
  for (const { question, verdict } of answers) {
    const key = questionKey(question);
    if (verdict === "right") misses.delete(key);
    if (verdict === "wrong" && key.length <= FACT_CHARACTERS) {
      misses.set(key, { question, count: (misses.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...misses.values()].sort((one, other) => other.count - one.count).map(({ question }) => question);
}
