// Whom a piece of work is for, and when it can be done.

/** A paper with no due day is given to a pupil who joins the class within this many days of its opening. */
const CURRENT_DAYS = 7;
/** Those who had started when the work was closed have this long to hand in for a mark. */
export const CLOSING_MS = 15 * 60_000;

/** What marks depend on, of a piece of work. Days are counted from 1970, by the class's calendar. */
export interface Assignment {
  id: string;
  kind: "quiz" | "practice" | "check";
  /** Whom it is for: these pupils, or else a group, or else everyone. */
  pupilIds?: string[];
  group?: string;
  except?: string[];
  excused?: string[];
  opens: number;
  due?: number;
  /** When it was closed, and that day. */
  closedAt?: number;
  closedOn?: number;
  /** Pupils may try again unasked, and this try counts. */
  retries?: "first" | "best";
}

export interface Member {
  id: string;
  group: string;
  /** Left out for those who were there from the start. */
  joinedOn?: number;
}

export function isFor(work: Assignment, { id, group, joinedOn = 0 }: Member): boolean {
  if (work.pupilIds) return work.pupilIds.includes(id);
  const lastToJoin = work.kind === "practice" ? lastDayOf(work) : work.due ?? work.opens + CURRENT_DAYS;
  return (work.group ?? group) === group && !work.except?.includes(id) && joinedOn <= lastToJoin;
}

/** The last day that counts for a piece of daily practice. Infinity if it just goes on. */
export function lastDayOf({ due = Infinity, closedOn = Infinity }: Pick<Assignment, "due" | "closedOn">): number {
  return Math.min(due, closedOn);
}

/** Daily practice stops at its due day. Anything else can be done late, until it is closed. */
export function isOpen({ kind, opens, due = Infinity, closedAt }: Assignment, today: number): boolean {
  return closedAt === undefined && opens <= today && (kind !== "practice" || today <= due);
}

/** Work stays with those it was given to: once it has opened, a change of groups first fixes it to their members. */
export function withFixedAudience<W extends Assignment>(work: W, pupils: readonly Member[], today: number): W {
  if (work.group === undefined || work.pupilIds || work.opens > today) return work;
  return { ...work, pupilIds: pupils.filter((pupil) => isFor(work, pupil)).map(({ id }) => id) };
}
