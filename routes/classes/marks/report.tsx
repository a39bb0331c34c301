import { Solved } from "../../_questions/solved.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PrintButton } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { namedPupil, taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { cellText, dayText, titleOf } from "../work/labels.tsx";
import { readLearning, skillText } from "./learning.ts";
import { StandingCell } from "./parts.tsx";
import { readBook } from "./reading.ts";

/** These keep the report to one sheet. */
const WORK_SHOWN = 15;
const SKILLS_SHOWN = 15;
const FACTS_SHOWN = 12;

/** One pupil's report, to print for their parents. It names no other child. */
export async function showReport(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  const book = await readBook(c, term, [pupil]), { works, today } = book;
  const [learning] = await readLearning(c, book);
  const { skills, facts, practice } = learning!;
  const locale = localeOf(c);
  const { words } = locale;
  const { report, marks, tabs } = words.term;
  const rows = works.flatMap((work, index) => {
    const cell = work.opens <= today && book.rows[0]!.cells[index];
    return cell && cell.state !== "excused" ? { work, cell } : [];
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
        {report.finished(rows.filter(({ cell }) => cell.mark || cell.days).length, rows.length)}{" "}
        {report.practised(practice.finishedDays.length, practice.factsMastered)}
      </p>
      <div class="columns">
        {rows.length > 0 && (
          <table>
            <caption>{tabs.work}</caption>
            <tbody>
              {rows.slice(0, WORK_SHOWN).map(({ work, cell }) => (
                <tr key={work.id}>
                  <th scope="row">
                    <bdi>{titleOf(work, words)}</bdi> <small>{dayText(work.opens, locale)}</small>
                  </th>
                  <td>{cellText(cell, locale)} {cell.late && <small>{words.quiz.marked.lateBadge}</small>}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {skills.size > 0 && (
          <table>
            <caption>{report.skills}</caption>
            <tbody>
              {[...skills].slice(-SKILLS_SHOWN).map(([skill, standing]) => (
                <tr key={skill}>
                  <th scope="row">{skillText(skill, words)}</th>
                  <StandingCell standing={standing} locale={locale} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {skills.size > 0 && <p class="hint">{marks.key}</p>}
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
