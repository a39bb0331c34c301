// Printing a piece of work as a worksheet.
import { isFor } from "../../../engines/maths/marks/mod.ts";
import { drawCheck } from "../../../engines/maths/practice/mod.ts";
import { type Paper, paperOf, TABLES_CHECK } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { printedPapers, WORKSHEET_PATH } from "../../worksheets/mod.ts";
import { taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { byName, type Pupil, type TermClass } from "../term/tables.ts";
import { namedWork, readShared } from "../work/assign.ts";
import { titleOf } from "../work/labels.tsx";
import { makePaper } from "../work/papers.ts";
import { paperKey, papers, type Work } from "../work/tables.ts";

/** Daily practice has no questions of its own, so its sheet has this many of its skills, or of the default topic. */
const PRACTICE_QUESTIONS = 20;

/** Those who have to do it, by name. */
export function pupilsOf(c: AppContext, term: TermClass, work: Work): Pupil[] {
  const pupils = term.pupils.filter((pupil) => isFor(work, pupil) && !work.excused?.includes(pupil.id));
  return byName(pupils, localeOf(c).language);
}

/** The paper that all share, or one like each pupil's. A follow-up has none. */
export async function typicalPaper(c: AppContext, term: TermClass, work: Work): Promise<Paper | undefined> {
  if (work.kind === "check") return paperOf(TABLES_CHECK, drawCheck(work.createdAt % 2 ** 32).questions);
  if (!work.eachOwn) return readShared(c.env.store, term, work);
  const made = work.recipe === undefined ? undefined : await makePaper(c, new URLSearchParams(work.recipe));
  return made && "paper" in made ? made.paper : undefined;
}

export async function printWork(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term), title = titleOf(work, localeOf(c).words);
  if (work.kind === "practice" || (work.eachOwn && work.recipe)) {
    const fields = new URLSearchParams([...new URLSearchParams(work.recipe), ["title", title], ["key", "on"]]);
    if (work.kind === "practice") fields.set("count", `${PRACTICE_QUESTIONS}`);
    return c.redirect(`${WORKSHEET_PATH}?${fields}`);
  }
  const [paper, pupils] = [await typicalPaper(c, term, work), pupilsOf(c, term, work)];
  const own = paper ? [] : await c.env.store.readMany(papers, pupils.map(({ id }) => paperKey(term.code, id, work)));
  const sheets = paper
    ? [{ title, paper }]
    : own.flatMap(({ value }, index) => value ? { title: `${pupils[index]!.name} · ${title}`, paper: value } : []);
  return classPage(
    c,
    term,
    { styles: ["worksheets"], scripts: ["routes/worksheets/print"] },
    await printedPapers(c, sheets),
  );
}
