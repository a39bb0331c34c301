import type { VNode } from "preact";
import { dateNames } from "../../_locales/date_names.ts";
import type { Locale } from "../../_locales/locale.ts";
import { DAY_MS } from "../../_store/table.ts";
import { classPath } from "../pupil/session.ts";
import { pupilPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import { DAYS_SHOWN, daysFrom } from "../week/days.ts";
import type { Progress } from "../work/progress.ts";

/** For a parent: the days of the past week on which each child finished their practice. */
export function FamilyWeek({ term, progress, locale }: { term: TermClass; progress: Progress; locale: Locale }): VNode {
  const { family, term: { week }, classes: { csv } } = locale.words, { today, practisedBy } = progress;
  const { shortWeekdays } = dateNames(locale.language);
  const days = daysFrom(today - DAYS_SHOWN + 1).reverse();
  return (
    <section class="panel">
      <div class="row spread">
        <h2>{family.practised}</h2>
        <a id="children" class="button primary" href={classPath(term)}>{family.whoPlays}</a>
      </div>
      <div class="scroller" tabindex={0} role="region" aria-label={family.practised}>
        <table class="family-week">
          <thead>
            <tr>
              <th scope="col">{csv.columns.name}</th>
              {days.map((day) => (
                <th key={day} scope="col">
                  {day === today ? week.today : shortWeekdays[new Date(day * DAY_MS).getUTCDay()]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {term.pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a href={pupilPath(term, pupil, "/report")}>
                    <bdi>{pupil.name}</bdi>
                  </a>
                </th>
                {days.map((day) => <td key={day}>{practisedBy(pupil).includes(day) ? <b>✓</b> : "–"}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
