import { numberAnswer } from "../../answers/number.ts";
import { REMAINDER_SIGN } from "../../answers/remainder.ts";
import { readTypedNumber } from "../../answers/typed_number.ts";
import { formatValue } from "../../arithmetic/format.ts";
import { problemAt } from "../../arithmetic/problem.ts";
import type { Notation } from "../../notation.ts";
import { formatAnswer, formatQuestion } from "../../print.ts";
import type { Question } from "../../question.ts";
import { plainCharacters } from "../characters.ts";
import { checkStated, parseQuestion, type ParseResult } from "../parse.ts";
import { plainEnding } from "./cells.ts";
import { inSigns } from "./phrases.ts";
import { pattern } from "./rules.ts";

// What a question's line asks: a sum in signs, a sum in known words, or a question in words with its answer.

/** What introduces a question's answer, as a pattern's source. */
export const ANSWER_WORD = String.raw`(?:\b(?:answer|ans|solution|a(?=:))|válasz|megoldás|答案?|정?답)\.? *[:=]`;
/** Where an answer may follow its question: after such a word, after the sentence's end, or in the next cell. */
const BEFORE_ANSWER = [
  pattern`[\s([]*${ANSWER_WORD} *(?=[^:=]*$|=$)`,
  /(?<=[?.!])(?: *= *| *[\t;]\s*| +\(?|\()(?=\p{Sc}?-?\d[^?=]*$)/u,
  /(?<=\p{L}) *= *(?=\p{Sc}?-?\d[^?=]*$)|\t(?=[<=>]$|\p{Sc}?-?\d[^?=\t+×*÷\-]*$)/u,
];
const NO_ANSWER_YET = /^[□_?()[\]\s.…]*$/;
/** A number, with any currency before it and what it counts after it. */
const COUNTED = /^(\p{Sc})? ?(-?[\d.,'/ ¼-¾]*[\d¼-¾]) ?(?:([\p{L}\p{Sc}%°][^\d]*)|[.)\]]*)$/u;
const WITH_REMAINDER = pattern`^\d+ *${REMAINDER_SIGN} *\d+$`;
const CLOCK_TIME = /(?<![\d.,:])([01]?\d|2[0-4]):([0-5]\d)(?![\d/]|[.,]\d)/g;
const SENTENCE = { words: 3, characters: 4 };

/** Whether it has a few words, or a few characters of a script that needs no spaces. */
export function isSentence(text: string): boolean {
  return (text.match(/\p{L}{2,}|\ba\b/giu)?.length ?? 0) >= SENTENCE.words ||
    (text.match(/[\p{sc=Han}\p{sc=Hangul}]/gu)?.length ?? 0) >= SENTENCE.characters;
}

/**
 * Reads a line without its numbering. `written` is the same text in the sheet's own characters, which a worded
 * question keeps, and `keyed` the answer that the sheet's key gives it.
 */
export function readAsked(text: string, notation: Notation, written = text, keyed?: string): ParseResult {
  const whole = readSum(text, notation);
  if (whole.ok && (whole.stated?.agrees !== false || !/\p{L}/u.test(text))) return withAnswer(whole, keyed, notation);

  const cut = BEFORE_ANSWER.map((before) => before.exec(text)).find(Boolean);
  const end = cut?.index ?? text.length;
  const given = text.slice(end + (cut?.[0].length ?? 0)).replace(/[)\]]$/, "").trim();
  const answer = NO_ANSWER_YET.test(given) ? keyed : given;
  const asked = cut ? readSum(text.slice(0, end), notation) : whole;
  if (asked.ok) return withAnswer(asked, answer, notation);
  if (whole.ok || !isSentence(text.slice(0, end))) return whole;
  const question = answer && worded(written.slice(0, end), answer, notation);
  return question ? { ok: true, question } : { ok: false, problem: problemAt("noAnswerGiven", text, 0) };
}

function readSum(text: string, notation: Notation): ParseResult {
  const clock = text.includes(":") ? findClockTime(text) : undefined;
  if (clock !== undefined && !isSentence(text)) return { ok: false, problem: problemAt("clockTime", text, clock) };
  const direct = parseQuestion(plainEnding(text), notation);
  if (direct.ok && (direct.stated?.agrees !== false || !/\p{L}/u.test(direct.stated.text))) return direct;
  const signs = inSigns(text);
  if (signs === text || clock !== undefined) return direct;
  const rewritten = parseQuestion(plainEnding(signs), notation);
  if (rewritten.ok) return rewritten;
  // Where the words were understood, what is wrong with the sum is the better cause to name.
  const { code } = rewritten.problem;
  return direct.ok || code === "unknownCharacter" ? direct : { ok: false, problem: problemAt(code, text, 0) };
}

/** `20:10` divides, as Hungarian books write it. `3:45` and `10:05` would make poor divisions, and are times. */
function findClockTime(text: string): number | undefined {
  const isTime = ([, hours, minutes]: string[]): boolean =>
    minutes![0] === "0" || Number(hours) === 0 || Number(hours) % Number(minutes) !== 0;
  return text.matchAll(CLOCK_TIME).find(isTime)?.index;
}

function withAnswer(result: ParseResult & { ok: true }, answer: string | undefined, notation: Notation): ParseResult {
  if (!answer || result.stated?.agrees === false) return result;
  // Only its answer may show that a division is one with a remainder.
  const divided = WITH_REMAINDER.test(answer) && parseQuestion(`${formatQuestion(result.question)} ${answer}`);
  if (divided && divided.ok && WITH_REMAINDER.test(formatAnswer(divided.question))) return divided;
  const stated = checkStated(result.question, answer, notation);
  const counted = stated.agrees || result.question.answer.unit ? undefined : COUNTED.exec(answer)?.[2];
  return { ...result, stated: counted ? checkStated(result.question, counted, notation) : stated };
}

function worded(text: string, answer: string, notation: Notation): Question | undefined {
  const [, currency, digits, counted] = COUNTED.exec(plainCharacters(answer)) ?? [];
  const value = digits && readTypedNumber(digits, notation)?.value;
  if (!value) return undefined;
  const words = text.replace(/[\s\p{Cc}]+/gu, " ").replace(/^"|"$| ?=? ?_{2,}$/g, "").trim();
  const written = /[/¼-¾]/.test(digits) ? formatValue(value) : value.toString(digits.length);
  const unit = currency ?? counted?.replace(/[.)\]\s]$/, "");
  return { prompt: { kind: "text", text: words }, answer: numberAnswer(written, unit) };
}
