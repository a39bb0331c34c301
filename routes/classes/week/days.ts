import type { Locale } from "../../_locales/locale.ts";
import { DAY_MS } from "../../_store/table.ts";
import { teachPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";

export const DAYS_SHOWN = 7;
const SCHOOL_DAYS = 5;

export function isWeekend(day: number): boolean {
  return new Date(day * DAY_MS).getUTCDay() % 6 === 0;
}

export function daysFrom(first: number): number[] {
  return Array.from({ length: DAYS_SHOWN }, (_, index) => first + index);
}

export function schoolDaysFrom(first: number): number[] {
  return daysFrom(first).filter((day) => !isWeekend(day)).slice(0, SCHOOL_DAYS);
}

/** The week view that shows a day. Weeks are counted from today, so that today always stands first. */
export function weekPath(term: TermClass, day: number, today: number): string {
  const weeks = Math.floor((day - today) / DAYS_SHOWN);
  return teachPath(term, weeks === 0 ? "" : `/week/${weeks}`);
}

/** "Mon 4 Jan". */
export function weekdayText(day: number, locale: Locale): string {
  return locale.weekday(day * DAY_MS);
}

/** The day that is `count` school days later or, if that is negative, earlier. */
export function addSchoolDays(day: number, count: number): number {
  const step = Math.sign(count), next = day + step;
  return count === 0 ? day : addSchoolDays(next, isWeekend(next) ? count : count - step);
}
