// A sum worked on the screen as on squared paper. Only the result's digits are sent; the other boxes are for the child.
import type { VNode } from "preact";
import { formatQuestion, isSkillId, type Question, SIGNS, SKILLS } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { partName } from "../answers/view.tsx";
import { alignPoints, type ColumnSum, columnSum, workingRows } from "./column_sum.ts";
import { joinDigits } from "./digits.ts";

/** More would not fit a phone, and a whole paper of them would pass the limit on a form's fields. */
const MAX_COLUMNS = 8;
/** Sums and differences up to this, and the tables, are worked in the head. */
const MENTAL = { sum: 20, factor: 12 };

interface Grid {
  sum: ColumnSum;
  /** The two numbers, padded to the same width, which never depends on the answer. */
  rows: string[];
}

export function hasWorking(question: Question, locale: Locale): boolean {
  return !!gridOf(question, locale);
}

function gridOf(question: Question, { notation, words }: Locale): Grid | undefined {
  const { skill = "", answer } = question;
  const isMental = isSkillId(skill) && SKILLS[skill].isMental;
  const sum = answer.kind === "number" && !isMental ? columnSum(question, notation) : undefined;
  if (!sum || !needsColumns(sum) || (sum.operator === "divide" && !words.worksheets.divisionBracket)) return undefined;
  const { operator, first, second } = sum;
  const numbers = operator === "multiply" && second.length > first.length ? [second, first] : [first, second];
  const rows = alignPoints(numbers);
  const longest = Math.max(...rows.map((row) => row.length));
  const both = first.length + second.length;
  const width = { add: longest + 1, subtract: longest, multiply: both, divide: both }[operator];
  return width <= MAX_COLUMNS ? { sum, rows: rows.map((row) => row.padStart(width)) } : undefined;
}

/** Where a product's or a quotient's point goes is the question, so those in decimals have no columns. */
function needsColumns({ operator, first, second, result }: ColumnSum): boolean {
  const isWhole = /^\d+$/.test(first + second + result);
  const [small, large] = [Number(first), Number(second)].sort((one, other) => one - other) as [number, number];
  if (operator === "add" || operator === "subtract") return !isWhole || (large > MENTAL.sum && small >= 10);
  const isPowerOfTen = /^10*$/.test(second) || /^10*$/.test(first);
  const isFact =
    large <= (operator === "multiply" ? MENTAL.factor : small <= MENTAL.factor ? MENTAL.factor * small : 0);
  return isWhole && !isPowerOfTen && !isFact;
}

/** The result as its boxes sent it. They stand in the order of work, which only for a division is from the left. */
export function workedAnswer({ prompt }: Question, cells: string[]): string {
  const isDivision = prompt.kind === "sum" && prompt.left.kind === "operation" && prompt.left.operator === "divide";
  return joinDigits(isDivision ? cells : cells.toReversed());
}

/** `index` is the question's place in its form. */
export function Working(
  { question, index, locale }: { question: Question; index: number; locale: Locale },
): VNode | null {
  const grid = gridOf(question, locale);
  if (!grid) return null;
  const Method = grid.sum.operator === "divide" ? Division : Columns;
  return (
    <details class="in-columns">
      <summary>{locale.words.working.open}</summary>
      <div role="group" aria-label={formatQuestion(question, locale.notation)}>
        <Method {...grid} name={partName(index)} words={locale.words.working} />
      </div>
    </details>
  );
}

interface MethodProps extends Grid {
  name: string;
  words: Locale["words"]["working"];
}

function Columns({ sum, rows: [first = "", second = ""], name, words }: MethodProps): VNode {
  const point = /[.,]/.test(first) ? first : second;
  const shape = point.replace(/[^.,]/g, BOX);
  const parts = Array.from({ length: workingRows(sum) }, (_, row) => row + 1);
  const carries = (label: string): VNode => (
    <Boxes key={label} shape={shape} label={label} kind="carries" words={words} />
  );
  return (
    <>
      {parts.length > 0
        ? parts.toReversed().map((row) => carries(words.carryOf(row)))
        : carries(sum.operator === "subtract" ? words.exchange : words.carry)}
      <Printed text={sum.currency.padEnd(1).slice(-1) + first} />
      <Printed text={SIGNS[sum.operator] + second} class="ruled" />
      {parts.map((row) => <Boxes key={row} shape={shape} label={words.row(row)} words={words} />)}
      {parts.length > 0 && carries(words.carry)}
      <Boxes
        shape={shape}
        label={words.result}
        kind={parts.length > 0 ? "result total" : "result"}
        name={name}
        words={words}
      />
    </>
  );
}

function Division({ sum, name, words }: MethodProps): VNode {
  const { first: dividend, second: divisor } = sum;
  const row = { shape: " ".repeat(divisor.length) + BOX.repeat(dividend.length), words, fromLeft: true };
  return (
    <>
      <Boxes {...row} label={words.result} kind="result" name={name} />
      <div class="cells from-left" aria-hidden="true">
        {[...divisor + dividend].map((digit, at) => (
          <b key={at} class={at >= divisor.length ? "under" : undefined}>{digit}</b>
        ))}
      </div>
      {divisor.length === 1
        ? <Boxes {...row} label={words.carry} kind="carries" />
        : Array.from({ length: workingRows(sum) }, (_, at) => <Boxes key={at} {...row} label={words.row(at + 1)} />)}
    </>
  );
}

function Printed({ text, class: style = "" }: { text: string; class?: string }): VNode {
  return (
    <div class={`cells ${style}`} aria-hidden="true">
      {[...text].reverse().map((digit, at) => <b key={at}>{digit.trim()}</b>)}
    </div>
  );
}

/** In a row's `shape`, the place of a box. Any other character is shown as it is. */
const BOX = "#";

function Boxes(
  { shape, label, kind = "", name, fromLeft, words }:
    & { shape: string; label: string; kind?: string; name?: string; fromLeft?: boolean }
    & Pick<MethodProps, "words">,
): VNode {
  // Rows that are worked from the right have an empty cell under the sign.
  const cells = fromLeft ? [...shape] : [...` ${shape}`].reverse();
  const isCarries = kind === "carries";
  let column = 0;
  return (
    <div class={`cells ${kind} ${fromLeft ? "from-left" : ""}`}>
      {cells.map((cell, at) =>
        cell === BOX
          ? (
            <input
              key={at}
              name={name}
              type="text"
              inputmode="numeric"
              maxlength={isCarries ? 2 : 1}
              autocomplete="off"
              aria-label={words.cell(label, ++column, !!fromLeft)}
            />
          )
          : (
            <b key={at}>
              {!isCarries && cell.trim()}
              {name && cell.trim() && <input type="hidden" name={name} value={cell} />}
            </b>
          )
      )}
    </div>
  );
}
