import { splitLines } from "../../text.ts";
import { isAnswerOfSomeKind, markQuestion } from "../answers/table.ts";
import { MAX_LINE_CHARACTERS } from "../arithmetic/problem.ts";
import type { Notation } from "../notation.ts";
import type { Question } from "../question.ts";
import { plainCharacters } from "./characters.ts";
import { decideNumbering, findLabel } from "./numbering.ts";
import { SAMPLE_LINES } from "./question_file.ts";

/** A pupil's id and a count. */
const MAX_HEADING_NUMBERS = 2;

/** A place on a question sheet. One whose line could not be read keeps its place, without a question. */
export interface Place {
  readonly label?: number;
  readonly question?: Question;
}

export interface WrittenAnswer {
  /** Counted from 1. */
  readonly line: number;
  readonly label?: number;
  readonly text: string;
}

export interface AnswerSheet {
  /** One for each place, in order, where the file has one. */
  readonly answers: (WrittenAnswer | undefined)[];
  /** Answers that belong to no question. */
  readonly strays: WrittenAnswer[];
}

/** The number each place goes by: the file's own if no two are alike, and otherwise its position. */
export function placeNumbers(places: readonly Place[]): number[] {
  return distinctLabels(places) ?? places.map((_, index) => index + 1);
}

/** Pairs a file of answers, one a line, with the questions: by number if each has its own, and otherwise in order. */
export function readAnswerFile(text: string, places: readonly Place[], notation: Notation): AnswerSheet {
  const written = readWritten(text, places, notation);
  const labels = distinctLabels(written);
  if (!labels) return { answers: places.map((_, index) => written[index]), strays: written.slice(places.length) };
  const numbers = placeNumbers(places);
  const asked = new Set(numbers);
  const strays = written.filter((answer) => !asked.has(answer.label!));
  // Answers counted 1, 2, 3 still fit questions that are numbered 11, 12, 13.
  if (strays.length > 0 && written.length === places.length && labels.every((label, index) => label === index + 1)) {
    return { answers: written, strays: [] };
  }
  const byLabel = new Map(written.map((answer) => [answer.label, answer]));
  return { answers: numbers.map((number) => byLabel.get(number)), strays };
}

function readWritten(text: string, places: readonly Place[], notation: Notation): WrittenAnswer[] {
  const rows = splitLines(text).map((row, index) => ({
    line: index + 1,
    text: plainCharacters(row.slice(0, MAX_LINE_CHARACTERS + 1)).replaceAll('"', "").trim(),
  }));
  const filled = rows.filter((row) => row.text !== "");
  const sample = filled.filter((row) => /^[\d([]/.test(row.text)).slice(0, SAMPLE_LINES).map((row) => row.text);
  const numbering = decideNumbering(sample, (body, index) => {
    if (isRight(afterEquals(body), places[index] ?? {}, notation)) return 2;
    return isAnswerOfSomeKind(afterEquals(body), notation) ? 1 : 0;
  });
  const all = rows.map(({ line, text }) => {
    const { number: label, length = 0 } = findLabel(text, numbering) ?? {};
    const marked = label !== undefined || (text.includes("=") && text !== "=");
    return { line, label, text: afterEquals(text.slice(length)), marked, empty: text === "" };
  });

  // Where most answers have a number or an equals sign, what stands above the first of those is a heading.
  if (all.filter((row) => row.marked).length * 2 > filled.length) {
    return all.slice(all.findIndex((row) => row.marked)).filter((row) => !row.empty);
  }
  const first = all.findIndex((row) =>
    isAnswerOfSomeKind(row.text, notation) || isRight(row.text, places[0] ?? {}, notation)
  );
  // Words at the top are a heading, unless the file has exactly one line for each question.
  const isOneEach = filled.length === places.length && filled.at(-1)?.line === places.length;
  const heading = isOneEach ? -1 : all.slice(0, Math.max(first, 0)).findLastIndex((row) => !row.empty);
  const start = heading < 0 ? 0 : first;
  const body = all.slice(start, all.findLastIndex((row) => !row.empty) + 1);
  const answered = body.filter((row) => !row.empty);
  // An empty line is an unanswered question, unless there are answers enough without it.
  return answered.length >= places.length ? withoutIdAndCount(answered, places, notation) : body;
}

/** An id or a count above bare answers looks like one. It is taken for a heading if more are right without it, and over a quarter. */
function withoutIdAndCount(written: WrittenAnswer[], places: readonly Place[], notation: Notation): WrittenAnswer[] {
  const surplus = written.length - places.length;
  if (surplus === 0 || surplus > MAX_HEADING_NUMBERS) return written;
  const countRight = (skipped: number): number =>
    places.filter((place, index) => isRight(written[index + skipped]!.text, place, notation)).length;
  return countRight(surplus) > Math.max(countRight(0), places.length / 4) ? written.slice(surplus) : written;
}

function isRight(text: string, { question }: Place, notation: Notation): boolean {
  return question !== undefined && markQuestion(question, text, notation).verdict === "right";
}

function afterEquals(text: string): string {
  if (/(?:^|= ?)=$/.test(text)) return "="; // the answer to a comparison
  return text.slice(text.lastIndexOf("=") + 1).replaceAll("_", " ").trim();
}

function distinctLabels(items: readonly { readonly label?: number }[]): number[] | undefined {
  const labels = items.flatMap(({ label }) => label ?? []);
  return new Set(labels).size === items.length ? labels : undefined;
}
