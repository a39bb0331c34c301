// The mark book: pupils against work.
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { DAY_MS } from "../../_store/table.ts";
import { downloadSpreadsheet } from "../spreadsheet.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import { byName, type Pupil, type TermClass } from "../term/tables.ts";
import { cellText, dayText, workPath } from "../work/labels.tsx";
import { type Cell, readProgress } from "../work/progress.ts";
import { listWorks, type Work } from "../work/tables.ts";
import { chosenPupils, levelOf, needsHelp, type Result, sumOf } from "./learning.ts";
import { bookPage, Grid, LevelCell, NameCell } from "./parts.tsx";

/** The latest marks, which are set against the earlier ones. */
const RECENT_MARKS = 3;

interface Book {
  term: TermClass;
  /** Newest first. */
  works: Work[];
  rows: { pupil: Pupil; cells: (Cell | undefined)[] }[];
}

async function readBook(c: AppContext): Promise<Book> {
  const term = await taughtClass(c);
  const works = await listWorks(c.env.store, term.code);
  const { cellOf } = await readProgress(c, term, works);
  const pupils = byName(chosenPupils(term, c.req.query("group")), localeOf(c).language);
  return { term, works, rows: pupils.map((pupil) => ({ pupil, cells: works.map((work) => cellOf(work, pupil)) })) };
}

const scoresOf = (cells: (Cell | undefined)[]): Result[] => cells.flatMap((cell) => cell?.score ?? []);

function averageText(cells: (Cell | undefined)[], locale: Locale): string | undefined {
  const sum = sumOf(scoresOf(cells));
  return sum.total > 0 ? accuracyText(sum, locale) : undefined;
}

export async function showBook(c: AppContext): Promise<Response> {
  const { term, works, rows } = await readBook(c);
  const locale = localeOf(c);
  const { term: { marks, tabs, work: workWords, home }, classes: { csv } } = locale.words;
  return bookPage(
    c,
    term,
    "work",
    <>
      {works.length === 0 && (
        <p class="notice">
          {home.noWork} <a href={teachPath(term, "/work")}>{workWords.set}</a>
        </p>
      )}
      <Grid label={tabs.marks} view="work">
        <thead>
          <tr>
            <th scope="col">{csv.columns.name}</th>
            <th scope="col">{marks.average}</th>
            {works.map((work) => (
              <th key={work.id} scope="col">
                <a href={workPath(term, work)}>
                  <bdi>{work.title}</bdi>
                </a>{" "}
                <small>{dayText(work.opens, locale)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, cells }) => {
            const scores = scoresOf(cells).reverse();
            return (
              <tr key={pupil.id}>
                <NameCell term={term} pupil={pupil} />
                <LevelCell level={{ ...levelOf(scores, RECENT_MARKS), ...sumOf(scores) }} locale={locale} />
                {cells.map((cell, index) => (
                  <td key={index} class={needsHelp(cell?.score) ? "low" : undefined}>
                    {cell && (cell.state === "waiting" && !cell.days ? "–" : cellText(cell, locale))}
                    {cell?.late && "*"}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{marks.average}</th>
            <td>{averageText(rows.flatMap(({ cells }) => cells), locale)}</td>
            {works.map(({ id }, index) => <td key={id}>{averageText(rows.map(({ cells }) => cells[index]), locale)}
            </td>)}
          </tr>
        </tfoot>
      </Grid>
      <p class="hint">{marks.key} {marks.workKey}</p>
    </>,
  );
}

export async function downloadBook(c: AppContext): Promise<Response> {
  const { term, works, rows } = await readBook(c);
  const locale = localeOf(c);
  const { term: { marks }, classes: { csv } } = locale.words;
  const titles = works.map(({ title, opens }) => `${title} (${new Date(opens * DAY_MS).toISOString().slice(0, 10)})`);
  return downloadSpreadsheet(c, `marks-${term.code}`, [
    [csv.columns.name, marks.group, marks.average, ...titles],
    ...rows.map(({ pupil, cells }) => [
      pupil.name,
      pupil.group,
      averageText(cells, locale),
      ...cells.map((cell) => cell?.score ? accuracyText(cell.score, locale) : cell?.days),
    ]),
  ]);
}
