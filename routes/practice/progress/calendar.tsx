import type { VNode } from "preact";
import { type Day, DAYS_PER_WEEK, mondayOf } from "../../../engines/maths/practice/mod.ts";
import { LANGUAGES, type Locale } from "../../_locales/locale.ts";
import { DAY_MS } from "../../_store/table.ts";

// A day with practice gets a tick. Any other is simply a day: there are no streaks to break.

const WEEKDAY_NAMES = new Map(
  LANGUAGES.map((
    language,
  ) => [language, new Intl.DateTimeFormat(language, { weekday: "short", timeZone: "UTC" }).format]),
);

interface Props {
  days: readonly Day[];
  today: Day;
  locale: Locale;
}

function weekFrom(monday: Day): Day[] {
  return Array.from({ length: DAYS_PER_WEEK }, (_, index) => monday + index);
}

export function Week(props: Props): VNode {
  return <Calendar {...props} weeks={1} />;
}

/** The last few weeks, ending with this one. */
export function Calendar({ days, today, weeks, locale }: Props & { weeks: number }): VNode {
  const { progress } = locale.words.practice;
  const mondays = Array.from({ length: weeks }, (_, index) => mondayOf(today) - (weeks - 1 - index) * DAYS_PER_WEEK);
  const practised = days.filter((day) => day >= mondays[0]!);
  return (
    <table class="calendar">
      <caption class={weeks === 1 ? "unseen" : undefined}>
        {weeks === 1 ? progress.thisWeek : progress.daysSince(practised.length, locale.date(mondays[0]! * DAY_MS))}
      </caption>
      <thead>
        <tr>
          {weekFrom(mondays[0]!).map((day) => (
            <th key={day} scope="col">{WEEKDAY_NAMES.get(locale.language)!(day * DAY_MS)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondays.map((monday) => (
          <tr key={monday}>
            {weekFrom(monday).map((day) => (
              <td
                key={day}
                class={practised.includes(day) ? "practised" : undefined}
                aria-current={day === today ? "date" : undefined}
              >
                {new Date(day * DAY_MS).getUTCDate()}
                {practised.includes(day) && <span role="img" aria-label={progress.practised}>✓</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
