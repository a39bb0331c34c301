import { decodeText, eachLine } from "../text.ts";
import { type Cell, plainEnding, splitCells } from "./cells.ts";
import { isDateOrId, isRule, looksLikeQuestion } from "./heading.ts";
import { decideNumbering, findLabel, type Numbering } from "./numbering.ts";
import { parseQuestion, type StatedAnswer } from "./parse.ts";
import { MAX_LINE_CHARACTERS, type Problem, problemAt } from "./problem.ts";
import { type Notation, POINT_NOTATION, type Question } from "./question.ts";

export const MAX_UPLOAD_BYTES = 1024 * 1024;
export const MAX_COMMAND_BYTES = 20 * 1024 * 1024;

/** How a line was read. An empty line has no entry; a line with questions side by side has one for each. */
export type FileLine =
  & {
    /** Counted from 1. */
    readonly line: number;
    /** The line as the file has it, cut to the longest allowed. */
    readonly text: string;
    /** The number that the file gives the question. */
    readonly label?: number;
  }
  & (
    | {
      readonly kind: "question";
      readonly question: Question;
      /** The file's own answer; warn unless it agrees. */
      readonly stated?: StatedAnswer;
      /** Set on one line of a file in which `1.38 * 67` could be read either way: how its lines were taken. */
      readonly guess?: "numbered" | "unnumbered";
    }
    | { readonly kind: "heading" }
    | { readonly kind: "error"; readonly problem: Problem; readonly meantAsQuestion: boolean }
  );

export type FileRefusal =
  | { readonly code: "tooLarge"; readonly maxBytes: number }
  | { readonly code: "notText" }
  | { readonly code: "noQuestions" };

/** With `noQuestions`, `lines` still says what each line was taken for. */
export interface QuestionFile {
  readonly refusal?: FileRefusal;
  readonly lines: FileLine[];
  readonly questions: Question[];
}

/** How many lines with a digit the numbering is decided on. */
export const SAMPLE_LINES = 500;

/** Reads an upload or pasted text. It never throws. */
export function readQuestionFile(source: Uint8Array | string, notation: Notation = POINT_NOTATION): QuestionFile {
  const text = fileText(source, MAX_UPLOAD_BYTES);
  if (typeof text !== "string") return { refusal: text, lines: [], questions: [] };
  const lines = [...readLines(text, notation)];
  const questions = lines.flatMap((line) => line.kind === "question" ? [line.question] : []);
  return questions.length > 0 ? { lines, questions } : { refusal: { code: "noQuestions" }, lines, questions };
}

/** A file's text, or the reason that it has none to read. */
export function fileText(source: Uint8Array | string, maxBytes: number): string | FileRefusal {
  if (source.length > maxBytes) return { code: "tooLarge", maxBytes };
  if (typeof source === "string" && new TextEncoder().encode(source).length > maxBytes) {
    return { code: "tooLarge", maxBytes };
  }
  const text = typeof source === "string" ? source : decodeText(source);
  // Word, Excel and pictures all hold zero bytes. PDF and RTF need not.
  return text.includes("\0") || /^(?:%PDF-|\{\\rtf)/.test(text) ? { code: "notText" } : text;
}

/** Reads lines one at a time, so that a long file's questions need not all be held at once. */
export function* readLines(file: string, notation: Notation = POINT_NOTATION): Generator<FileLine> {
  const judge = (body: string): number => {
    const result = parseQuestion(plainEnding(body), notation);
    return result.ok ? (result.stated?.agrees ? 2 : 1) : 0;
  };
  const cellsOf = isCommaSeparated(file, judge) ? (line: string) => splitCells(line.replaceAll(",", "\t")) : splitCells;
  const sample = sampleCells(file, cellsOf);
  const numbering = decideNumbering(sample.map((cell) => cell.text), judge);
  let doubtfulLine = numbering.doubt ? sample[numbering.doubt.index]!.line : Infinity;
  let started = false;
  let line = 0;

  for (const text of eachLine(file)) {
    line++;
    if (text === "") continue;
    if (text.length > MAX_LINE_CHARACTERS && text.trimEnd().length > MAX_LINE_CHARACTERS) {
      const problem = problemAt("lineTooLong", text, MAX_LINE_CHARACTERS);
      yield { kind: "error", line, text: text.slice(0, MAX_LINE_CHARACTERS), problem, meantAsQuestion: true };
      continue;
    }
    for (const cell of cellsOf(text.trimEnd())) {
      const entry = readCell(cell, { line, text }, numbering, notation, started);
      started ||= entry.kind !== "heading";
      if (entry.kind === "question" && line >= doubtfulLine) {
        doubtfulLine = Infinity;
        yield { ...entry, guess: numbering.doubt!.numbered ? "numbered" : "unnumbered" };
      } else yield entry;
    }
  }
}

/** `3+4,7` could end in a decimal. Its comma parts a spreadsheet's columns if the last column often holds the answer. */
function isCommaSeparated(file: string, judge: (body: string) => number): boolean {
  const rows = [...eachLine(file).take(SAMPLE_LINES)].filter((line) =>
    line.length <= MAX_LINE_CHARACTERS && /[\d"],/.test(line)
  );
  const answered = rows.filter((row) =>
    judge(row.replaceAll('"', "").split(",").slice(-2).join("\t")) === 2 && judge(row) < 2
  );
  return answered.length > 1 && answered.length * 2 >= rows.length;
}

function sampleCells(file: string, cellsOf: (line: string) => Cell[]): { text: string; line: number }[] {
  const sample = [];
  let line = 0;
  for (const row of eachLine(file)) {
    line++;
    if (row === "" || !/[\d０-９]/.test(row) || row.trimEnd().length > MAX_LINE_CHARACTERS) continue;
    for (const { text } of cellsOf(row.trimEnd())) if (!isDateOrId(text)) sample.push({ text, line });
    if (sample.length >= SAMPLE_LINES) break;
  }
  return sample;
}

function readCell(
  cell: Cell,
  { line, text }: Pick<FileLine, "line" | "text">,
  numbering: Numbering,
  notation: Notation,
  started: boolean,
): FileLine {
  if (isRule(cell.text) || (!started && isDateOrId(cell.text))) return { kind: "heading", line, text };
  const { number: label, length = 0 } = findLabel(cell.text, numbering) ?? {};
  const body = cell.text.slice(length);
  const result = parseQuestion(plainEnding(body), notation);
  if (result.ok) return { kind: "question", line, text, label, question: result.question, stated: result.stated };
  // A word and a number, such as "Grade 3: 20", is a title more often than a label.
  const numbered = length > 0 && !/^\p{L}/u.test(cell.text);
  const meantAsQuestion = looksLikeQuestion(body, numbered);
  if (!started && !meantAsQuestion) return { kind: "heading", line, text };
  const problem = problemAt(result.problem.code, text, cell.start + length + result.problem.column - 1);
  return { kind: "error", line, text, label, problem, meantAsQuestion };
}
