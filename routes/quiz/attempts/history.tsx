import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { Chart, roundTop } from "../../_questions/chart.tsx";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { accuracyOf, accuracyText } from "../../_questions/paper/marking.ts";
import { factName, topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { TimeAgo } from "../../_shell/frame/widgets.tsx";
import { zonedLocaleOf } from "../../_shell/visitor/time_zone.ts";
import { attemptPath } from "./access.ts";
import { readRecords } from "./open_sprints.ts";
import type { Result, SprintBest } from "./records.ts";
import { readUnfinished } from "./tables.ts";
import { UnfinishedList } from "./unfinished.tsx";

export const HISTORY_PATH = "/me#history";

const CHARTED_RESULTS = 30;
const RESULTS_IN_VIEW = 3;

/** The quiz's part of `/me`. */
export async function quizSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const { store, now } = c.env;
  const locale = zonedLocaleOf(c);
  const { history, paper } = locale.words.quiz;
  const [{ results, bests }, unfinished] = await Promise.all([
    readRecords(c, playerId),
    readUnfinished(store, playerId, now()),
  ]);
  if (results.length + bests.length + unfinished.length === 0) return null;
  return (
    <section id="history" class="panel" data-accent="quiz">
      <h2>{history.title}</h2>
      {unfinished.length > 0 && <h3>{paper.notSubmitted}</h3>}
      {unfinished.length > 0 && <UnfinishedList quizzes={unfinished} now={now()} locale={locale} />}
      {results.length > 0 && <Results results={results.slice(0, RESULTS_IN_VIEW)} now={now()} locale={locale} />}
      {results.length > 0 && (
        <details>
          <summary>{history.earlier}</summary>
          <div class="stack">
            <Charts results={results} locale={locale} />
            {results.length > RESULTS_IN_VIEW && (
              <Results results={results.slice(RESULTS_IN_VIEW)} now={now()} locale={locale} />
            )}
          </div>
        </details>
      )}
      {bests.length > 0 && <h3>{history.bests}</h3>}
      {bests.length > 0 && <Bests bests={bests} locale={locale} />}
    </section>
  );
}

function Charts({ results, locale }: { results: Result[]; locale: Locale }): VNode | null {
  const { history } = locale.words.quiz;
  const charted = results.filter(({ total }) => total > 0).slice(0, CHARTED_RESULTS).reverse();
  if (charted.length === 0) return null;
  const accuracy = charted.map((result) => ({ value: accuracyOf(result), date: locale.date(result.at) }));
  // Right answers a minute: handing in an empty page at once is not speed, and a long pause cannot stretch the scale.
  const speed = charted.map(({ right, ms, at }) => ({
    value: right * 60_000 / Math.max(ms, 1000),
    date: locale.date(at),
  }));
  return (
    <div class="columns">
      <Chart title={history.accuracy} points={accuracy} top={1} format={locale.percent} describe={history.trend} />
      <Chart
        title={history.speed}
        points={speed}
        top={roundTop(speed.map(({ value }) => value))}
        format={locale.number}
        describe={history.trend}
      />
    </div>
  );
}

function Results({ results, now, locale }: { results: Result[]; now: number; locale: Locale }): VNode {
  const { history, tabs, paper, marked } = locale.words.quiz;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{tabs.quiz}</th>
          <th scope="col">{history.accuracy}</th>
          <th scope="col">{paper.time}</th>
        </tr>
      </thead>
      <tbody>
        {results.map((result) => (
          <tr key={result.id}>
            <td>
              <a href={attemptPath(result.id)}>{topicText(result.topic, locale.words)}</a>{" "}
              {result.sprint && <span class="badge">{tabs.sprint}</span>}
              <div class="hint">
                <TimeAgo time={result.at} now={now} locale={locale} />
              </div>
              {!!result.toWorkOn?.length && (
                <div class="hint">
                  <b>{locale.words.practice.toWorkOn}</b>{" "}
                  {result.toWorkOn.map((fact) => factName(fact, locale).replaceAll(" ", "\u00a0")).join(", ")}
                </div>
              )}
            </td>
            <td>
              <b>{accuracyText(result, locale)}</b>
              <div class="hint">{marked.count(result.right, result.total)}</div>
            </td>
            <td>
              {formatDuration(result.ms)}
              {result.late && <div class="hint">{marked.lateBadge}</div>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bests({ bests, locale }: { bests: SprintBest[]; locale: Locale }): VNode {
  const { history, tabs, paper } = locale.words.quiz;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{tabs.sprint}</th>
          <th scope="col">{history.best}</th>
          <th scope="col">{paper.time}</th>
        </tr>
      </thead>
      <tbody>
        {bests.map(({ address, seconds, topic, right }) => (
          <tr key={`${address} ${seconds}`}>
            <td>
              <a href={`/quiz/sprint?${address}`}>{topicText(topic, locale.words)}</a>
            </td>
            <td>
              <b>{right}</b>
            </td>
            <td>{formatDuration(seconds * 1000)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
