import type { ComponentChildren } from "preact";
import { quizPage } from "../../_questions/frame.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { type PageOptions, uncached } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { type OpenClass, teacherPath, titleOf } from "./access.ts";

export function resultsPath(classroom: OpenClass): string {
  return `${teacherPath(classroom)}/results`;
}

/** One of the pages behind a teacher's secret link. */
export function teacherPage(
  c: AppContext,
  classroom: OpenClass,
  { tab, ...options }: Omit<PageOptions, "title"> & { tab?: "share" | "results" },
  content: ComponentChildren,
): Response {
  const { words } = localeOf(c);
  const { share, results } = words.classes;
  const title = titleOf(classroom, words);
  const current = (name: string): "page" | undefined => name === tab ? "page" : undefined;
  return uncached(quizPage(
    c,
    { title, htmx: true, styles: ["quiz/play", "classes"], ...options },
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
