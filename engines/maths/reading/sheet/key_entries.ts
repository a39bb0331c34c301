// The answers on one line of a key, each with its number or letter.
const LETTER = String.raw`\(?(?:[a-z]|[ivx]{2,4})(?:\)|\.(?= ))`;
const BEFORE_LABEL = new RegExp(
  String
    .raw`(?<=[^\s(])(?:[\s,;]+(?=\(\d+\)|\d+(?:[a-z]?[)、]|[a-z]?\.\s)|\(?[a-z]\) ?\S|[①-⑳])|(?<=^\d+[.、])(?=\(\d+\)))`,
);
const BETWEEN_ANSWERS = /, +|[;、]\s*|\t+| {2,}/;
export const LABELLED = new RegExp(
  String
    .raw`^((?:q(?:uestion)? ?)?\(?\d{1,9}(?:\.\d+[.)](?= )| ?${LETTER}|[)、\t]|\.(?!\d)|: | - |번| +(?=\d+(?![\d/])(?<!\d{3})$))|${LETTER}|[①-⑳])\s*(.*)$`,
  "i",
);
const ROW_OF_NUMBERS = /^\d+(?:\t+[\d,/]+(?:\.\d+)?){2,}$/;
const NUMBER_CELL = /^\d{1,3}$/;
const TITLE_CELL = /^\p{L}[\p{L} .]*\t+/u;
const LEAST_ACROSS = 3;

/** An answer in a key. One without a text is just the number above several lettered answers. */
export interface KeyEntry {
  readonly numbering: string;
  readonly text: string;
}

export function keyEntries(text: string): KeyEntry[] {
  if (!LABELLED.test(text) || ROW_OF_NUMBERS.test(text)) {
    return text.split(BETWEEN_ANSWERS).filter(Boolean).map((text) => ({ numbering: "", text }));
  }
  return text.split(BEFORE_LABEL).map((part) => {
    const [, numbering = "", answer = part] = LABELLED.exec(part) ?? [];
    return { numbering, text: answer };
  });
}

/** A key in a table: numbers and answers in turn along each row, or a row of numbers above a row of answers. */
export class KeyTable {
  #above: string[] = [];
  #hasTitles = false;
  #count = 0;

  /** The answers in a row, if it is one of such a table. A row of numbers has none. */
  read(row: string): KeyEntry[] | undefined {
    const above = this.#above.splice(0);
    if (above.length > 0) {
      const cells = (this.#hasTitles ? row.replace(TITLE_CELL, "") : row).split("\t");
      // With a cell missing, nothing says which number an answer stands under.
      return cells.map((text, at) => ({ numbering: cells.length === above.length ? `${above[at]}.` : "0.", text }));
    }
    const numbers = row.replace(TITLE_CELL, "").split(/\.?\t|\.$/).filter(Boolean);
    if (numbers.length >= LEAST_ACROSS && numbers.every((cell, at) => cell === `${this.#count + at + 1}`)) {
      [this.#above, this.#hasTitles] = [numbers, TITLE_CELL.test(row)];
      this.#count += numbers.length;
      return [];
    }
    const cells = row.split(/\t+/);
    const labels = cells.filter((_, at) => at % 2 === 0);
    const isRising = labels.every((label, at) =>
      NUMBER_CELL.test(label) && Number(label) > Number(labels[at - 1] ?? 0)
    );
    if (labels.length < 2 || cells.length % 2 === 1 || !isRising || Number(labels[0]) > this.#count + 1) {
      return undefined;
    }
    this.#count += labels.length;
    return labels.map((label, at) => ({ numbering: `${label}.`, text: cells[2 * at + 1]! }));
  }
}
