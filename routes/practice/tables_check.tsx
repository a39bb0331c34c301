import { Check, CHECKING, readCheck } from "../_questions/drill/tables_check.tsx";
import { quizPage } from "../_questions/frame.tsx";
import type { AppContext } from "../_shell/context.ts";
import { readFields } from "../_shell/forms/reading.ts";
import { uncached } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { fileCheck } from "../quiz/mod.ts";
import { PATHS } from "./access.ts";

export function showCheck(c: AppContext): Response {
  const locale = localeOf(c);
  const { practice: { check: { title } }, quiz } = locale.words;
  const back = <a class="button" href={PATHS.today}>{quiz.tabs.practice}</a>;
  return uncached(
    quizPage(c, { title, ...CHECKING }, <Check title={title} back={back} action={PATHS.tablesCheck} locale={locale} />),
  );
}

export async function handInCheck(c: AppContext): Promise<Response> {
  const { paper, answers, ms } = readCheck(c, await readFields(c));
  return fileCheck(c, paper, answers, ms);
}
