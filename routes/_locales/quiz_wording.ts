import {
  type FileLine,
  formatAnswer,
  type Notation,
  type OptionProblem,
  type Problem,
  type TooFew,
  type Widening,
} from "../../engines/maths/mod.ts";
import type { quizEngine } from "./en/quiz_engine.ts";

export type QuizEngineWords = typeof quizEngine;

/** Quoted text is cut to this many characters. */
const QUOTE_CHARACTERS = 60;

export function describeOptionProblem(words: QuizEngineWords, problem: OptionProblem): string {
  return problem.code === "outOfRange" ? words.outOfRange(problem.least, problem.most) : words.options[problem.code];
}

/** `flags` names, for the command, the flag behind each way to widen, and leaves out the ways that have none. */
export function describeTooFew(
  words: QuizEngineWords,
  { available, widen }: TooFew,
  flags?: Partial<Record<Widening, string>>,
): string {
  const ways = flags
    ? widen.filter((way) => flags[way]).map((way) => `${words.widen[way]} (${flags[way]})`)
    : widen.map((way) => words.widen[way]);
  return words.tooFew(available, available > 0 || ways.length === 0 ? [...ways, words.widen.count] : ways);
}

/** The cause and its column. The caller names the line. `encoding` is the one that was guessed for the file. */
export function describeProblem(words: QuizEngineWords, { code, column, found }: Problem, encoding?: string): string {
  const cause = code === "unknownCharacter" ? words.unknownCharacter(quotable(found)) : words.problems[code];
  const mayBeMisread = encoding && code !== "damagedText" && /\P{ASCII}/u.test(found);
  return words.atColumn(column, cause) + (mayBeMisread ? ` ${words.mayBeEncoding(encoding)}` : "");
}

/** What its author should know about a line that was read as a question. */
export function lineWarnings(words: QuizEngineWords, line: FileLine, notation?: Notation): string[] {
  if (line.kind !== "question") return [];
  const warnings = line.guess ? [words.guesses[line.guess]] : [];
  if (line.stated && !line.stated.agrees) {
    warnings.push(words.disagrees(quotable(line.stated.text), formatAnswer(line.question, notation)));
  }
  return warnings;
}

/** A file's text made fit to quote: short, and with no control character for a terminal to obey. */
export function quotable(text: string): string {
  const short = text.trim().replaceAll("\t", " ");
  const cut = short.length > QUOTE_CHARACTERS ? `${short.slice(0, QUOTE_CHARACTERS)}…` : short;
  return cut.replace(/\p{C}/gu, (unseen) => `U+${unseen.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`);
}
