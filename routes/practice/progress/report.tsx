import { OPERATORS } from "../../../engines/maths/mod.ts";
import { PLAYING, quizPage } from "../../_questions/frame.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { nicknameText } from "../../_shell/visitor/nickname.ts";
import { todayOf, zonedLocaleOf } from "../../_shell/visitor/time_zone.ts";
import { learnerOf, PATHS, PRACTICE_STYLES } from "../access.ts";
import { readTablesChecks } from "../pupils.ts";
import { FactGrid, MasteryKey } from "./fact_grid.tsx";
import { OverTheWeeks, Skills, WeakFacts } from "./parts.tsx";

/** More would not fit one sheet. */
const MAX_PRINTED_SKILLS = 19;

/** One printed page for a parent. */
export async function showReport(c: AppContext): Promise<Response> {
  const locale = localeOf(c);
  const { words } = locale;
  const { date } = zonedLocaleOf(c);
  const { report, progress, operators, check } = words.practice;
  const [{ player }, playerId] = [visitorOf(c), currentPlayerId(c)];
  const [learner, [checks]] = await Promise.all([
    learnerOf(c),
    readTablesChecks(c.env.store, playerId ? [playerId] : []),
  ]);
  const latest = checks?.[0];
  return uncached(quizPage(
    c,
    { title: report.title, ...PLAYING, styles: PRACTICE_STYLES },
    <div class="quiz-page stack report">
      <p class="row spread screen-only">
        <a class="back" href={PATHS.progress}>{progress.title}</a>
        <button id="print" type="button" class="primary needs-script">{words.quiz.worksheet.print}</button>
      </p>
      <h1>{report.title}</h1>
      <h2>{[player && nicknameText(player.nickname, words), date(c.env.now())].filter(Boolean).join(" · ")}</h2>
      <OverTheWeeks learner={learner} today={todayOf(c)} locale={locale} />
      <div class="columns grids">
        {OPERATORS.map((operator) => (
          <section key={operator} class="panel">
            <h3>{operators[operator]}</h3>
            <FactGrid operator={operator} learner={learner} words={words} />
          </section>
        ))}
      </div>
      <MasteryKey words={words} />
      <p class="hint">{progress.how(learner.quickSeconds)} {progress.squares}</p>
      <WeakFacts learner={learner} locale={locale} />
      <Skills learner={learner} most={MAX_PRINTED_SKILLS} locale={locale} />
      {latest && (
        <p>
          <b>{check.title}</b> · {date(latest.at)} · {words.quiz.marked.count(latest.right, latest.total)}
        </p>
      )}
      <p>{report.help}</p>
    </div>,
  ));
}
