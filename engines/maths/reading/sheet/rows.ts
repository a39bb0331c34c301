import { eachLine } from "../../../text.ts";
import { MAX_LINE_CHARACTERS } from "../../arithmetic/problem.ts";
import { withoutMarkup } from "./markup.ts";
import { inTable, type Table, tableUnder } from "./table.ts";

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** As the file has it. */
  readonly text: string;
  /** Without markup, or spaces at its end. It is empty for a table's titles, and a line that is too long to read. */
  readonly bare: string;
  readonly tooLong: boolean;
}

/** A file's lines, one at a time, with a look at the next few for what is set out over several. */
export class Rows {
  readonly #lines: Iterator<string, void>;
  readonly #ahead: Row[] = [];
  #count = 0;
  #table?: Table;

  constructor(file: string) {
    this.#lines = eachLine(file);
  }

  /** The row so many places on from the next one. */
  peek(offset: number): Row | undefined {
    while (this.#ahead.length <= offset) {
      const { done, value: text } = this.#lines.next();
      if (done) return undefined;
      const trimmed = text.trimEnd();
      const tooLong = trimmed.length > MAX_LINE_CHARACTERS;
      this.#ahead.push({ line: ++this.#count, text, bare: tooLong ? "" : this.#bare(trimmed), tooLong });
    }
    return this.#ahead[offset];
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
