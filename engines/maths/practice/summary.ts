import { type Day, type Mastery, masteryOf } from "./cards.ts";
import { FACT_IDS, operatorOfFact } from "./facts.ts";
import type { Learner } from "./learner.ts";

export const DAYS_PER_WEEK = 7;
/** Day 0 was a Thursday. */
const DAY_0_AFTER_MONDAY = 3;

export function mondayOf(day: Day): Day {
  return day - (day + DAY_0_AFTER_MONDAY) % DAYS_PER_WEEK;
}

export function countFacts({ cards }: Learner, states: readonly Mastery[], among = FACT_IDS): number {
  return among.filter((id) => states.includes(masteryOf(cards[id]))).length;
}

/** The facts still being learnt, the most often missed first. */
export function weakFacts({ cards }: Learner): string[] {
  return FACT_IDS.filter((id) => masteryOf(cards[id]) === "learning")
    .sort((one, other) => cards[other]!.misses - cards[one]!.misses);
}

/** Every skill that is chosen or was ever practised, with how well it is known. */
export function skillMastery({ cards, skills }: Learner): [skill: string, mastery: Mastery][] {
  const practised = Object.keys(cards).filter((id) => !operatorOfFact(id));
  return [...new Set([...skills, ...practised])].map((id) => [id, masteryOf(cards[id])]);
}

/** The facts mastered at the end of each of the last `count` weeks, from the first with any practice. */
export function masteredByWeek({ weeks }: Learner, today: Day, count: number): Learner["weeks"] {
  const mondays = Array.from({ length: count }, (_, index) => mondayOf(today) - (count - 1 - index) * DAYS_PER_WEEK);
  return mondays.flatMap((monday) => {
    const latest = weeks.findLast((week) => week.monday <= monday);
    return latest ? { monday, stars: latest.stars } : [];
  });
}
