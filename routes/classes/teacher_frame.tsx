import type { ComponentChildren } from "preact";
import type { AppContext } from "../_shell/context.ts";
import { localeOf } from "../_shell/language.ts";
import { uncached } from "../_shell/page.tsx";
import type { PageOptions } from "../_shell/page.tsx";
import type { Classroom } from "../_store/classes.ts";
import { quizPage } from "../quiz/frame.tsx";
import { teacherPath, titleOf } from "./access.ts";

export function resultsPath(classroom: Classroom): string {
  return `${teacherPath(classroom)}/results`;
}

/** One of the pages behind a teacher's secret link. */
export function teacherPage(
  c: AppContext,
  classroom: Classroom,
  { tab, ...options }: Omit<PageOptions, "title"> & { tab?: "share" | "results" },
  content: ComponentChildren,
): Response {
  const { words } = localeOf(c);
  const { share, results } = words.classes;
  const title = titleOf(classroom, words);
  const current = (name: string): "page" | undefined => name === tab ? "page" : undefined;
  return uncached(quizPage(
    c,
    { title, htmx: true, styles: ["quiz_play", "quiz_classes"], ...options },
    <div class="quiz-page stack">
      <div class="page-head">
        <h1>{title} {classroom.closed && <span class="badge" data-announce>{share.closed}</span>}</h1>
        <nav class="tabs" aria-label={share.pages}>
          <a id="tab-share" href={teacherPath(classroom)} aria-current={current("share")}>{share.title}</a>
          <a id="tab-results" href={resultsPath(classroom)} aria-current={current("results")}>{results.title}</a>
        </nav>
      </div>
      {content}
    </div>,
  ));
}
