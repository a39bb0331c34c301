import type { VNode } from "preact";
import { OPERATORS } from "../../../engines/maths/mod.ts";
import { type Learner, SKILL_STREAK } from "../../../engines/maths/practice/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { todayOf } from "../../_shell/visitor/time_zone.ts";
import { PATHS } from "../access.ts";
import { classOf, withAge } from "../pupil.ts";
import { readLearner } from "../tables.ts";
import { FactGrid, MasteryKey } from "./fact_grid.tsx";
import { YearMap } from "./map.tsx";
import { OverTheWeeks, Skills, WeakFacts } from "./parts.tsx";

const SKILLS_NAMED = 12;

/** Practice's part of `/me`. */
export async function progressSection(c: AppContext, playerId: string): Promise<VNode> {
  const locale = localeOf(c), { words } = locale;
  const { progress, report, map, today } = words.practice;
  const learner = withAge(c, await readLearner(c.env.store, playerId), await classOf(c));
  const hasBegun = learner.days.length > 0;
  return (
    <section id="progress" class="stack" data-accent="quiz">
      <div class="row spread">
        <h2>{progress.title}</h2>
        <div class="row">
          <a class="button primary" href={PATHS.today}>{today.round}</a>
          {hasBegun && <a class="button" href={PATHS.report}>{report.open}</a>}
        </div>
      </div>
      {learner.age ? <YearMap age={learner.age} learner={learner} locale={locale} /> : hasBegun && (
        <p>
          <a href={PATHS.settings}>{map.needsAge}</a>
        </p>
      )}
      {hasBegun && <OverTheWeeks learner={learner} today={todayOf(c)} locale={locale} />}
      <WeakFacts learner={learner} locale={locale} />
      <Skills learner={learner} most={SKILLS_NAMED} beyondYear locale={locale} />
      <Facts learner={learner} words={words} />
    </section>
  );
}

function Facts({ learner, words }: { learner: Learner; words: Catalogue }): VNode {
  const { progress, operators } = words.practice;
  return (
    <details class="panel">
      <summary>{progress.facts}</summary>
      <PostForm class="columns" action={PATHS.today}>
        {OPERATORS.map((operator) => (
          <section key={operator} class="stack">
            <div class="row spread">
              <h3 id={operator}>{operators[operator]}</h3>
              <button type="submit" name="focus" value={operator} aria-describedby={operator}>
                {progress.practise}
              </button>
            </div>
            <FactGrid operator={operator} learner={learner} words={words} />
          </section>
        ))}
      </PostForm>
      <div class="stack">
        <MasteryKey words={words} />
        <p>{progress.how(learner.quickSeconds)} {progress.howSkills(SKILL_STREAK)}</p>
        <p class="hint">{progress.placed} {progress.squares}</p>
      </div>
    </details>
  );
}
