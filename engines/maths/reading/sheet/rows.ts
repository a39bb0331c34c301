import { eachLine } from "../../../text.ts";
import { MAX_LINE_CHARACTERS } from "../../arithmetic/problem.ts";
import { withoutMarkup } from "./markup.ts";
import { inTable, type Table, tableUnder } from "./table.ts";

/** A spreadsheet writes a cell of several lines in quotes. */
const OPENS_CELL = /(?:^|[\t,;])"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?:[\t,;]|$)/;
const MAX_CELL_LINES = 5;

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** As the file has it. */
  readonly text: string;
  /** Without markup, or spaces at its end. It is empty for a table's titles, and a line that is too long to read. */
  readonly bare: string;
  readonly tooLong: boolean;
  /** Whether it is the rest of a cell that starts above, and has been joined to that row's `bare`. */
  readonly isJoined?: boolean;
}

/** A file's lines, one at a time, with a look at the next few for what is set out over several. */
export class Rows {
  readonly #lines: Iterator<string, void>;
  readonly #ahead: Row[] = [];
  /** Lines that were looked at for the end of a cell, and are no rows yet. */
  readonly #spare: string[] = [];
  #count = 0;
  #table?: Table;

  constructor(file: string) {
    this.#lines = eachLine(file);
  }

  /** The row so many places on from the next one. */
  peek(offset: number): Row | undefined {
    while (this.#ahead.length <= offset) {
      if (this.#line(0) === undefined) return undefined;
      const [text, ...rest] = this.#spare.splice(0, this.#linesInRow()) as [string, ...string[]];
      const trimmed = (rest.length > 0 ? [text, ...rest].join(" ") : text).trimEnd();
      const tooLong = trimmed.length > MAX_LINE_CHARACTERS;
      this.#ahead.push({ line: ++this.#count, text, bare: tooLong ? "" : this.#bare(trimmed), tooLong });
      for (const text of rest) {
        this.#ahead.push({ line: ++this.#count, text, bare: "", tooLong: false, isJoined: true });
      }
    }
    return this.#ahead[offset];
  }

  #line(offset: number): string | undefined {
    while (this.#spare.length <= offset) {
      const { done, value } = this.#lines.next();
      if (done) return undefined;
      this.#spare.push(value);
    }
    return this.#spare[offset];
  }

  #linesInRow(): number {
    const first = this.#spare[0]!;
    const isOpen = first.includes('"') && first.length <= MAX_LINE_CHARACTERS && first.split('"').length % 2 === 0;
    if (!isOpen || !OPENS_CELL.test(first)) return 1;
    for (let offset = 1; offset < MAX_CELL_LINES; offset++) {
      const line = this.#line(offset) ?? "";
      if (line.includes('"')) return line.length <= MAX_LINE_CHARACTERS && CLOSES_CELL.test(line) ? offset + 1 : 1;
    }
    return 1;
  }

  #bare(text: string): string {
    const row = withoutMarkup(text);
    const table = tableUnder(row);
    this.#table = table ?? this.#table;
    return table ? "" : inTable(row, this.#table);
  }

  take(): Row | undefined {
    return this.peek(0) && this.#ahead.shift();
  }
}
