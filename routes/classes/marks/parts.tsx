import type { ComponentChildren, VNode } from "preact";
import { needsHelp, type Standing } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { pupilPath, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { groupsOf, type Pupil, type TermClass } from "../term/tables.ts";

const VIEWS = { work: "/marks", skills: "/skills" };
const ARROWS = { up: "↗", down: "↘" };

/** The mark book's frame: its two views, and the choice of a group. */
export function bookPage(
  c: AppContext,
  term: TermClass,
  view: keyof typeof VIEWS,
  content: ComponentChildren,
): Response {
  const { term: { marks, work, tabs }, classes } = localeOf(c).words;
  const group = c.req.query("group") ?? "";
  const address = (page: string, chosen = group): string =>
    teachPath(term, page + (chosen && `?${new URLSearchParams({ group: chosen })}`));
  const groups = groupsOf(term);
  return classPage(
    c,
    term,
    { tab: "marks" },
    <>
      <h2 class="printed-only">
        <bdi>{term.name}</bdi> · {tabs.marks}
        {group && <bdi>· {group}</bdi>}
      </h2>
      <div class="row spread unprinted">
        <div class="row">
          {(["work", "skills"] as const).map((name) => (
            <a key={name} class="button" href={address(VIEWS[name])} aria-current={name === view || undefined}>
              {marks.views[name]}
            </a>
          ))}
        </div>
        <a class="button" href={address(`${VIEWS[view]}.csv`)}>{classes.results.csv}</a>
      </div>
      {groups.length > 0 && (
        <nav class="row unprinted" aria-label={marks.groups}>
          {["", ...groups].map((name) => (
            <a
              key={name}
              class="button quiet"
              href={address(VIEWS[view], name)}
              aria-current={name === group || undefined}
            >
              {name || work.everyone}
            </a>
          ))}
        </nav>
      )}
      {content}
    </>,
  );
}

export function Grid(
  { label, view, children }: { label: string; view: keyof typeof VIEWS; children: ComponentChildren },
): VNode {
  return (
    <div class={`scroller mark-grid by-${view}`} tabindex={0} role="region" aria-label={label}>
      <table>{children}</table>
    </div>
  );
}

export function NameCell({ term, pupil }: { term: TermClass; pupil: Pupil }): VNode {
  return (
    <th scope="row">
      <a href={pupilPath(term, pupil, "/report")}>
        <bdi>{pupil.name}</bdi>
      </a>
    </th>
  );
}

export function StandingCell({ standing, locale }: { standing: Standing | undefined; locale: Locale }): VNode {
  if (!standing?.total) return <td>–</td>;
  const { trend } = standing;
  return (
    <td class={needsHelp(standing) ? "low" : undefined}>
      {accuracyText(standing, locale)}
      {trend && <span class={trend} role="img" aria-label={locale.words.term.marks.trends[trend]}>{ARROWS[trend]}
      </span>}
    </td>
  );
}
