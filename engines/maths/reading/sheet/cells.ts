import { BLANK_PATTERN, plainCharacters } from "../characters.ts";
import { SOLVED_COMPARISON } from "../forms.ts";
import { FILLED_BLANK } from "../parse.ts";

/** A stretch of a line that may hold one question, in plain characters and without spaces at its ends. */
export interface Cell {
  readonly text: string;
  /** The index in the line at which it starts. */
  readonly start: number;
}

/** The end of a question that has another beside it: `=`, perhaps a blank or an answer, and a gap. */
const COLUMN_GAP = new RegExp(
  String
    .raw`= ?(?:\s*${BLANK_PATTERN}[\s,;]+(?![-+×*÷/\s])|(?:-?\d[\d.'/]*)?(?: ?[\t;]|, |  )\s*(?![+×*÷/\s]))(?=[^=]*\d[^=]*=)`,
  "g",
);

const NUMBERED = [String.raw`\(?\d{1,3}(?:[.)]\s|[)、])`, String.raw`\(?[a-z]\)`].map((label) => ({
  first: new RegExp(String.raw`^\s*${label}`),
  further: new RegExp(String.raw`(?<=\t|   )(?=${label}\s*[^\s=+×*÷/])(?<![-+×*÷/]\s+|^\s*(?:${label}\s*)?)`, "g"),
}));

const OPEN_EQUALS = /=\s+/g;
const FILLED_EQUALS = new RegExp(String.raw`=(?:\S|\s+(?:${BLANK_PATTERN}|[\d'/]+\s+[\d(]))`);

/** Splits a line into its questions: one as a rule, several on a worksheet set in columns, none on an empty row. */
export function splitCells(line: string): Cell[] {
  // A spreadsheet quotes its cells. Spaces take the quotes' places, to keep the columns.
  const text = plainCharacters(line).replaceAll('"', " ");
  const cells: Cell[] = [];
  let start = 0;
  const take = (end: number): void => {
    let last = end;
    while (start < last && isPadding(text[start]!)) start++;
    while (start < last && isPadding(text[last - 1]!)) last--;
    if (start < last) cells.push({ text: text.slice(start, last), start });
    start = end;
  };
  for (const end of [...numberedStarts(text), text.length]) {
    const [from, part] = [start, text.slice(start, end)];
    const equals = part.indexOf("=");
    if (equals !== part.lastIndexOf("=") && !isSolvedEquation(part, equals)) {
      // A line that ends in "=" shows no working, so there even one space parts two questions.
      const gaps = part.matchAll(part.endsWith("=") && !FILLED_EQUALS.test(part) ? OPEN_EQUALS : COLUMN_GAP);
      for (const gap of gaps) take(from + gap.index + gap[0].length);
    }
    take(end);
  }
  return cells;
}

/** Where a further question starts after a gap, numbered in the same way as the line's first. */
function numberedStarts(text: string): number[] {
  const style = NUMBERED.find(({ first }) => first.test(text));
  return style ? Array.from(text.matchAll(style.further), ({ index }) => index) : [];
}

/** Spaces, and the separators that a spreadsheet writes for empty cells. */
function isPadding(character: string): boolean {
  return " \t,;".includes(character);
}

function isSolvedEquation(text: string, firstEquals: number): boolean {
  if (SOLVED_COMPARISON.exec(text)?.index === text.lastIndexOf(",", firstEquals)) return true;
  const filled = FILLED_BLANK.exec(text);
  return filled !== null && text.lastIndexOf("=", filled.index) === firstEquals &&
    /^=\s*[^\s]+\s*$/.test(text.slice(firstEquals, filled.index));
}

/**
 * Rewrites, without moving a column, the endings that a file may give a question in place of a plain `=`:
 * an answer in a further spreadsheet column, a blank with no `=` before it, or a full stop.
 */
export function plainEnding(text: string): string {
  if (text.includes("=")) return text.replace(/=\s*[,;]/, (ending) => "=".padEnd(ending.length));
  return text.replace(/(?<=[\d)] *)(?:[\t;]|, )(?=\s*-?\d[\d.,'/ ]*$)/, (separator) => "=".padEnd(separator.length))
    .replace(/(?<=[\d)]) *(?:_+|\?|\.)$/, "");
}
