import { formatQuestion } from "../../../engines/maths/mod.ts";
import { accuracyText, verdictAt } from "../../_questions/paper/marking.ts";
import { scoreOf } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { downloadSpreadsheet } from "../spreadsheet.ts";
import { taughtClass } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import { namedWork } from "../work/assign.ts";
import { readProgress } from "../work/progress.ts";
import { papers, SHARED, type Work } from "../work/tables.ts";
import { readAnswers, resultRows } from "./rows.ts";

/** Points, which a spreadsheet can add up. It would turn a typed answer such as 3/8 into a date. */
const POINTS = { right: 1, wrong: 0, unanswered: undefined };

export async function downloadResults(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  return resultsFile(c, term, await namedWork(c, term));
}

/** A row for each try and, where all had the same questions, a column for each of those. */
export async function resultsFile(c: AppContext, term: TermClass, work: Work): Promise<Response> {
  const [progress, shared] = await Promise.all([
    readProgress(c, term),
    c.env.store.get(papers, [term.code, SHARED, work.id]),
  ]);
  const rows = resultRows(c, term, work, progress).filter((row) => row.try && !row.try.waiting);
  const answersIn = await readAnswers(c, term, work, rows);
  const locale = localeOf(c);
  const { columns, yes, no } = locale.words.classes.csv;
  const questions = (shared?.questions ?? []).map((question, index) =>
    `${index + 1}) ${formatQuestion(question, locale.notation)}`
  );
  const lines = rows.map((row) => {
    const { number, mark } = row.try!, answers = answersIn(row);
    const cells: Record<keyof typeof columns, string | number | undefined> = {
      name: row.pupil.name,
      try: number,
      counts: row.counts ? yes : no,
      right: mark?.right,
      total: mark?.total ?? shared?.questions.length,
      accuracy: mark && accuracyText(mark, locale),
      seconds: answers && Math.floor(scoreOf(answers.sitting, answers.submission).ms / 1000),
      late: mark && (row.late ? yes : no),
      submitted: answers && new Date(answers.submission.at).toISOString().slice(0, 19).replace("T", " "),
    };
    return [
      ...(Object.keys(columns) as (keyof typeof columns)[]).map((column) => cells[column]),
      ...questions.map((_, index) => answers && POINTS[verdictAt(answers.submission, index)]),
    ];
  });
  return downloadSpreadsheet(c, `class-${term.code}`, [[...Object.values(columns), ...questions], ...lines]);
}
