import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { DAY_MS } from "../../_store/table.ts";
import { teachPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import type { Cell } from "./progress.ts";
import type { Work } from "./tables.ts";

export function workPath(term: TermClass, { id }: Work, page: string = ""): string {
  return teachPath(term, `/work/${id}${page}`);
}

export function dayText(day: number, locale: Locale): string {
  return locale.date(day * DAY_MS);
}

/** When it opens, if that is still to come, and when it is due. */
export function Dates({ work: { opens, due }, today, locale }: { work: Work; today: number; locale: Locale }): VNode {
  const { work: words } = locale.words.term;
  return (
    <>
      {opens > today && <span class="badge">{words.opensOn(dayText(opens, locale))}</span>}{" "}
      {due !== undefined && (
        <span class="badge">{due === today ? words.dueToday : words.dueOn(dayText(due, locale))}</span>
      )}
    </>
  );
}

/** "80%", "3 days", or how far the pupil has come. */
export function cellText({ state, score, days }: Cell, locale: Locale): string {
  const { states, dayCount } = locale.words.term;
  return score ? accuracyText(score, locale) : days ? dayCount(days) : states[state];
}
