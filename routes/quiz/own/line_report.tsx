import type { VNode } from "preact";
import { type FileLine, isUnchecked, MAX_LINE_CHARACTERS } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import type { FileReading, ReportRow } from "../../_questions/own/file_reading.ts";
import { lineField } from "../../_questions/own/mending.ts";
import { Solved } from "../../_questions/solved.tsx";
import type { FormState } from "../../_shell/forms/fields.tsx";

/** Each line of a teacher's sheet, in a field where it can be mended, beside how it was read. */
export function LineReport({ reading: { rows, hidden }, locale }: { reading: FileReading; locale: Locale }): VNode {
  const { own } = locale.words.quiz;
  return (
    <section class="panel">
      <h2>{own.report}</h2>
      {hidden > 0 && <p class="notice">{own.partReport(locale.number(hidden))}</p>}
      <table class="line-report">
        <thead>
          <tr>
            <th scope="col">{own.line}</th>
            <th scope="col">{own.written}</th>
            <th scope="col">{own.readAs}</th>
          </tr>
        </thead>
        <tbody>
          {[...Map.groupBy(rows, ({ entry }) => entry.line)].map(([line, cells]) => (
            <Row key={line} cells={cells} locale={locale} />
          ))}
        </tbody>
      </table>
      <div class="actions">
        <button type="submit">{own.readAgain}</button>
      </div>
    </section>
  );
}

/** A line, which may hold several questions side by side. */
function Row({ cells, locale }: { cells: ReportRow[]; locale: Locale }): VNode {
  const { line, text } = cells[0]!.entry;
  const isUnread = cells.some(({ entry }) => entry.kind === "error");
  const isDoubtful = cells.some(({ faults }) => faults.length > 0);
  return (
    <tr class={isUnread ? "unread" : isDoubtful ? "doubtful" : undefined}>
      <th scope="row">{line}</th>
      <td>
        {/* A line at the limit may have been cut to it, and must not be sent back so. */}
        {text.length >= MAX_LINE_CHARACTERS ? <code>{text}</code> : (
          <input
            type="text"
            name={lineField(line, text)}
            value={text}
            aria-label={`${locale.words.quiz.own.line} ${line}`}
            autocomplete="off"
            spellcheck={false}
          />
        )}
      </td>
      <td>{cells.map((cell, index) => <Reading key={index} row={cell} locale={locale} />)}</td>
    </tr>
  );
}

function Reading({ row: { entry, number, faults }, locale }: { row: ReportRow; locale: Locale }): VNode {
  const { quizEngine } = locale.words;
  if (entry.kind === "heading") return <p class="hint">{quizEngine.roles[entry.role ?? "heading"]}</p>;
  return (
    <div>
      {entry.kind === "question" && (
        <>
          <small class="hint">{number})</small> <Solved question={entry.question} locale={locale} />
        </>
      )}
      {entry.kind === "question" && isUnchecked(entry.question) && <p class="hint">{quizEngine.unchecked}</p>}
      {faults.map((fault) => <p key={fault}>{fault}</p>)}
    </div>
  );
}

interface ChoiceProps {
  form: FormState;
  /** One line, read as numbered and as not. */
  bothWays: (FileLine | undefined)[];
  locale: Locale;
}

/** Asks whether the numbers that start the lines are numbering, and shows what each answer would make of one. */
export function NumberingChoice({ form, bothWays, locale }: ChoiceProps): VNode {
  const { own } = locale.words.quiz;
  return (
    <section class="panel warning">
      <fieldset>
        <legend>
          {own.askNumbering} <code>{bothWays[0]?.text}</code>
        </legend>
        {(["numbered", "unnumbered"] as const).map((way, index) => {
          const entry = bothWays[index];
          return (
            <label key={way} class="choice">
              <input type="radio" name="numbering" value={way} checked={form.fields.get("numbering") === way} />
              <span>
                {own[way]} {entry?.kind === "question" && <Solved question={entry.question} locale={locale} />}
              </span>
            </label>
          );
        })}
      </fieldset>
      <div class="actions">
        <button type="submit">{own.readSo}</button>
      </div>
    </section>
  );
}
