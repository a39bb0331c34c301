// What a question's line asks: a sum in signs, a sum in known words, or a question in words with its answer.
import { REMAINDER_SIGN } from "../../answers/remainder.ts";
import { problemAt, type ProblemCode } from "../../arithmetic/problem.ts";
import type { Notation } from "../../notation.ts";
import { formatAnswer, formatQuestion } from "../../print.ts";
import { isUnchecked, type Question } from "../../question.ts";
import { plainCharacters } from "../characters.ts";
import { checkStated, parseQuestion, type ParseResult } from "../parse.ts";
import { pattern } from "../rules.ts";
import { plainEnding } from "../sheet/cells.ts";
import { findAnswer, findDateCell } from "./answer_place.ts";
import { readOwnAnswer } from "./own_answer.ts";
import { inSigns } from "./phrases.ts";
import { askSequence } from "./sequences.ts";
import { askOwnTask, readUnder, type Task } from "./tasks.ts";

const WITH_REMAINDER = pattern`^\d+ *${REMAINDER_SIGN} *\d+$`;
const CLOCK_TIME = /(?<![\d.,:])([01]?\d|2[0-4]):([0-5]\d)(?![\d/]|[.,]\d)/g;
const MARKS_OR_ANSWER = /^ *\(\d\d?\)$/;
const MOST_MARKS = 5;
const SENTENCE = { words: 3, characters: 4 };

/** What the rest of the sheet says about a line. */
export interface Context {
  /** The same text in the sheet's own characters, which a worded question keeps. */
  readonly written?: string;
  /** The answer that the sheet's key gives it. */
  readonly keyed?: string;
  /** What the instruction above it says to do. */
  readonly task?: Task;
}

/** Whether it has a few words, or a few characters of a script that needs no spaces. */
export function isSentence(text: string): boolean {
  return (text.match(/\p{L}{2,}|\ba\b/giu)?.length ?? 0) >= SENTENCE.words ||
    (text.match(/[\p{sc=Han}\p{sc=Hangul}]/gu)?.length ?? 0) >= SENTENCE.characters;
}

/** Reads a line in plain characters, without its numbering. */
export function readAsked(
  text: string,
  notation: Notation,
  { written = text, keyed, task }: Context = {},
): ParseResult {
  const date = findDateCell(text);
  if (date >= 0 || (keyed && findDateCell(keyed) >= 0)) return failure("dateCell", text, Math.max(date, 0));
  const whole = (task && readUnder(task, text, notation)) || readSum(text, notation);
  if (whole.ok && (whole.stated?.agrees !== false || !/\p{L}/u.test(text))) return withAnswer(whole, keyed, notation);
  if (whole.ok && countsSame(whole.question, whole.stated!.text, notation)) {
    return withAnswer({ ...whole, stated: { ...whole.stated!, agrees: true } }, keyed, notation);
  }
  if (!whole.ok && whole.problem.code === "notAsInstructed") return whole;

  const { end, start, stop, mayBeWords } = findAnswer(text);
  // "(2)" after a question may be its marks.
  const mayBeMarks = MARKS_OR_ANSWER.test(text.slice(end));
  const given = mayBeMarks && keyed ? "" : written.slice(start, stop).trim();
  const answer = given || keyed;
  const asked = end < text.length ? readSum(text.slice(0, end), notation) : whole;
  if (asked.ok) return withAnswer(asked, answer, notation);
  if (whole.ok) return whole;
  const [question, words] = [text.slice(0, end).trim(), tidied(written.slice(0, end))];
  const worked = askSequence(question, notation) ?? askOwnTask(question, words, notation);
  if (worked) return withAnswer({ ok: true, question: worked }, answer, notation);

  const isList = /\d[,;、].*[,;、]/.test(question) && /[□_?]/.test(question);
  if (!isList && !isSentence(question)) return whole;
  if (!answer) return failure("noAnswerGiven", text, 0);
  const own = readOwnAnswer(answer, question, notation);
  if (mayBeMarks && given && Number(text.slice(start, stop)) <= MOST_MARKS) {
    return failure("unclearAnswer", text, start);
  }
  if (!own) return failure(mayBeWords || !given ? "unclearAnswer" : "noAnswerGiven", text, given ? start : 0);
  if (own.kind === "word" && given && !mayBeWords) return failure("noAnswerGiven", text, 0);
  const inWords: Question = { prompt: { kind: "text", text: words }, answer: own };
  return withAnswer({ ok: true, question: inWords }, given && keyed, notation);
}

/** Checks a key that a teacher gives later, as a sheet's own is. Undefined if the question cannot be worked out. */
export function checkKey(
  question: Question,
  key: string,
  notation: Notation,
): { question: Question; agrees: boolean } | undefined {
  const { prompt } = question;
  // A sum whose key was overruled is stored as text.
  const read = prompt.kind === "text" && isUnchecked(question)
    ? readAsked(plainCharacters(prompt.text), notation, { keyed: key })
    : withAnswer({ ok: true, question }, key, notation);
  if (!read.ok || isUnchecked(read.question)) return undefined;
  return { question: { ...question, ...read.question }, agrees: read.stated?.agrees !== false };
}

function failure(code: ProblemCode, text: string, index: number): ParseResult {
  return { ok: false, problem: problemAt(code, text, index) };
}

function tidied(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim().replace(/^"|"$|(?<![,;、] ?_*) ?=? ?_{2,}$/g, "").trim();
}

function readSum(text: string, notation: Notation): ParseResult {
  const clock = text.includes(":") ? findClockTime(text) : undefined;
  if (clock !== undefined && !isSentence(text)) return failure("clockTime", text, clock);
  const direct = parseQuestion(plainEnding(text), notation);
  if (direct.ok && (direct.stated?.agrees !== false || !/\p{L}/u.test(direct.stated.text))) return direct;
  const signs = inSigns(text);
  if (signs === text || clock !== undefined) return direct;
  const rewritten = parseQuestion(plainEnding(signs), notation);
  if (rewritten.ok) return rewritten;
  // Where the words were understood, what is wrong with the sum is the better cause to name.
  const { code } = rewritten.problem;
  return direct.ok || code === "unknownCharacter" ? direct : failure(code, text, 0);
}

/** `20:10` divides, as Hungarian books write it. `3:45` and `10:05` would make poor divisions, and are times. */
function findClockTime(text: string): number | undefined {
  const isTime = ([, hours, minutes]: string[]): boolean =>
    minutes![0] === "0" || Number(hours) === 0 || Number(hours) % Number(minutes) !== 0;
  return text.matchAll(CLOCK_TIME).find(isTime)?.index;
}

function withAnswer(result: ParseResult & { ok: true }, given: string | undefined, notation: Notation): ParseResult {
  if (!given || result.stated?.agrees === false) return result;
  const answer = plainCharacters(given);
  // Only its answer may show that a division is one with a remainder.
  const divided = WITH_REMAINDER.test(answer) && parseQuestion(`${formatQuestion(result.question)} ${answer}`);
  if (divided && divided.ok && WITH_REMAINDER.test(formatAnswer(divided.question))) return divided;
  const stated = checkStated(result.question, answer, notation);
  return {
    ...result,
    stated: stated.agrees ? stated : { ...stated, agrees: countsSame(result.question, answer, notation) },
  };
}

/** "24 eggs" and "twenty-four" answer 6 × 4. */
function countsSame(question: Question, answer: string, notation: Notation): boolean {
  const own = question.answer.unit ? undefined : readOwnAnswer(answer, "", notation);
  return own?.kind === "number" && checkStated(question, own.value, { decimalComma: false }).agrees;
}
