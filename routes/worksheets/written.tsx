import type { VNode } from "preact";
import { type Question, SIGNS } from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { alignPoints, type ColumnSum, columnSum, workingRows } from "../_questions/columns/column_sum.ts";
import type { Item } from "./items.tsx";

// Sums set out in columns, and divisions in their bracket, with room to work.

/** Each digit has a cell of this width, and each row this height. */
const CELL_EM = 0.9;
const ROW_EM = 1.35;

type Written = Omit<Item, "number">;

/** For one operation on two whole numbers or decimals. Any other question stays on its line. */
export function writtenItem(question: Question, locale: Locale): Written | undefined {
  const sum = columnSum(question, locale.notation);
  if (!sum) return undefined;
  const { operator, first, second, result, currency } = sum;
  if (operator === "divide") return division(sum, locale);
  const rows = operator === "multiply" ? [first, second, result] : alignPoints([first, second, result]);
  return inColumns([currency, SIGNS[operator]], rows as [string, string, string], workingRows(sum));
}

function inColumns(
  [currency, sign]: [string, string],
  [first, second, result]: [string, string, string],
  rows: number,
): Written {
  // The width does not depend on the answer, whose length it would give away.
  const cells = Math.max(
    sign === SIGNS.multiply ? first.length + second.length : Math.max(first.length, second.length) + 1,
    result.length,
  );
  return {
    widthEm: (cells + 1) * CELL_EM,
    lineEm: (3 + rows) * ROW_EM,
    extraEm: 1,
    written: true,
    view: (solved) => (
      <span class="written">
        <Digits text={currency + first.padStart(cells + 1 - currency.length)} />
        <Digits text={sign + second.padStart(cells)} class="ruled" />
        <Room rows={rows} ruled />
        <Digits text={(solved ? result : "").padStart(cells + 1)} class="result" />
      </span>
    ),
  };
}

function division(sum: ColumnSum, locale: Locale): Written {
  const { first: dividend, second: divisor, result } = sum;
  const [, quotient = "", remainder = ""] = /^([\d.,]+)(.*)$/.exec(result)!;
  const rows = workingRows(sum);
  const [, aligned] = divisor.match(/[.,]/) ? [dividend, quotient] : alignPoints([dividend, quotient]);
  const [under] = alignPoints([dividend, quotient]);
  const cells = divisor.length + Math.max(under!.length, aligned!.length);
  const { divisionBracket } = locale.words.worksheets;
  const line = `${dividend} ${locale.words.wording.divide} ${divisor} =`;
  return {
    widthEm: (divisionBracket ? cells + 0.5 + (remainder && 4 || 0) : (line.length + result.length) * 0.7) * CELL_EM,
    lineEm: (2 + rows) * ROW_EM,
    extraEm: 0,
    written: true,
    view: (solved) => (
      <span class="written">
        {divisionBracket
          ? (
            <>
              <span class="quotient">
                <Digits text={(solved ? aligned! : "").padStart(cells)} />
                {solved && remainder}
              </span>
              <span>
                <Digits text={divisor} />
                <Digits text={under!.padEnd(cells - divisor.length)} class="bracket" />
              </span>
            </>
          )
          : (
            <span class="sum">
              {line} <b>{solved && result}</b>
            </span>
          )}
        <Room rows={rows} />
      </span>
    ),
  };
}

function Digits({ text, class: style = "" }: { text: string; class?: string }): VNode {
  return <span class={`digits ${style}`}>{[...text].map((digit, index) => <i key={index}>{digit.trim()}</i>)}</span>;
}

function Room({ rows, ruled }: { rows: number; ruled?: boolean }): VNode {
  return (
    <>
      {Array.from(
        { length: rows },
        (_, row) => <span key={row} class={ruled && row === rows - 1 ? "ruled" : undefined} />,
      )}
    </>
  );
}
