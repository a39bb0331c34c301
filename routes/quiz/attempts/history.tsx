import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { Chart, roundTop } from "../../_questions/chart.tsx";
import { tabPage } from "../../_questions/frame.tsx";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { accuracyOf, accuracyText } from "../../_questions/paper/marking.ts";
import { factName, topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { TimeAgo } from "../../_shell/frame/widgets.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { zonedLocaleOf } from "../../_shell/visitor/time_zone.ts";
import { attemptPath } from "./access.ts";
import { readRecords } from "./open_sprints.ts";
import type { Result, SprintBest } from "./records.ts";
import { readUnfinished } from "./tables.ts";
import { UnfinishedList } from "./unfinished.tsx";

const CHARTED_RESULTS = 30;
const RESULTS_ON_MY_PAGE = 3;

export async function showHistory(c: AppContext): Promise<Response> {
  const { store, now } = c.env;
  const playerId = currentPlayerId(c);
  const locale = zonedLocaleOf(c);
  const { history, setup } = locale.words.quiz;
  const [{ results, bests }, unfinished] = playerId
    ? await Promise.all([readRecords(c, playerId), readUnfinished(store, playerId, now())])
    : [{ results: [], bests: [] }, []];
  return tabPage(
    c,
    { tab: "history", styles: ["quiz/progress"] },
    results.length + unfinished.length === 0
      ? (
        <section class="panel centred">
          <p>{history.empty}</p>
          <p>
            <a class="button primary" href="/quiz">{setup.take}</a>
          </p>
        </section>
      )
      : (
        <>
          {unfinished.length > 0 && (
            <section class="panel">
              <h2>{locale.words.quiz.paper.notSubmitted}</h2>
              <UnfinishedList quizzes={unfinished} now={now()} locale={locale} />
            </section>
          )}
          <Charts results={results} locale={locale} />
          {bests.length > 0 && (
            <section class="panel">
              <h2>{history.bests}</h2>
              <Bests bests={bests} locale={locale} />
            </section>
          )}
          {results.length > 0 && (
            <section class="panel">
              <h2>{history.recent}</h2>
              <Results results={results} now={now()} locale={locale} />
            </section>
          )}
        </>
      ),
  );
}

/** The quiz's part of `/me`. */
export async function quizSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const { store, now } = c.env;
  const locale = zonedLocaleOf(c);
  const { words } = locale;
  const [{ results, bests }, unfinished] = await Promise.all([
    readRecords(c, playerId),
    readUnfinished(store, playerId, now()),
  ]);
  if (results.length + bests.length + unfinished.length === 0) return null;
  return (
    <section class="panel" data-accent="quiz">
      <h2>{words.quiz.name}</h2>
      {unfinished.length > 0 && <UnfinishedList quizzes={unfinished} now={now()} locale={locale} />}
      {results.length > 0 && <Results results={results.slice(0, RESULTS_ON_MY_PAGE)} now={now()} locale={locale} />}
      {bests.length > 0 && <Bests bests={bests} locale={locale} />}
      <p class="row">
        <a class="button" href="/quiz/history">{words.quiz.tabs.history}</a>
      </p>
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
