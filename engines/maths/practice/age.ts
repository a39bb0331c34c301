// No birthday is asked for, so an age goes up on each anniversary of the day on which it was given.
import type { Day } from "./cards.ts";
import { OLDEST } from "./year.ts";

const YEAR_DAYS = 365;

/** The child with today's age, and the day on which they reached it. It stops at the last year that has skills. */
export function withAgeNow<Child extends { age?: number | null; ageOn?: Day }>(child: Child, today: Day): Child {
  const { age, ageOn } = child;
  if (!age || ageOn === undefined) return child;
  const years = Math.min(Math.floor((today - ageOn) / YEAR_DAYS), OLDEST - age);
  return years > 0 ? { ...child, age: age + years, ageOn: ageOn + years * YEAR_DAYS } : child;
}
