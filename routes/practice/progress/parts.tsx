import type { VNode } from "preact";
import {
  type Day,
  type Learner,
  masteredByWeek,
  skillMastery,
  skillsOfYear,
  weakFacts,
} from "../../../engines/maths/practice/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { Chart, roundTop } from "../../_questions/chart.tsx";
import { DAY_MS } from "../../_store/table.ts";
import { cardName } from "../access.ts";
import { Calendar } from "./calendar.tsx";
import { MasteryMark } from "./fact_grid.tsx";

// What the progress page and the printed report both show.

const CALENDAR_WEEKS = 5;
/** About a term. */
const CHARTED_WEEKS = 14;
const WEAK_FACTS_NAMED = 10;

interface Props {
  learner: Learner;
  locale: Locale;
}

export function OverTheWeeks({ learner, today, locale }: Props & { today: Day }): VNode {
  const { practice: { progress }, quiz } = locale.words;
  const points = masteredByWeek(learner, today, CHARTED_WEEKS)
    .map(({ monday, stars }) => ({ value: stars, date: locale.date(monday * DAY_MS) }));
  const top = roundTop(points.map(({ value }) => value));
  return (
    <div class="columns">
      <div class="panel">
        <Calendar days={learner.days} today={today} weeks={CALENDAR_WEEKS} locale={locale} />
      </div>
      {points.length > 1 && (
        <Chart
          title={progress.masteredByWeek}
          points={points}
          top={top}
          format={locale.number}
          describe={quiz.history.trend}
        />
      )}
    </div>
  );
}

export function WeakFacts({ learner, locale }: Props): VNode | null {
  const facts = weakFacts(learner).slice(0, WEAK_FACTS_NAMED);
  return facts.length === 0 ? null : (
    <section class="panel">
      <h3>{locale.words.practice.toWorkOn}</h3>
      <ul class="chips plain-list">{facts.map((fact) => <li key={fact}>{cardName(fact, locale)}</li>)}</ul>
    </section>
  );
}

/**
 * Past `most`, the rest are only counted, and those still being learnt are the first to be named.
 * `beyondYear` leaves out those that the map of the year shows.
 */
export function Skills(
  { learner, most = Infinity, beyondYear, locale }: Props & { most?: number; beyondYear?: boolean },
): VNode | null {
  const { practice, skills } = locale.words;
  const mapped: readonly string[] = beyondYear && learner.age ? skillsOfYear(learner.age) : [];
  const states = skillMastery(learner).filter(([skill]) => !mapped.includes(skill));
  const mastered = states.filter(([, state]) => state === "mastered");
  const named = states.length <= most
    ? states
    : [...states.filter((each) => !mastered.includes(each)), ...mastered].slice(0, most);
  return states.length === 0 ? null : (
    <section class="panel">
      <div class="row spread">
        <h3>{mapped.length > 0 ? practice.map.others : skills.title}</h3>
        <b>{practice.mastered(mastered.length, states.length)}</b>
      </div>
      <ul class="fact-key skill-list plain-list">
        {named.map(([skill, state]) => (
          <li key={skill}>
            <MasteryMark state={state} label={practice.mastery[state]} />
            {cardName(skill, locale)}
          </li>
        ))}
        {named.length < states.length && <li>+ {states.length - named.length}</li>}
      </ul>
    </section>
  );
}
