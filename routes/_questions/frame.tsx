import type { ComponentChildren, VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { AppContext } from "../_shell/context.ts";
import { page, type PageOptions } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";

const TABS = { quiz: "/quiz", sprint: "/quiz/sprint", practice: "/quiz/practice" };
export type Tab = keyof typeof TABS;

/** What a page needs if a quiz is taken or marked on it: htmx swaps the one for the other. */
export const PLAYING = { htmx: true, styles: ["quiz/play"], scripts: ["routes/_questions/browser/quiz"] };

export function quizPage(c: AppContext, options: PageOptions, content: ComponentChildren): Response {
  return page(c, { ...options, accent: "quiz", styles: ["quiz", ...options.styles ?? []] }, content);
}

/** One of the pages that the tabs lead between. */
export function tabPage(
  c: AppContext,
  { tab, ...options }: Omit<PageOptions, "title"> & { tab: Tab },
  content: ComponentChildren,
): Response {
  const { words } = localeOf(c);
  const { name, blurb, tabs } = words.quiz;
  return quizPage(
    c,
    { title: tab === "quiz" ? name : tabs[tab], description: blurb, ...options },
    <div class="quiz-page stack">
      <div class="page-head">
        <h1>{name}</h1>
        <Tabs current={tab} words={words} />
      </div>
      {content}
    </div>,
  );
}

function Tabs({ current, words }: { current: Tab; words: Catalogue }): VNode {
  return (
    <nav class="tabs" aria-label={words.quiz.name}>
      {(Object.keys(TABS) as Tab[]).map((tab) => (
        <a key={tab} href={TABS[tab]} aria-current={tab === current ? "page" : undefined}>{words.quiz.tabs[tab]}</a>
      ))}
    </nav>
  );
}
