import type { VNode } from "preact";
import { countFacts, type Learner, type Round } from "../../engines/maths/practice/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import type { AppContext } from "../_shell/context.ts";
import { cardName, PATHS } from "./access.ts";
import { Earned } from "./earned.tsx";
import { Week } from "./progress/calendar.tsx";

const MASTERED_NAMED = 12;

/** How a round ends. */
export function Gains(
  { c, learner, round, classPath, locale }: {
    c: AppContext;
    learner: Learner;
    round: Round;
    classPath?: string;
    locale: Locale;
  },
): VNode {
  const { practice: { gains, progress }, quiz } = locale.words;
  const { answers, stars: mastered, knownBefore, day } = round;
  const count = (outcome: string): number => answers.filter((answer) => answer.outcome === outcome).length;
  const learnt = countFacts(learner, ["known", "mastered"]) - knownBefore;
  return (
    <section class="narrow panel centred today">
      <h1 tabindex={-1} data-focus>{gains.title}</h1>
      {answers.length > 0 && <Earned c={c} purse={learner.purse} />}
      <div class="stack" role="status">
        {answers.length > 0 && <p>{quiz.marked.count(answers.length - count("missed"), answers.length)}</p>}
        {learnt > 0 && <p class="gain">{gains.learnt(learnt)}</p>}
        {learnt <= 0 && mastered.length === 0 && (
          <p class="gain">{gains.worked(new Set(answers.map(({ id }) => id)).size)}</p>
        )}
        {mastered.length > 0 && <p class="gain">{gains.mastered(mastered.length)}</p>}
      </div>
      {mastered.length > 0 && (
        <ul class="chips plain-list">
          {mastered.slice(0, MASTERED_NAMED).map((card) => <li key={card}>✓ {cardName(card, locale)}</li>)}
        </ul>
      )}
      <Week days={learner.days} today={day} locale={locale} />
      <p>{gains.comeBack}</p>
      {count("slow") > count("quick") && (
        <p class="hint">
          <a href={PATHS.settings}>{gains.moreTime}</a>
        </p>
      )}
      {classPath && <a class="button" href={classPath}>{locale.words.term.desk.back}</a>}
      <a class="button" href={PATHS.progress}>{progress.title}</a>
    </section>
  );
}
