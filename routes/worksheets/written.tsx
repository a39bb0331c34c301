import type { VNode } from "preact";
import {
  type Expression,
  formatAnswer,
  formatExpression,
  hasCents,
  type Question,
  SIGNS,
} from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import type { Item } from "./items.tsx";

// Sums set out in columns, and divisions in their bracket, with room to work.

/** Each digit has a cell of this width, and each row this height. */
const CELL_EM = 0.9;
const ROW_EM = 1.35;
/** Longer numbers would not fit a page in large print. */
const MAX_DIGITS = 8;

type Written = Omit<Item, "number">;

/** For one operation on two whole numbers or decimals. Any other question stays on its line. */
export function writtenItem(question: Question, locale: Locale): Written | undefined {
  const { prompt, figure } = question;
  if (prompt.kind !== "sum" || prompt.right || figure) return undefined;
  const sum = prompt.left;
  if (sum.kind !== "operation" || sum.written) return undefined;
  const [first, second] = [sum.left, sum.right].map((side) => digitsOf(side, question, locale));
  const result = formatAnswer(question, locale.notation);
  if (!first || !second || /[-/]/.test(result)) return undefined;
  const currency = question.answer.unit ? formatExpression(sum.left, locale.notation).replace(/[\d., ]/g, "") : "";
  if (sum.operator === "divide") return currency ? undefined : division(first, second, result, sum, locale);
  const rows = sum.operator === "multiply" ? [first, second, result] : alignPoints([first, second, result]);
  const factors = sum.operator === "multiply" ? second.replace(/^0[.,]0*|\D/g, "").length : 1;
  return inColumns([currency, SIGNS[sum.operator]], rows as [string, string, string], factors > 1 ? factors : 0);
}

/** Money is worked without its sign, which stands once before the first row. Other units stay on their line. */
function digitsOf(side: Expression, { answer: { unit } }: Question, { notation }: Locale): string | undefined {
  const number = side.kind === "measure" && side.unit === unit && hasCents(side.unit) ? side.inner : side;
  const digits = number.kind === "number" ? formatExpression(number, notation) : "";
  return /^[\d.,]+$/.test(digits) && digits.length <= MAX_DIGITS ? digits : undefined;
}

/** Pads numbers on the right, so that their decimal points stand in one column. */
function alignPoints(numbers: string[]): string[] {
  const tails = numbers.map((number) => /[.,].*/.exec(number)?.[0].length ?? 0);
  return numbers.map((number, index) => number + " ".repeat(Math.max(...tails) - tails[index]!));
}

function inColumns(
  [currency, sign]: [string, string],
  [first, second, result]: [string, string, string],
  workingRows: number,
): Written {
  // The width does not depend on the answer, whose length it would give away.
  const cells = Math.max(
    sign === SIGNS.multiply ? first.length + second.length : Math.max(first.length, second.length) + 1,
    result.length,
  );
  return {
    widthEm: (cells + 1) * CELL_EM,
    lineEm: (3 + workingRows) * ROW_EM,
    extraEm: 1,
    written: true,
    view: (solved) => (
      <span class="written">
        <Digits text={currency + first.padStart(cells + 1 - currency.length)} />
        <Digits text={sign + second.padStart(cells)} class="ruled" />
        <Room rows={workingRows} ruled />
        <Digits text={(solved ? result : "").padStart(cells + 1)} class="result" />
      </span>
    ),
  };
}

function division(dividend: string, divisor: string, result: string, sum: Expression, locale: Locale): Written {
  const [, quotient = "", remainder = ""] = /^([\d.,]+)(.*)$/.exec(result)!;
  // Each digit of the quotient takes a product and a difference.
  const workingRows = 2 * Math.max(Math.min(dividend.replace(/\D/g, "").length - divisor.length + 1, 5), 1);
  const [, aligned] = divisor.match(/[.,]/) ? [dividend, quotient] : alignPoints([dividend, quotient]);
  const [under] = alignPoints([dividend, quotient]);
  const cells = divisor.length + Math.max(under!.length, aligned!.length);
  const { divisionBracket } = locale.words.worksheets;
  const line = `${formatExpression(sum, locale.notation)} =`;
  return {
    widthEm: (divisionBracket ? cells + 0.5 + (remainder && 4 || 0) : (line.length + result.length) * 0.7) * CELL_EM,
    lineEm: (2 + workingRows) * ROW_EM,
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
        <Room rows={workingRows} />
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
