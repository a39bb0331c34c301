import { formatQuestion } from "../../../engines/maths/mod.ts";
import { accuracyText, verdictAt } from "../../_questions/paper/marking.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { downloadSpreadsheet } from "../spreadsheet.ts";
import { paperOf, teachersClass } from "./access.ts";
import { resultRows } from "./result_rows.ts";
import { listAttempts } from "./tables.ts";

/** Points, which a spreadsheet can add up. It would turn a typed answer such as 3/8 into a date. */
const POINTS = { right: 1, wrong: 0, unanswered: undefined };

export async function downloadResults(c: AppContext): Promise<Response> {
  const { code, retriesCount } = await teachersClass(c);
  const [attempts, paper] = await Promise.all([listAttempts(c.env.store, code), paperOf(c, code)]);
  const locale = localeOf(c);
  const { notation } = locale;
  const { columns, yes, no } = locale.words.classes.csv;
  const questions = paper.questions.map((question, index) => `${index + 1}) ${formatQuestion(question, notation)}`);
  const rows = resultRows(attempts, retriesCount, locale.language).map(({ attempt, name, score, counts }) => {
    const { number, submission } = attempt;
    const cells: Record<keyof typeof columns, string | number | undefined> = {
      name,
      try: number,
      counts: counts ? yes : no,
      right: score?.right,
      total: paper.questions.length,
      accuracy: score && accuracyText(score, locale),
      seconds: score && Math.floor(score.ms / 1000),
      late: submission && (submission.late ? yes : no),
      submitted: submission && new Date(submission.at).toISOString().slice(0, 19).replace("T", " "),
    };
    return [
      ...(Object.keys(columns) as (keyof typeof columns)[]).map((column) => cells[column]),
      ...questions.map((_, index) => submission && POINTS[verdictAt(submission, index)]),
    ];
  });
  return downloadSpreadsheet(c, `class-${code}`, [[...Object.values(columns), ...questions], ...rows]);
}
