// The mark book: pupils against work.
import { type Cell, marksOf, needsHelp, sumOf } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { DAY_MS } from "../../_store/table.ts";
import { downloadSpreadsheet } from "../spreadsheet.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import { cellText, dayText, titleOf, workPath } from "../work/labels.tsx";
import { bookPage, Grid, NameCell, StandingCell } from "./parts.tsx";
import { type Book, chosenPupils, readBook } from "./reading.ts";

export async function chosenBook(c: AppContext): Promise<Book> {
  const term = await taughtClass(c);
  return readBook(c, term, chosenPupils(term, c.req.query("group")));
}

function averageText(cells: (Cell | undefined)[], locale: Locale): string | undefined {
  const sum = sumOf(marksOf(cells));
  return sum.total > 0 ? accuracyText(sum, locale) : undefined;
}

/** Without the work that is yet to open, whose empty columns would stand before all the marks. */
function soFar(book: Book): Book {
  const { works, rows, today } = book;
  const isShown = works.map(({ opens }, index) => opens <= today || rows.some(({ cells }) => cells[index]?.mark));
  const shown = <T,>(columns: T[]): T[] => columns.filter((_, index) => isShown[index]);
  return { ...book, works: shown(works), rows: rows.map((row) => ({ ...row, cells: shown(row.cells) })) };
}

export async function showBook(c: AppContext): Promise<Response> {
  const book = await chosenBook(c), { term, works, rows } = soFar(book);
  const locale = localeOf(c);
  const { term: { marks, tabs, work: workWords, home }, classes: { csv } } = locale.words;
  return bookPage(
    c,
    term,
    "work",
    <>
      {book.works.length === 0 && (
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
                  <bdi>{titleOf(work, locale.words)}</bdi>
                </a>{" "}
                <small>{dayText(work.opens, locale)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, cells, average }) => (
            <tr key={pupil.id}>
              <NameCell term={term} pupil={pupil} />
              <StandingCell standing={average()} locale={locale} />
              {cells.map((cell, index) => (
                <td key={index} class={needsHelp(cell?.mark) ? "low" : undefined}>
                  {cell && (cell.state === "waiting" && !cell.days && !cell.mark ? "–" : cellText(cell, locale))}
                  {cell?.late && "*"}
                </td>
              ))}
            </tr>
          ))}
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
  const { term, works, rows } = await chosenBook(c);
  const locale = localeOf(c);
  const { term: { marks }, classes: { csv } } = locale.words;
  const titles = works.map((work) =>
    `${titleOf(work, locale.words)} (${new Date(work.opens * DAY_MS).toISOString().slice(0, 10)})`
  );
  return downloadSpreadsheet(c, `marks-${term.code}`, [
    [csv.columns.name, marks.group, marks.average, ...titles, csv.columns.late],
    ...rows.map(({ pupil, cells }) => [
      pupil.name,
      pupil.group,
      averageText(cells, locale),
      ...cells.map((cell) => cell?.mark ? accuracyText(cell.mark, locale) : cell?.days),
      titles.filter((_, index) => cells[index]?.late).join(" · "),
    ]),
  ]);
}
