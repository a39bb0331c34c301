import { type Learner, NEW_LEARNER } from "../../engines/maths/practice/mod.ts";
import { tabPage } from "../_questions/frame.tsx";
import type { AppContext } from "../_shell/context.ts";
import type { HomeTask } from "../_shell/feature.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { uncached } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { todayOf } from "../_shell/visitor/time_zone.ts";
import { cardName, learnerOf, PATHS, PRACTICE_STYLES } from "./access.ts";
import { AgeField } from "./age.tsx";
import { Week } from "./progress/calendar.tsx";
import { classOf, withAge } from "./pupil.ts";

const SKILLS_NAMED = 6;

/** How the day's round stands, in words. */
function dayOf(c: AppContext, learner: Learner): { note: string; isDone: boolean; isBegun: boolean } {
  const { today: words } = localeOf(c).words.practice;
  const round = learner.round?.day === todayOf(c) ? learner.round : undefined;
  const isDone = round !== undefined && !round.asking;
  const note = isDone ? words.done : learner.turn === 0 ? words.first : words.intro;
  return { note, isDone, isBegun: !isDone && !!round?.answers.length };
}

/** A child who has not been asked their age goes by the page that asks. */
export async function roundTask(c: AppContext, playerId: string | undefined): Promise<HomeTask> {
  const { today: words } = localeOf(c).words.practice;
  const learner = playerId ? withAge(c, await learnerOf(c), await classOf(c)) : NEW_LEARNER;
  const { note, isDone, isBegun } = dayOf(c, learner), focus = isBegun && learner.round!.focus;
  const fields = learner.age === undefined ? undefined : { ...focus && { focus } };
  return { note, isDone, label: isDone ? words.again : words.round, path: PATHS.today, fields };
}

export async function showToday(c: AppContext): Promise<Response> {
  const locale = localeOf(c);
  const { practice, home, quiz } = locale.words;
  const { today: words } = practice;
  const [learner, today] = [withAge(c, await learnerOf(c), await classOf(c)), todayOf(c)];
  const { note, isDone, isBegun } = dayOf(c, learner), focus = isBegun && learner.round!.focus;
  return uncached(tabPage(
    c,
    { tab: "practice", styles: PRACTICE_STYLES, scripts: ["routes/_shell/browser/time_zone"] },
    <>
      <PostForm class="panel centred today" action={PATHS.today}>
        <h2>{words.title}</h2>
        <p>{note}</p>
        {learner.age === undefined && <AgeField words={locale.words} />}
        {!isDone && learner.skills.length > 0 && (
          <ul class="chips plain-list">
            {learner.skills.slice(-SKILLS_NAMED).map((skill) => <li key={skill}>{cardName(skill, locale)}</li>)}
          </ul>
        )}
        {focus && <input type="hidden" name="focus" value={focus} />}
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
