import { Solved } from "../../_questions/solved.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PrintButton } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { namedPupil, taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { cellText, dayText } from "../work/labels.tsx";
import { readProgress } from "../work/progress.ts";
import { listWorks } from "../work/tables.ts";
import { readLearning, strandText } from "./learning.ts";
import { LevelCell } from "./parts.tsx";

/** These keep the report to one sheet. */
const WORK_SHOWN = 15;
const STRANDS_SHOWN = 15;
const FACTS_SHOWN = 12;

/** One pupil's report, to print for their parents. It names no other child. */
export async function showReport(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  const works = await listWorks(c.env.store, term.code);
  const [{ cellOf, today }, [learning]] = await Promise.all([
    readProgress(c, term, works, pupil),
    readLearning(c, term, [pupil]),
  ]);
  const { strands, facts, practice } = learning!;
  const locale = localeOf(c);
  const { words } = locale;
  const { report, marks, tabs } = words.term;
  const rows = works.flatMap((work) => {
    const cell = work.opens <= today && cellOf(work, pupil);
    return cell ? { work, cell } : [];
  });
  return classPage(
    c,
    term,
    {},
    <article class="panel report">
      <div class="row spread">
        <div>
          <h2>
            <bdi>{pupil.name}</bdi>
          </h2>
          <p class="hint">
            {report.title} · <bdi>{term.name}</bdi> · {dayText(today, locale)}
          </p>
        </div>
        <PrintButton words={words} />
      </div>
      <p>
        {report.finished(rows.filter(({ cell }) => cell.score || cell.days).length, rows.length)}{" "}
        {report.practised(practice.days.length, practice.factsMastered)}
      </p>
      <div class="columns">
        {rows.length > 0 && (
          <table>
            <caption>{tabs.work}</caption>
            <tbody>
              {rows.slice(0, WORK_SHOWN).map(({ work, cell }) => (
                <tr key={work.id}>
                  <th scope="row">
                    <bdi>{work.title}</bdi> <small>{dayText(work.opens, locale)}</small>
                  </th>
                  <td>{cellText(cell, locale)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {strands.size > 0 && (
          <table>
            <caption>{report.skills}</caption>
            <tbody>
              {[...strands].slice(-STRANDS_SHOWN).map(([strand, level]) => (
                <tr key={strand}>
                  <th scope="row">{strandText(strand, words)}</th>
                  <LevelCell level={level} locale={locale} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {strands.size > 0 && <p class="hint">{marks.key}</p>}
      {facts.length > 0 && (
        <>
          <h3>{report.atHome}</h3>
          <ul class="home-facts plain-list">
            {facts.slice(0, FACTS_SHOWN).map((question) => (
              <li key={question.id}>
                <Solved question={question} locale={locale} />
              </li>
            ))}
          </ul>
        </>
      )}
    </article>,
  );
}
