import { tabPage } from "../_questions/frame.tsx";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { uncached } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { todayOf } from "../_shell/visitor/time_zone.ts";
import { cardName, learnerOf, PATHS, PRACTICE_STYLES } from "./access.ts";
import { Week } from "./progress/calendar.tsx";

const SKILLS_NAMED = 6;

export async function showToday(c: AppContext): Promise<Response> {
  const locale = localeOf(c);
  const { practice, home, quiz } = locale.words;
  const { today: words } = practice;
  const [learner, today] = [await learnerOf(c), todayOf(c)];
  const round = learner.round?.day === today ? learner.round : undefined;
  const isDone = round && !round.asking;
  const isBegun = round?.asking && round.answers.length > 0;
  return uncached(tabPage(
    c,
    { tab: "practice", styles: PRACTICE_STYLES, scripts: ["routes/_shell/browser/time_zone"] },
    <>
      <PostForm class="panel centred today" action={PATHS.today}>
        <h2>{words.title}</h2>
        <p>{isDone ? words.done : learner.turn === 0 ? words.first : words.intro}</p>
        {!isDone && learner.skills.length > 0 && (
          <ul class="chips plain-list">
            {learner.skills.slice(-SKILLS_NAMED).map((skill) => <li key={skill}>{cardName(skill, locale)}</li>)}
          </ul>
        )}
        {isBegun && round.focus && <input type="hidden" name="focus" value={round.focus} />}
        <button type="submit" class={isDone ? undefined : "primary large"}>
          {isDone ? words.again : isBegun ? home.continue : quiz.setup.start}
        </button>
        <Week days={learner.days} today={today} locale={locale} />
      </PostForm>
      <p class="actions">
        <a class="button" href={PATHS.progress}>{practice.progress.title}</a>
        <a class="button" href={PATHS.tablesCheck}>{practice.check.title}</a>
        <a class="button" href={PATHS.settings}>{practice.settings.title}</a>
      </p>
    </>,
  ));
}
