import { type FileLine, formatAnswer, type Notation, Question, readLines } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { describeProblem, lineWarnings } from "../../_locales/quiz_wording.ts";
import { MAX_ANSWER_CHARACTERS } from "../answers/view.tsx";

/** A file can have 500,000 lines. The report shows its start, and then only lines that need a look. */
const FIRST_ROWS = 300;
const MAX_ROWS = 600;
/** A longer line takes the room of several rows, so that the report's size is bounded too. */
const ROW_CHARACTERS = 100;

export interface ReportRow {
  entry: FileLine;
  /** Its place among the questions, which is what a range counts. */
  number: number;
  /** Why it could not be read, or what is doubtful about it. */
  faults: string[];
}

export interface FileReading {
  /** Those in the range that was asked for. */
  questions: Question[];
  /** How many there are in the whole file. */
  count: number;
  title?: string;
  /** The first line whose number could be its question's or a part of its sum. */
  doubt?: FileLine;
  rows: ReportRow[];
  /** How many lines the report leaves out, and how many of all could not be read or drew a warning. */
  hidden: number;
  unread: number;
  doubtful: number;
}

/** A teacher's text, with what decides how it is read. */
export interface OwnSheet {
  text: string;
  /** The notation that it was brought in, which a later change of language leaves alone. */
  notation: Notation;
  /** The teacher's word on numbering that could be read either way. */
  numbered?: boolean;
  /** The encoding that was guessed for its file. */
  encoding?: string;
}

export function readSheetText(
  { text, notation, numbered, encoding }: OwnSheet,
  locale: Locale,
  [from, to] = [1, 0],
): FileReading {
  const reading: FileReading = {
    questions: [],
    count: 0,
    rows: [],
    hidden: 0,
    unread: 0,
    doubtful: 0,
  };
  let roomTaken = 0;
  for (const entry of readLines(text, notation, numbered)) {
    if (entry.kind === "heading" && entry.role === "title") reading.title = entry.words;
    if (entry.kind === "question") {
      if (entry.guess) reading.doubt = entry;
      if (++reading.count >= from && reading.count <= to) reading.questions.push(entry.question);
    }
    const faults = faultsOf(
      entry.kind === "question" && numbered !== undefined ? { ...entry, guess: undefined } : entry,
      locale,
      encoding,
    );
    if (faults.length > 0) reading[entry.kind === "error" ? "unread" : "doubtful"]++;
    if (roomTaken < (faults.length > 0 ? MAX_ROWS : FIRST_ROWS)) {
      reading.rows.push({ entry, number: reading.count, faults });
      roomTaken += Math.ceil(entry.text.length / ROW_CHARACTERS);
    } else reading.hidden++;
  }
  return reading;
}

/** One line, as it is read with the teacher's word on the numbering. */
export function readOneLine({ text, notation, numbered }: OwnSheet, line: number): FileLine | undefined {
  return readLines(text, notation, numbered).find((entry) => entry.line >= line);
}

function faultsOf(entry: FileLine, { words, notation }: Locale, encoding?: string): string[] {
  if (entry.kind === "error") return [describeProblem(words.quizEngine, entry.problem, encoding)];
  const isTooLong = entry.kind === "question" && formatAnswer(entry.question).length > MAX_ANSWER_CHARACTERS;
  return [...lineWarnings(words.quizEngine, entry, notation), ...isTooLong ? [words.quiz.own.longAnswer] : []];
}
