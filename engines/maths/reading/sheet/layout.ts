import type { Cell } from "./cells.ts";
import { plainCharacters } from "../characters.ts";
import { ANSWER_WORD } from "../asked/answer_place.ts";
import type { Row, Rows } from "./rows.ts";
import { pattern } from "../rules.ts";

// Questions that are not one to a line: sums in columns, a grid of cells, and sentences that run on.

const LABEL = String.raw`\(?\d{1,3}(?:[)、]|\.(?!\d))|\(?[a-z]\)`;
const NUMBER = String.raw`\p{Sc}?\d(?: (?=\d(?!\d))\d|[.,]?\d)*`;
const TOP = new RegExp(String.raw`\s*(${LABEL})?\s*(${NUMBER})(?=\s|$)`, "guy");
const UNDER = new RegExp(String.raw`\s*([-+×*xX÷])?\s*_?(${NUMBER})_?(?=\s|$)`, "guy");
const LABELS_ALONE = new RegExp(String.raw`\s*(${LABEL})()(?=\s|$)`, "gy");
const COULD_BE_TOP = /^[^+×*÷=]*$/;
const RULE = /^[-_=─━‾\s]{2,}$/;
const MAX_ADDENDS = 6;
const MAX_RUN_ON_LINES = 4;
const ANSWER_LINE = pattern`^\s*${ANSWER_WORD}`;

export interface ColumnSums {
  /** Each as one line, with its numbering. */
  readonly sums: string[];
  /** How many more rows they take. */
  readonly rowsBelow: number;
}

/** The sums in columns, side by side, whose top row or whose numbering this is. */
export function findColumnSums(row: Row, rows: Rows): ColumnSums | undefined {
  if (!COULD_BE_TOP.test(row.bare)) return undefined;
  const labels = entriesOf(row, LABELS_ALONE);
  const top = entriesOf(labels ? rows.peek(0) : row, TOP);
  if (!top) return undefined;
  let below = labels ? 1 : 0;
  const under: string[][][] = [];
  const entriesBelow = (offset = 0): string[][] | undefined => {
    const entries = entriesOf(rows.peek(below + offset), UNDER);
    return entries?.length === top.length ? entries : undefined;
  };
  const isSigned = (entries?: string[][]): boolean => entries?.every(([sign]) => sign) ?? false;
  while (under.length < MAX_ADDENDS && entriesBelow() && (!isSigned(under.at(-1)) || isSigned(entriesBelow()))) {
    under.push(entriesBelow()!);
    below++;
  }
  // Only an addition has rows without a sign.
  const last = under.at(-1);
  if (!isSigned(last) || (!under.every(isSigned) && last!.some(([sign]) => sign !== "+"))) return undefined;

  const skipRule = (): boolean => RULE.test(plainCharacters(rows.peek(below)?.bare ?? "")) && ++below > 0;
  // Under the rule stands an answer, unless that row starts the next sum or a long multiplication's working.
  const answers = skipRule() && !entriesBelow(1) ? entriesBelow() : undefined;
  if (answers) below++;
  skipRule();
  const sums = top.map(([label, number], column) => {
    const rest = under.map((entries) => ` ${entries[column]![0] || "+"} ${entries[column]![1]}`).join("");
    return `${labels?.[column]?.[0] ?? label} ${number}${rest} = ${answers?.[column]?.join("") ?? ""}`.trim();
  });
  return { sums, rowsBelow: below };
}

/** What stands before each number and its digits, if the row holds nothing else. Digits may be spaced out. */
function entriesOf(row: Row | undefined, entry: RegExp): string[][] | undefined {
  const text = plainCharacters(row?.bare ?? "");
  const found = [...text.matchAll(entry)];
  if (found.length === 0 || found.at(-1)!.index + found.at(-1)![0].length < text.length) return undefined;
  return found.map(([, before = "", digits]) => [before, digits!.replaceAll(" ", "")]);
}

/** The cells of a row in which wide gaps part several questions, each with its number before it and answer after it. */
export function splitGrid({ text, start }: Cell, isQuestion: (text: string) => boolean): Cell[] | undefined {
  const parts = [...text.matchAll(/\S(?:\S| {1,2}(?=\S))*/g)];
  const asking = parts.flatMap(([part], index) => !/^-?[\d.'/ ]+$/.test(part) && isQuestion(part) ? [index] : []);
  if (asking.length < 2) return undefined;
  // If the first question has a cell for its number, they all have.
  const starts = asking.map((index) => parts[Math.max(index - Math.min(asking[0]!, 1), 0)]!.index).with(0, 0);
  return starts.map((from, order) => ({ text: text.slice(from, starts[order + 1]).trim(), start: start + from }));
}

/** The rows below that finish a question in words: the rest of its sentences, and a line with its answer. */
export function runOnRows(row: Row, rows: Rows, standsAlone: (row: Row) => boolean): Row[] {
  const taken: Row[] = [];
  let ended = /[?？]$/.test(row.bare) ? 0 : undefined;
  for (let next; taken.length < MAX_RUN_ON_LINES && (next = rows.peek(taken.length))?.bare;) {
    if (isAnswerLine(next)) return [...taken, next];
    if (ended !== undefined || standsAlone(next)) break;
    taken.push(next);
    if (/[?？]/.test(next.bare)) ended = taken.length;
  }
  return taken.slice(0, ended ?? 0);
}

export function isAnswerLine(row: Row | undefined): boolean {
  return row !== undefined && !/^\d/.test(row.bare) && ANSWER_LINE.test(plainCharacters(row.bare));
}
