// One piece of work as its teacher sees it: who has not started, who is working and who has finished.
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { Live } from "../../_shell/live.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import type { Store } from "../../_store/store.ts";
import { type Answered, MostMissed } from "../most_missed.tsx";
import { namedPupil, taughtClass, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { byName, type Pupil, type TermClass } from "../term/tables.ts";
import { clearSitting, namedWork, removeWork } from "./assign.ts";
import { cellText, Dates, workPath } from "./labels.tsx";
import { readProgress, STATES, watchProgress } from "./progress.ts";
import { paperKey, papers, sittings, type Work, WORK_ID_LENGTH, works } from "./tables.ts";

/** The papers that these pupils have handed in. */
export async function readAnswered(
  store: Store,
  { code }: TermClass,
  work: Work,
  pupils: Pupil[],
): Promise<(Answered & { pupil: Pupil })[]> {
  if (work.kind === "practice") return [];
  const [sat, set] = await Promise.all([
    store.readMany(sittings, pupils.map(({ id }) => [code, id, work.id])),
    store.readMany(papers, pupils.slice(0, work.eachOwn ? undefined : 1).map(({ id }) => paperKey(code, id, work))),
  ]);
  return pupils.flatMap((pupil, index) => {
    const [submission, paper] = [sat[index]!.value?.submission, set[work.eachOwn ? index : 0]!.value];
    return submission && paper ? { pupil, paper, submission } : [];
  });
}

export async function showWork(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  const progress = await readProgress(c, term, [work]);
  const path = workPath(term, work);
  const live = watchProgress(c, term, path, [work], progress);
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { term: { work: words, states }, quiz: { marked } } = locale.words;
  const rows = byName(term.pupils, locale.language).flatMap((pupil) => {
    const cell = progress.cellOf(work, pupil);
    return cell ? { pupil, cell } : [];
  });
  const answered = await readAnswered(
    c.env.store,
    term,
    work,
    rows.flatMap(({ pupil, cell }) => cell.score ? pupil : []),
  );
  return classPage(
    c,
    term,
    {},
    <>
      <h2>
        <bdi>{work.title}</bdi> <Dates work={work} today={progress.today} locale={locale} />
      </h2>
      <div class="states">
        {STATES.map((state) => {
          const here = rows.filter(({ cell }) => cell.state === state);
          return (
            <section key={state} class="panel">
              <h3 data-announce>
                {states[state]} <b>{here.length}</b>
              </h3>
              <ul class="plain-list">
                {here.map(({ pupil, cell }) => (
                  <li key={pupil.id} class="row spread">
                    {work.kind !== "practice" && state !== "waiting"
                      ? (
                        <a id={`pupil-${pupil.id}`} href={`${path}/pupils/${pupil.id}`}>
                          <bdi>{pupil.name}</bdi>
                        </a>
                      )
                      : <bdi>{pupil.name}</bdi>}
                    {cell.late && <span class="badge warning">{marked.lateBadge}</span>}
                    {(cell.score || !!cell.days) && <b>{cellText(cell, locale)}</b>}
                  </li>
                ))}
              </ul>
            </section>
          );
        })}
      </div>
      {answered.length > 0 && (
        <MostMissed answered={answered} locale={locale}>
          <PostForm anyone action={teachPath(term, "/follow-up")}>
            <button id="follow-up" type="submit" class="primary" name="work" value={work.id}>{words.followUp}</button>
          </PostForm>
        </MostMissed>
      )}
      <section class="panel">
        <PostForm class="row" anyone action={path}>
          <a id="reuse" class="button" href={`${path}/again`}>{words.reuse}</a>
          {work.kind === "quiz" && (
            <button id="answers" type="submit" name="showAnswers" value={work.showAnswers ? "no" : "yes"}>
              {work.showAnswers ? words.hideAnswers : words.showAnswers}
            </button>
          )}
        </PostForm>
        <details id="removal">
          <summary>{words.remove}</summary>
          <PostForm class="field" anyone action={`${path}/remove`}>
            <p>{words.removeWarning}</p>
            <button type="submit" class="danger">{locale.words.classes.results.removeForGood}</button>
          </PostForm>
        </details>
      </section>
      <Live watch={live} locale={locale} swap="innerMorph" />
    </>,
  );
}

export async function setAnswersShown(c: AppContext): Promise<Response> {
  const showAnswers = (await readFields(c)).get("showAnswers") === "yes";
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  await c.env.store.transact(async (transaction) => {
    const { key, value, expiresAt } = await transaction.read(works, [term.code, work.id]);
    if (value) transaction.set(works, key, { ...value, showAnswers }, expiresAt);
  });
  return redirectWithNotice(c, workPath(term, work), "saved");
}

export async function submitWorkRemoval(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  await removeWork(c.env.store, term, c.req.param("work")!.slice(0, WORK_ID_LENGTH));
  return redirectWithNotice(c, teachPath(term), "workRemoved");
}

export async function showPupilsPaper(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const [pupil, work] = [namedPupil(c, term), await namedWork(c, term)];
  const [sitting, paper] = await Promise.all([
    c.env.store.get(sittings, [term.code, pupil.id, work.id]),
    c.env.store.get(papers, paperKey(term.code, pupil.id, work)),
  ]);
  const locale = localeOf(c);
  const { work: words, states, errors } = locale.words.term;
  if (!sitting) throw new Refusal(404, errors.noAnswers);
  const { submission } = sitting;
  const again = (
    <details>
      <summary>{words.again}</summary>
      <PostForm class="field" anyone action={c.req.path}>
        <p>{words.againWarning}</p>
        <button type="submit" class="danger">{words.again}</button>
      </PostForm>
    </details>
  );
  const about = (
    <a href={workPath(term, work)}>
      <bdi>{work.title}</bdi>
    </a>
  );
  return classPage(
    c,
    term,
    {},
    // A tables check has no paper until it is handed in.
    submission && paper
      ? (
        <>
          <ScoreCard
            sitting={sitting}
            submission={submission}
            about={about}
            heading={<bdi>{pupil.name}</bdi>}
            locale={locale}
          >
            {again}
          </ScoreCard>
          <MarkedList paper={paper} submission={submission} showAnswers locale={locale} />
        </>
      )
      : (
        <section class="panel">
          <h2>
            <bdi>{pupil.name}</bdi>
          </h2>
          <p>{about} · {states.working}</p>
          {again}
        </section>
      ),
  );
}

export async function letTryAgain(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  await clearSitting(c.env.store, term, work.id, namedPupil(c, term));
  return redirectWithNotice(c, workPath(term, work), "saved");
}
