// A week of work: days across, and groups down.
import type { VNode } from "preact";
import { type Cell, lastDayOf } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { dateOf } from "../setting/details.ts";
import { teachPath } from "../teach/access.ts";
import { groupsOf, type TermClass } from "../term/tables.ts";
import { titleOf, workPath } from "../work/labels.tsx";
import type { Work } from "../work/tables.ts";
import { daysFrom, isWeekend, weekdayText } from "./days.ts";

/** A piece of work, and how many of those who have to do it have finished. */
export interface Piece {
  work: Work;
  done: number;
  given: number;
}

export function pieceOf(work: Work, cells: (Cell | undefined)[]): Piece {
  const states = cells.flatMap((cell) => cell && cell.state !== "excused" ? cell.state : []);
  return { work, done: states.filter((state) => state === "done").length, given: states.length };
}

/** Daily practice stands on each of its days, and anything else on the day that it opens. */
export function isOn(work: Work, day: number): boolean {
  return day === work.opens || (work.kind === "practice" && day > work.opens && day <= lastDayOf(work));
}

interface Props {
  term: TermClass;
  pieces: Piece[];
  first: number;
  today: number;
  locale: Locale;
}

export function WeekGrid({ term, pieces, first, today, locale }: Props): VNode {
  const { work: words, week } = locale.words.term;
  const days = daysFrom(first).filter((day) =>
    day === today || !isWeekend(day) || pieces.some(({ work }) => work.opens === day)
  );
  const groups = groupsOf(term);
  // Undefined is the row for chosen pupils, and for a group that has gone.
  const rowOf = ({ group, pupilIds }: Work): string | undefined =>
    group === undefined ? (pupilIds ? undefined : "") : groups.find((name) => name === group);
  const rows = ["", ...groups, ...pieces.some(({ work }) => rowOf(work) === undefined) ? [undefined] : []];
  const nameOf = (row: string | undefined): string => row === undefined ? week.chosen : row || words.everyone;
  return (
    <div class="scroller week-grid" tabindex={0} role="region" aria-label={week.title}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.who}</th>
            {days.map((day) => (
              <th key={day} scope="col" aria-current={day === today ? "date" : undefined}>
                {day === today ? week.today : weekdayText(day, locale)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{nameOf(row)}</bdi>
              </th>
              {days.map((day) => (
                <td key={day} class={day === today ? "today" : undefined}>
                  {pieces.filter(({ work }) => rowOf(work) === row && isOn(work, day)).map((piece) => (
                    <PieceLink key={piece.work.id} {...{ term, piece, day, today, locale }} />
                  ))}
                  {row !== undefined && day >= today && (
                    <a
                      class="add"
                      href={teachPath(
                        term,
                        `/work?${new URLSearchParams({ opens: dateOf(day), who: row && `group:${row}` })}`,
                      )}
                      aria-label={week.add(weekdayText(day, locale), nameOf(row))}
                    >
                      +
                    </a>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PieceLink(
  { term, piece: { work, done, given }, day, today, locale }: Omit<Props, "pieces" | "first"> & {
    piece: Piece;
    day: number;
  },
): VNode {
  const isCounted = work.kind === "practice" ? day === today : day <= today;
  return (
    <a
      id={`work-${work.id}${day === work.opens ? "" : `-${day}`}`}
      class={`piece ${work.kind}`}
      href={workPath(term, work)}
    >
      <b>
        <bdi>{titleOf(work, locale.words)}</bdi>
      </b>
      {isCounted && (
        <>
          {" "}
          <small>{locale.words.term.week.done(done, given)}</small>
          <progress max={given || 1} value={done} aria-hidden="true" />
        </>
      )}
    </a>
  );
}
