// One pupil's row of the mark book. Every page that shows progress, for teacher or pupil, gets it from here.
import { type Standing, sumOf, trendOf } from "./score.ts";
import { countedTry, latestTry, type Mark, type Try } from "./tries.ts";
import { type Assignment, CLOSING_MS, isFor, lastDayOf, type Member } from "./work.ts";

/** The latest marks, which a pupil's arrow sets against the earlier ones. */
const RECENT_MARKS = 3;

export const STATES = ["waiting", "working", "done", "excused"] as const;

/** How far one pupil has come with one piece of work. */
export interface Cell {
  /** Daily practice starts afresh each day. */
  state: typeof STATES[number];
  /** The try that counts, and its mark. */
  counted?: Try;
  mark?: Mark;
  late?: boolean;
  /** For daily practice: on how many days a round was finished. */
  days?: number;
}

export interface PupilFacts {
  tries: readonly Try[];
  /** The days on which they finished a round of practice. */
  practised: readonly number[];
}

/** Gives a pupil's cell for any piece of work, or undefined if it is not theirs. */
export function cellsOf(
  pupil: Member,
  { tries, practised }: PupilFacts,
  today: number,
): (work: Assignment) => Cell | undefined {
  const byWork = Map.groupBy(tries, ({ work }) => work);
  return (work) => {
    const own = byWork.get(work.id) ?? [];
    // A mark stays whatever becomes of the work's audience.
    if (!isFor(work, pupil) && !own.some(({ mark }) => mark)) return undefined;
    if (work.excused?.includes(pupil.id)) return { state: "excused" };
    return work.kind === "practice" ? practiceCell(work, pupil, practised, today) : markedCell(work, own);
  };
}

function markedCell({ due = Infinity, retries }: Assignment, tries: readonly Try[]): Cell {
  const [latest, counted] = [latestTry(tries), countedTry(tries, retries === "best")];
  const mark = counted?.mark;
  const isDone = latest?.mark !== undefined || (mark !== undefined && !latest!.granted);
  const state = isDone ? "done" : !latest || latest.waiting ? "waiting" : "working";
  return { state, counted, mark, late: mark && isLate(mark, due) };
}

/** A mark from paper has the day on which it was typed in, which says nothing of when the work was done. */
export function isLate({ late, day, onPaper }: Mark, due: number = Infinity): boolean {
  return !onPaper && (!!late || day > due);
}

function practiceCell(work: Assignment, { joinedOn = 0 }: Member, practised: readonly number[], today: number): Cell {
  const last = lastDayOf(work);
  // What a pupil practised before they moved here counts for the work that came with them, which names them.
  const first = work.pupilIds ? work.opens : Math.max(work.opens, joinedOn);
  const counted = practised.filter((day) => day >= first && day <= last);
  const isDone = today > last ? counted.length > 0 : counted.includes(today);
  return { state: isDone ? "done" : "waiting", days: counted.length };
}

/** The marks that count among these cells, oldest first. */
export function marksOf(cells: readonly (Cell | undefined)[]): Mark[] {
  return cells.flatMap((cell) => cell?.mark ?? []).sort((one, other) => one.at - other.at);
}

/** All of a pupil's right answers, of all that they were asked. */
export function averageOf(cells: readonly (Cell | undefined)[]): Standing {
  const marks = marksOf(cells);
  return { ...sumOf(marks), trend: trendOf(marks, RECENT_MARKS) };
}

/** Whether nobody can still hand in for a mark. `mayGrow` is for a class that anyone can join. */
export function isOver(work: Assignment, cells: readonly (Cell | undefined)[], mayGrow: boolean, now: number): boolean {
  const anyIs = (state: Cell["state"]): boolean => cells.some((cell) => cell?.state === state);
  if (work.closedAt === undefined) return !mayGrow && work.retries !== "best" && !anyIs("waiting") && !anyIs("working");
  return now >= work.closedAt + CLOSING_MS || (work.retries !== "best" && !anyIs("working"));
}
