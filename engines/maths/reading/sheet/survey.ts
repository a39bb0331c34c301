import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import { decideNumbering, findLabel, type Numbering } from "../numbering.ts";
import { readAsked } from "../asked/asking.ts";
import { readTypedNumber } from "../../answers/typed_number.ts";
import { findTask } from "../asked/tasks.ts";
import { type Cell, splitCells } from "./cells.ts";
import { isNumericFurniture } from "./furniture.ts";
import { keyHeading, MAY_HAVE_KEY } from "./key.ts";
import { Rows } from "./rows.ts";

/** How many lines with a digit the numbering is decided on. */
export const SAMPLE_LINES = 500;
/** The sample is judged in one step, so long lines, and long stretches without a digit, make it smaller. */
const SAMPLE_CHARACTERS = 12_000;
const MAX_ROWS_SEARCHED = 10_000;

/** What has to be decided for a whole file before any of its lines can be read. */
export interface Survey {
  readonly cellsOf: (row: string) => Cell[];
  readonly numbering: Numbering;
  /** Whether most questions carry a number. */
  readonly numbered: boolean;
  /** The first line whose numbering could be read either way. */
  readonly doubtfulLine: number;
  readonly mayHaveKey: boolean;
}

/** `numbered` is the teacher's word on numbering that could be read either way. */
export function survey(file: string, notation: Notation, numbered?: boolean): Survey {
  const { rows, hasTask } = sampleRows(file);
  const judge = (body: string): number => {
    // Under an instruction such as "Simplify", a number alone is a question.
    if (hasTask && readTypedNumber(body.replace(/ *=[ _]*$/, ""), notation)) return 1;
    const result = readAsked(body, notation);
    return result.ok && result.question.prompt.kind === "sum" ? (result.stated?.agrees ? 2 : 1) : 0;
  };
  const cellsOf = isCommaSeparated(rows.map(({ text }) => text), judge)
    ? (row: string) => splitCells(row.replaceAll(",", "\t"))
    : splitCells;
  const sample = rows.flatMap(({ text, line }) => cellsOf(text).map(({ text }) => ({ text, line })))
    .filter(({ text }) => !isNumericFurniture(text, { started: false, numbered: false }));
  const numbering = decideNumbering(sample.map(({ text }) => text), judge, numbered);
  const labelled = sample.filter(({ text }) => findLabel(text, numbering)?.number !== undefined);
  const bare = sample.filter(({ text }) => !findLabel(text, numbering) && judge(text) > 0);
  const doubtfulLine = numbering.doubt ? sample[numbering.doubt.index]!.line : Infinity;
  return {
    cellsOf,
    numbering,
    numbered: labelled.length >= Math.max(bare.length, 1),
    doubtfulLine,
    mayHaveKey: MAY_HAVE_KEY.test(file),
  };
}

/** The first rows that have a digit, above any answer key, and whether an instruction among them sets a task. */
function sampleRows(file: string): { rows: { text: string; line: number }[]; hasTask: boolean } {
  const sample = [];
  const rows = new Rows(file);
  let [characters, hasTask] = [0, false];
  for (let row; (row = rows.take()) && row.line <= MAX_ROWS_SEARCHED && characters < SAMPLE_CHARACTERS;) {
    characters += row.bare.length;
    if (sample.length > 1 && keyHeading(plainCharacters(row.bare).trim()) !== undefined) break;
    hasTask ||= /^\s*\p{L}/u.test(row.bare) && findTask(plainCharacters(row.bare)) !== undefined;
    if (/[\d０-９]/.test(row.bare) && sample.push({ text: row.bare, line: row.line }) === SAMPLE_LINES) break;
  }
  return { rows: sample, hasTask };
}

/** `3+4,7` could end in a decimal. Its comma parts a spreadsheet's columns if the last column often holds the answer. */
function isCommaSeparated(sample: string[], judge: (body: string) => number): boolean {
  const rows = sample.filter((row) => /[\d"],/.test(row)).map(plainCharacters);
  const answered = rows.filter((row) =>
    judge(row.replace(/"|,+$/g, "").split(",").slice(-2).join("\t")) === 2 && judge(row) < 2
  );
  return answered.length > 1 && answered.length * 2 >= rows.length;
}
