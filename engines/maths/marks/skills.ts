// What a pupil's marks say of each skill.
import { needsHelp, percentOf, type Standing, sumOf, trendOf } from "./score.ts";
import type { Mark } from "./tries.ts";

/** How many results count as "now", and how many before them the arrow looks back on. */
const RECENT_RESULTS = 2;
const EARLIER_RESULTS = 6;
/** A mark of this much or more moves a pupil up a level. */
const RISING_PERCENT = 80;

export interface SkillStanding extends Standing {
  /** The day of their latest result. */
  day: number;
  /** The level that suits them next, if their latest result had one. It may lie beyond the skill's own. */
  nextLevel?: number;
}

/** By skill, in the order in which they were first met. Marks come oldest first. */
export function standingsBySkill(marks: readonly Mark[]): Map<string, SkillStanding> {
  const results = marks.flatMap(({ skills = [], day }) => skills.map((score) => ({ score, day })));
  return new Map([...Map.groupBy(results, ({ score }) => score.skill)].map(([skill, own]) => {
    const scores = own.slice(-RECENT_RESULTS - EARLIER_RESULTS).map(({ score }) => score);
    const latest = scores.at(-1)!;
    const step = percentOf(latest) >= RISING_PERCENT ? 1 : needsHelp(latest) ? -1 : 0;
    return [skill, {
      ...sumOf(scores.slice(-RECENT_RESULTS)),
      trend: trendOf(scores, RECENT_RESULTS),
      day: own.at(-1)!.day,
      nextLevel: latest.level && latest.level + step,
    }];
  }));
}
