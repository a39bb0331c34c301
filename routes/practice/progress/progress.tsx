import { OPERATORS } from "../../../engines/maths/mod.ts";
import { SKILL_STREAK } from "../../../engines/maths/practice/mod.ts";
import { tabPage } from "../../_questions/frame.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { uncached } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { todayOf } from "../../_shell/visitor/time_zone.ts";
import { learnerOf, PATHS, PRACTICE_STYLES } from "../access.ts";
import { FactGrid, MasteryKey } from "./fact_grid.tsx";
import { OverTheWeeks, Skills, WeakFacts } from "./parts.tsx";

export async function showProgress(c: AppContext): Promise<Response> {
  const locale = localeOf(c);
  const { words } = locale;
  const { progress, operators, report } = words.practice;
  const learner = await learnerOf(c);
  return uncached(tabPage(
    c,
    { tab: "practice", styles: PRACTICE_STYLES, scripts: ["routes/_shell/browser/time_zone"] },
    <>
      <div class="row spread">
        <h2>{progress.title}</h2>
        <a class="button" href={PATHS.report}>{report.open}</a>
      </div>
      <OverTheWeeks learner={learner} today={todayOf(c)} locale={locale} />
      <WeakFacts learner={learner} locale={locale} />
      <Skills learner={learner} locale={locale} />
      <section class="panel">
        <h3>{progress.howTitle}</h3>
        <MasteryKey words={words} />
        <p>
          {progress.how(learner.quickSeconds)} {learner.skills.length > 0 && progress.howSkills(SKILL_STREAK)}
        </p>
        <p class="hint">{progress.placed} {progress.squares}</p>
      </section>
      <PostForm class="columns" action={PATHS.today}>
        {OPERATORS.map((operator) => (
          <section key={operator} class="panel">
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
    </>,
  ));
}
