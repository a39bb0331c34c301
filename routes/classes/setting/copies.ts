// Moving work to another day, and copying it to next week or to another class.
import * as v from "valibot";
import { lastDayOf, withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed } from "../../_shell/forms/once.ts";
import { readPost, Text, Whole } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { otherClasses, taughtClass } from "../teach/access.ts";
import { groupsOf, type TermClass } from "../term/tables.ts";
import { DAYS_SHOWN, weekPath } from "../week/days.ts";
import { assign, changeWork, namedWork, type Planned, readShared } from "../work/assign.ts";
import { makePaper } from "../work/papers.ts";
import { classDay } from "../work/progress.ts";
import { listWorks, SHARED, type Work } from "../work/tables.ts";
import { dayField } from "./details.ts";

/** `to` is another class's code, or empty for next week in this one. */
const CopyForm = v.object({ to: Text, from: v.optional(Whole) });

/** A follow-up is made of its pupils' own mistakes, so it cannot be set twice. Nor can another class's work. */
export function canBeCopied({ kind, eachOwn, recipe, origin }: Work): boolean {
  return !origin && (kind !== "quiz" || !eachOwn || recipe !== undefined);
}

/** Daily practice with no end is there next week anyway. */
export function goesOn(work: Planned["work"]): boolean {
  return work.kind === "practice" && lastDayOf(work) === Infinity;
}

/** The same work, open again. Another class gets it for its group of that name, or else for everyone. */
export function copyOf({ work, papers }: Planned, from: TermClass, to: TermClass): Planned {
  const { group, pupilIds, except } = work;
  const sameGroup = groupsOf(to).find((name) => name.toLowerCase() === group?.toLowerCase());
  const isSameClass = from.code === to.code;
  return {
    papers,
    work: {
      ...work,
      group: sameGroup,
      pupilIds: isSameClass && !sameGroup ? pupilIds : undefined,
      except: isSameClass ? except : undefined,
      excused: undefined,
      closedAt: undefined,
      closedOn: undefined,
    },
  };
}

/** Shared questions that were drawn are drawn afresh, since the class will have seen their answers by then. */
export async function weeksLater(c: AppContext, { work, papers }: Planned, weeks: number): Promise<Planned> {
  const [days, last] = [weeks * DAYS_SHOWN, work.kind === "practice" ? lastDayOf(work) : work.due];
  const later = { ...work, opens: work.opens + days, due: last === undefined ? undefined : last + days };
  if (!papers?.[SHARED] || !work.recipe) return { work: later, papers };
  const seed = postSeed(c, JSON.stringify(later)) % MAX_SEED;
  const made = await makePaper(c, new URLSearchParams(`${work.recipe}&seed=${seed}`));
  return { work: later, papers: "paper" in made ? { [SHARED]: made.paper } : papers };
}

export async function moveWork(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { day } = await readPost(c, v.object({ day: dayField("") }));
  const [work, today] = [await namedWork(c, term), classDay(c, term)];
  await changeWork(c.env.store, term.code, work.id, (work) => {
    const due = work.due === undefined ? undefined : work.due + day - work.opens;
    return withFixedAudience({ ...work, opens: day, due }, term.pupils, today);
  });
  return redirectWithNotice(c, weekPath(term, day, today), "moved");
}

/** Copies the piece of work that the address names, or else all that opens in the week `from` a day. */
export async function copyWork(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { to: code, from = 0 } = await readPost(c, CopyForm);
  const { errors } = localeOf(c).words.term;
  const to = code ? (await otherClasses(c, term)).find((other) => other.code === code) : term;
  const chosen = c.req.param("work")
    ? [await namedWork(c, term)]
    : (await listWorks(c.env.store, term.code)).filter(({ opens }) => opens >= from && opens < from + DAYS_SHOWN)
      .reverse();
  const copied = chosen.filter((work) =>
    canBeCopied(work) && (to === term ? !goesOn(work) : work.group || !work.pupilIds)
  );
  if (!to || copied.length === 0) throw new Refusal(409, errors.nothingToCopy);
  const planned = await Promise.all(copied.map(async (work) => {
    const paper = await readShared(c.env.store, term, work);
    const same: Planned = { work, papers: paper ? { [SHARED]: paper } : {} };
    return copyOf(to === term ? await weeksLater(c, same, 1) : same, term, to);
  }));
  await assign(c, to, planned);
  return redirectWithNotice(c, weekPath(to, planned[0]!.work.opens, classDay(c, to)), "copied");
}
