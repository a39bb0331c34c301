import { pattern } from "../rules.ts";

// A spreadsheet whose columns have titles. They say which column is which, in any order and among any others.

const TITLES = {
  number: pattern`^(?:no\.?|#|number|[题題序编編][号號]|번호|sorszám)$`,
  question: pattern`^(?:questions?|sums?|problems?|[题題]目|算式|문제|feladat|kérdés)$`,
  answer: pattern`^(?:answers?|solutions?|results?|答案|정?답|válasz|megoldás|eredmény)$`,
};
const SEPARATOR = /[\t;,]/;
/** Without titles, a first cell is known for a question's number by the words in the next. */
const NUMBER_BEFORE_WORDS = /^(\d{1,4})\t+(?=[\p{L}"]{2}|\p{Sc}|[A-Z] \p{L}|[a-z] ?[-+=])/u;

export interface Table {
  readonly separator: string;
  readonly width: number;
  /** The index of each column, or −1. */
  readonly number: number;
  readonly question: number;
  readonly answer: number;
}

/** The table whose titles this row holds. One with two columns of questions is a grid, and is read as such. */
export function tableUnder(row: string): Table | undefined {
  const separator = /^\d/.test(row) ? undefined : SEPARATOR.exec(row)?.[0];
  const titles = separator ? cellsOf(row, separator) : [];
  if (!separator || titles.filter((title) => TITLES.question.test(title)).length !== 1) return undefined;
  // Numbers beside the title start a key that runs across the page.
  if (titles.length > 2 && titles.slice(1).every((title) => /^\d+\.?$/.test(title))) return undefined;
  const column = (name: keyof typeof TITLES): number => titles.findIndex((title) => TITLES[name].test(title));
  return {
    separator,
    width: titles.length,
    number: column("number"),
    question: column("question"),
    answer: column("answer"),
  };
}

/** A row of the table as one would type it. One with more cells than titles is left as it is, so that none is lost. */
export function inTable(row: string, table?: Table): string {
  if (!table) return row.replace(NUMBER_BEFORE_WORDS, "$1) ");
  const cells = cellsOf(row, table.separator);
  const [number = "", question, answer] = [cells[table.number], cells[table.question], cells[table.answer]];
  if (cells.length < 2 || !question || cells.slice(table.width).some(Boolean)) return row;
  const label = /^\d+(?=(?:\.0|[.)])?$)/.exec(number)?.[0];
  return `${label ? `${label}) ` : ""}${question}${answer ? `\tAnswer: ${answer}` : ""}`;
}

/** A cell in quotes may hold the separator. */
function cellsOf(row: string, separator: string): string[] {
  const cells = `${row}${separator}`.matchAll(
    new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}]*))${separator}`, "gy"),
  );
  return Array.from(cells, ([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain!).trim());
}
