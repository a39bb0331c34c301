// A pupil's tries at their work: the summary of their sittings that every page of marks reads.
import type { Question } from "../question.ts";
import type { Score } from "./score.ts";

/** Older results in a skill decide nothing, and are dropped so that a year's tries fit one stored value. */
const RESULTS_PER_SKILL = 20;

export interface SkillScore extends Score {
  skill: string;
  level?: number;
}

export interface Mark extends Score {
  /** When it was handed in, and that day by the class's calendar. */
  at: number;
  day: number;
  /** It came after the time limit, or after the work was closed. */
  late?: boolean;
  /** It came after the answers were shown. */
  uncounted?: boolean;
  /** The teacher typed it in, so there are no answers behind it. */
  onPaper?: boolean;
  skills?: SkillScore[];
}

export interface Try {
  work: string;
  /** From 1. */
  number: number;
  /** The teacher asked for it, so it takes the place of the earlier ones. */
  granted?: boolean;
  /** It has been granted, and not begun. */
  waiting?: boolean;
  mark?: Mark;
}

/** `verdicts` has a letter for each question that was asked, and "r" for a right answer. */
export function scoresBySkill(questions: readonly Question[], verdicts: string): SkillScore[] {
  const scores = new Map<string, SkillScore>();
  for (const [index, { skill, level }] of questions.slice(0, verdicts.length).entries()) {
    if (!skill) continue;
    const score = scores.get(skill) ?? { skill, level, right: 0, total: 0 };
    // A mix of levels is a result at none of them.
    if (score.level !== level) score.level = undefined;
    score.total++;
    if (verdicts[index] === "r") score.right++;
    scores.set(skill, score);
  }
  return [...scores.values()];
}

/** The tries with one more, or with one replaced. They stay in the order of their hand-ins. */
export function withTry(tries: readonly Try[], changed: Try): Try[] {
  const timeOf = ({ mark }: Try): number => mark?.at ?? Number.MAX_SAFE_INTEGER;
  const all = [...tries.filter(({ work, number }) => work !== changed.work || number !== changed.number), changed]
    .sort((one, other) => timeOf(one) - timeOf(other));
  const counts = new Map<string, number>();
  const isRecent = ({ skill }: SkillScore): boolean =>
    counts.set(skill, (counts.get(skill) ?? 0) + 1).get(skill)! <= RESULTS_PER_SKILL;
  return all.reverse().map((one) => {
    const skills = one.mark?.skills?.filter(isRecent);
    return one.mark ? { ...one, mark: { ...one.mark, skills: skills?.length ? skills : undefined } } : one;
  }).reverse();
}

export function latestTry(tries: readonly Try[]): Try | undefined {
  return tries.reduce<Try | undefined>((latest, one) => latest && latest.number > one.number ? latest : one, undefined);
}

/** Of a pupil's tries at one piece of work, the one that stands: the first or the best since the teacher's last grant. */
export function countedTry(tries: readonly Try[], isBestCounted: boolean): Try | undefined {
  let counted: Try | undefined;
  for (const one of tries.toSorted((one, other) => one.number - other.number)) {
    if (!one.mark || one.mark.uncounted) continue;
    if (!counted || one.granted || (isBestCounted && one.mark.right > counted.mark!.right)) counted = one;
  }
  return counted;
}
