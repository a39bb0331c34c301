import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import type { AppContext } from "../../_shell/context.ts";
import { Live, watch } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { ClassCode } from "../code.tsx";
import { MostMissed } from "../most_missed.tsx";
import { type OpenClass, paperOf, teacherPath, teachersClass } from "./access.ts";
import { pupilAttemptPath } from "./attempt.tsx";
import { type ResultRow, resultRows } from "./result_rows.ts";
import { classrooms, listAttempts, pulses } from "./tables.ts";
import { resultsPath, teacherPage } from "./teacher_frame.tsx";

const POLL_MS = 2000;
const REFRESH_SECONDS = 15;

/** Three database calls: the class, its attempts and its paper. An unchanged poll stops after two. */
export async function showResults(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  const attempts = await listAttempts(c.env.store, classroom.code);
  const changes = attempts.map(({ startedAt, submission }) => [startedAt, submission?.at ?? 0]);
  const live = watch(c, {
    path: resultsPath(classroom),
    revision: hashToken(JSON.stringify([classroom, changes])),
    changedAt: Math.max(classroom.createdAt, ...changes.flat()),
    keys: [[classrooms, [classroom.code]], [pulses, [classroom.code]]],
    pollMs: POLL_MS,
    refreshSeconds: REFRESH_SECONDS,
  });
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { results } = locale.words.classes;
  const paper = await paperOf(c, classroom.code);
  const rows = resultRows(attempts, classroom.retriesCount, locale.language);
  const counted = rows.filter(({ counts }) => counts);
  return teacherPage(
    c,
    classroom,
    { tab: "results", refresh: live.refresh },
    <>
      <Summary rows={rows} locale={locale} />
      <section class="panel">
        <div class="row spread">
          <h2>{results.pupils}</h2>
          <a id="csv" class="button" href={`${teacherPath(classroom)}/results.csv`}>{results.csv}</a>
        </div>
        {rows.length > 0 ? <Pupils classroom={classroom} rows={rows} locale={locale} /> : (
          <p class="centred">
            {results.nobody} <ClassCode code={classroom.code} />
          </p>
        )}
      </section>
      {counted.length > 0 && (
        <MostMissed
          answered={counted.map(({ attempt }) => ({ paper, submission: attempt.submission! }))}
          locale={locale}
        />
      )}
      <Live watch={live} locale={locale} />
    </>,
  );
}

function Summary({ rows, locale }: { rows: ResultRow[]; locale: Locale }): VNode {
  const { results } = locale.words.classes;
  const pupils = new Set(rows.map(({ attempt }) => attempt.pupilId)).size;
  const scores = rows.flatMap(({ counts, score }) => counts ? score! : []);
  const sum = (part: "right" | "total" | "ms"): number => scores.reduce((sum, score) => sum + score[part], 0);
  const together = { right: sum("right"), total: sum("total"), ms: sum("ms") };
  return (
    <div class="figures">
      <p class="panel" role="status">
        <b>{scores.length} / {pupils}</b> {results.finished}
      </p>
      <p class="panel">
        <b>{scores.length > 0 ? accuracyText(together, locale) : "–"}</b> {results.meanAccuracy}
      </p>
      <p class="panel">
        <b>{scores.length > 0 ? formatDuration(together.ms / scores.length) : "–"}</b> {results.meanTime}
      </p>
    </div>
  );
}

function Pupils(
  { classroom, rows, locale }: { classroom: OpenClass; rows: ResultRow[]; locale: Locale },
): VNode {
  const { classes: { results }, quiz: { worksheet, history, paper, marked } } = locale.words;
  return (
    <table class="pupils">
      <thead>
        <tr>
          <th scope="col">{worksheet.name}</th>
          <th scope="col">{history.accuracy}</th>
          <th scope="col">{paper.time}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ attempt, name, score, counts }) => {
          const id = `pupil-${attempt.pupilId}-${attempt.number}`;
          return (
            <tr key={id} class={counts ? undefined : "aside"}>
              <th scope="row">
                <a id={id} href={pupilAttemptPath(classroom, attempt)}>
                  <bdi>{name}</bdi>
                </a>{" "}
                {attempt.number > 1 && <span class="badge">{results.try(attempt.number)}</span>}{" "}
                {score && !counts && <small>{results.notCounted}</small>}
              </th>
              <td>
                {score
                  ? (
                    <span class="bar">
                      <b>{accuracyText(score, locale)}</b>
                      <progress
                        max={score.total}
                        value={score.right}
                        aria-label={marked.count(score.right, score.total)}
                      />
                    </span>
                  )
                  : results.working}
              </td>
              <td>
                {score && formatDuration(score.ms)}{" "}
                {attempt.submission?.late && <span class="badge warning">{marked.lateBadge}</span>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
