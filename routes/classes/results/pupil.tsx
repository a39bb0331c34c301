// One pupil's try at a piece of work, as their teacher sees it.
import * as v from "valibot";
import { latestTry } from "../../../engines/maths/marks/mod.ts";
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Whole } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { namedPupil, pupilPath, taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { changeWork, grantTry, namedWork } from "../work/assign.ts";
import { cellText, titleOf, workPath } from "../work/labels.tsx";
import { readProgress } from "../work/progress.ts";
import { readHandedIn, toCorrect } from "../work/sittings.ts";

export async function showPupilsPaper(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  const [work, progress] = await Promise.all([namedWork(c, term), readProgress(c, term, pupil)]);
  const tries = progress.triesOf(pupil).filter((one) => one.work === work.id);
  const [latest, number] = [latestTry(tries), tries.find((one) => `${one.number}` === c.req.query("try"))?.number ?? 1];
  const [answers] = await readHandedIn(c.env.store, term, [{ pupilId: pupil.id, work, number }]);
  const locale = localeOf(c);
  const { term: { work: words, pupils, corrections }, classes: { results } } = locale.words;
  const about = (
    <>
      <a href={workPath(term, work)}>
        <bdi>{titleOf(work, locale.words)}</bdi>
      </a>
      {tries.length > 1 && ` · ${results.try(number)}`}
    </>
  );
  const isExcused = work.excused?.includes(pupil.id);
  const misses = answers?.submission.verdicts.replaceAll("r", "").length;
  const actions = (
    <PostForm class="field" anyone action={c.req.path}>
      <div class="row">
        {latest && !latest.waiting && <button type="submit" name="after" value={latest.number}>{words.again}</button>}
        <button type="submit" formaction={`${c.req.path}/excuse`} name="excused" value={isExcused ? "no" : "yes"}>
          {isExcused ? words.unexcuse : words.excuse}
        </button>
        <a class="button" href={pupilPath(term, pupil)}>{pupils.about}</a>
      </div>
      {!!misses && <p>{corrections.count(misses - toCorrect(answers!.sitting).length, misses)}</p>}
      {latest?.mark && <p class="hint">{words.againHint}</p>}
    </PostForm>
  );
  const name = <bdi>{pupil.name}</bdi>;
  return classPage(
    c,
    term,
    {},
    answers
      ? (
        <>
          <ScoreCard {...answers} about={about} heading={name} locale={locale}>{actions}</ScoreCard>
          <MarkedList {...answers} showAnswers locale={locale} />
        </>
      )
      : (
        <section class="panel">
          <h2>{name}</h2>
          <p>{about} · {cellText(progress.cellOf(work, pupil) ?? { state: "excused" }, locale)}</p>
          {actions}
        </section>
      ),
  );
}

export async function letTryAgain(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { after } = await readPost(c, v.object({ after: Whole }));
  const work = await namedWork(c, term);
  await grantTry(c.env.store, term, work, namedPupil(c, term), after);
  return redirectWithNotice(c, workPath(term, work), "saved");
}

export async function excuse(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { excused: choice } = await readPost(c, v.object({ excused: v.picklist(["yes", "no"]) }));
  const [work, { id }] = [await namedWork(c, term), namedPupil(c, term)];
  await changeWork(c.env.store, term.code, work.id, ({ excused = [] }) => ({
    excused: [...excused.filter((other) => other !== id), ...choice === "yes" ? [id] : []],
  }));
  return redirectWithNotice(c, workPath(term, work), "saved");
}
