import type { VNode } from "preact";
import type { Cell } from "../../../engines/maths/marks/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { topicText } from "../../_questions/picker/topics.ts";
import { DAY_MS } from "../../_store/table.ts";
import { teachPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import type { Work } from "./tables.ts";

export function workPath(term: TermClass, { id }: Pick<Work, "id">, page: string = ""): string {
  return teachPath(term, `/work/${id}${page}`);
}

export function titleOf({ title, topic, kind }: Work, words: Catalogue): string {
  return title ||
    (topic && (topic.name !== "own" || topic.detail) ? topicText(topic, words) : words.term.work.kinds[kind]);
}

export function dayText(day: number, locale: Locale): string {
  return locale.date(day * DAY_MS);
}

/** When it opens, if that is still to come, and when it is due. */
export function Dates(
  { work: { opens, due, closedAt }, today, locale }: { work: Work; today: number; locale: Locale },
): VNode {
  const { work: words } = locale.words.term;
  return (
    <>
      {opens > today && <span class="badge">{words.opensOn(dayText(opens, locale))}</span>}{" "}
      {closedAt !== undefined && <span class="badge">{locale.words.classes.share.closed}</span>}
      {closedAt === undefined && due !== undefined && (
        <span class="badge">{due === today ? words.dueToday : words.dueOn(dayText(due, locale))}</span>
      )}
    </>
  );
}

/** "80%", "3 days", or how far the pupil has come. */
export function cellText({ state, mark, days }: Cell, locale: Locale): string {
  const { states, dayCount } = locale.words.term;
  return mark ? accuracyText(mark, locale) : days ? dayCount(days) : states[state];
}
