// One piece of work as its teacher sees it, while pupils do it and afterwards.
import type { VNode } from "preact";
import { STATES, sumOf } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { scoreOf } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { Live } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { ClassCode } from "../code.tsx";
import { MostMissed } from "../most_missed.tsx";
import { otherClasses, taughtClass, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import type { TermClass } from "../term/tables.ts";
import { findWork } from "../work/assign.ts";
import { cellText, Dates, titleOf, workPath } from "../work/labels.tsx";
import { areAnswersShown, readProgress, watchProgress } from "../work/progress.ts";
import { answersOf, type HandedIn } from "../work/sittings.ts";
import type { Work } from "../work/tables.ts";
import { WorkActions } from "./actions.tsx";
import { readAnswers, type ResultRow, resultRows } from "./rows.ts";

export async function showWork(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const [work, progress] = await Promise.all([findWork(c, term), readProgress(c, term)]);
  // This page reloads itself as its work is removed.
  if (!work) return redirectWithNotice(c, teachPath(term), "workRemoved");
  const rows = resultRows(c, term, work, progress);
  const answersShown = await areAnswersShown(c, term, work, progress);
  const live = watchProgress(c, term, workPath(term, work), [work, rows, answersShown]);
  if (live.unchanged) return c.body(null, 204);

  const [answersIn, others] = await Promise.all([readAnswers(c, term, work, rows), otherClasses(c, term)]);
  const counted = rows.flatMap((row) => row.counts && answersIn(row) || []);
  const locale = localeOf(c);
  const { term: { work: words }, classes: { results } } = locale.words;
  return classPage(
    c,
    term,
    { refresh: live.refresh },
    <>
      <h2>
        <bdi>{titleOf(work, locale.words)}</bdi> <Dates work={work} today={progress.today} locale={locale} />
      </h2>
      <Figures rows={rows} locale={locale} />
      <WorkActions {...{ term, work, others, answersShown, locale }} today={progress.today} />
      <div class="class-home">
        <section class="panel">
          <div class="row spread">
            <h2>{results.pupils}</h2>
            {work.kind !== "practice" && (
              <a id="csv" class="button" href={workPath(term, work, "/results.csv")}>{results.csv}</a>
            )}
          </div>
          {rows.length > 0 ? <Pupils {...{ term, work, rows, answersIn, locale }} /> : (
            <p class="centred">
              {results.nobody} <ClassCode code={term.code} />
            </p>
          )}
        </section>
        {counted.length > 0 && (
          <MostMissed answers={counted.flatMap(answersOf)} locale={locale}>
            {!term.openWork && (
              <PostForm anyone action={teachPath(term, "/follow-up")}>
                <button id="follow-up" type="submit" class="primary" name="work" value={work.id}>
                  {words.followUp}
                </button>
              </PostForm>
            )}
          </MostMissed>
        )}
      </div>
      <Live watch={live} locale={locale} swap="innerMorph" />
    </>,
  );
}

function Figures({ rows, locale }: { rows: ResultRow[]; locale: Locale }): VNode {
  const { term: { states }, classes: { results } } = locale.words;
  const cells = [...new Set(rows.map(({ cell }) => cell))];
  const together = sumOf(cells.flatMap(({ mark }) => mark ?? []));
  return (
    <div class="figures" role="status">
      {STATES.map((state) => {
        const count = cells.filter((cell) => cell.state === state).length;
        return (state !== "excused" || count > 0) && (
          <p key={state} class="panel">
            <b>{count}</b> {states[state]}
          </p>
        );
      })}
      {together.total > 0 && (
        <p class="panel">
          <b>{accuracyText(together, locale)}</b> {results.meanAccuracy}
        </p>
      )}
    </div>
  );
}

interface PupilsProps {
  term: TermClass;
  work: Work;
  rows: ResultRow[];
  answersIn: (row: ResultRow) => HandedIn | undefined;
  locale: Locale;
}

function Pupils({ term, work, rows, answersIn, locale }: PupilsProps): VNode {
  const { classes: { results }, quiz: { worksheet, history, paper, marked }, term: { states, work: words } } =
    locale.words;
  const isMarked = work.kind !== "practice";
  return (
    <table class="pupils">
      <thead>
        <tr>
          <th scope="col">{worksheet.name}</th>
          <th scope="col">{isMarked ? history.accuracy : states.done}</th>
          {isMarked && <th scope="col">{paper.time}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { pupil, cell, counts, late } = row, { number = 1, mark, waiting } = row.try ?? {};
          const [id, answers] = [`pupil-${pupil.id}-${number}`, answersIn(row)];
          const state = cell.state === "excused" || !row.try ? cell.state : waiting ? "waiting" : "working";
          return (
            <tr key={id} class={counts || cell.days ? undefined : "aside"}>
              <th scope="row">
                <a id={id} href={workPath(term, work, `/pupils/${pupil.id}${number > 1 ? `?try=${number}` : ""}`)}>
                  <bdi>{pupil.name}</bdi>
                </a>{" "}
                {number > 1 && <span class="badge">{results.try(number)}</span>}{" "}
                {mark?.onPaper && <span class="badge">{words.onPaper}</span>}{" "}
                {mark && !counts && <small>{results.notCounted}</small>}
              </th>
              <td>
                {mark
                  ? (
                    <span class="bar">
                      <b>{accuracyText(mark, locale)}</b>
                      <progress max={mark.total} value={mark.right} aria-label={marked.count(mark.right, mark.total)} />
                    </span>
                  )
                  : cellText({ state, days: cell.days }, locale)}
                {!isMarked && cell.state === "done" && " ✓"}
              </td>
              {isMarked && (
                <td>
                  {answers && formatDuration(scoreOf(answers.sitting, answers.submission).ms)}{" "}
                  {late && <span class="badge warning">{marked.lateBadge}</span>}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
