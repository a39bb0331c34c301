import type { ComponentChildren } from "preact";
import type { AppContext } from "../../_shell/context.ts";
import { page, type PageOptions, uncached } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { takeNotice } from "../../_shell/visitor/notice.ts";
import type { TermClass } from "../term/tables.ts";
import { teachPath } from "./access.ts";

const TABS = { work: "", marks: "/marks", pupils: "/pupils", settings: "/settings" };
type Tab = keyof typeof TABS;

/** A page for a teacher. Back never brings it from a cache, since a pupil may have the device by then. */
export function teacherPage(c: AppContext, options: PageOptions, content: ComponentChildren): Response {
  const notice = takeNotice(c);
  const done = Object.entries(localeOf(c).words.term.done).find(([code]) => code === notice)?.[1];
  return uncached(page(
    c,
    { accent: "quiz", htmx: true, ...options, styles: ["quiz", "quiz/play", "classes", ...options.styles ?? []] },
    <div class="teaching stack" data-private={c.req.param("term") ?? ""}>
      {done && <p class="notice" role="status">{done}</p>}
      {content}
    </div>,
  ));
}

/** One of a class's pages, under its name and tabs. */
export function classPage(
  c: AppContext,
  term: TermClass,
  { tab, ...options }: Omit<PageOptions, "title"> & { tab?: Tab },
  content: ComponentChildren,
): Response {
  const { term: { tabs, sample, yearEnd }, classes } = localeOf(c).words;
  return teacherPage(
    c,
    { title: term.name, ...options },
    <>
      <div class="page-head unprinted">
        <h1>
          <bdi>{term.name}</bdi>
        </h1>
        <nav class="tabs" aria-label={classes.share.pages}>
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <a
              key={name}
              id={`tab-${name}`}
              href={teachPath(term, TABS[name])}
              aria-current={name === tab ? "page" : undefined}
            >
              {tabs[name]}
            </a>
          ))}
        </nav>
      </div>
      {term.isSample && <p class="notice warning">{sample.label}</p>}
      {term.isArchived && <p class="notice warning unprinted">{yearEnd.isArchived}</p>}
      {content}
    </>,
  );
}
