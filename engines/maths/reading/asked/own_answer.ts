// The answer that a sheet gives to a question in words. It is kept whole, or not at all.
import { numberAnswer } from "../../answers/number.ts";
import { REMAINDER_SIGN } from "../../answers/remainder.ts";
import { COMPARISON_SIGNS } from "../../answers/sign.ts";
import type { Answer } from "../../answers/table.ts";
import { timeAnswer } from "../../answers/time.ts";
import { readTypedNumber } from "../../answers/typed_number.ts";
import { formatValue } from "../../arithmetic/format.ts";
import { UNIT_AFTER } from "../../arithmetic/units.ts";
import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import { pattern } from "../rules.ts";
import { readNumberWords } from "./number_words.ts";

const MAX_WORD_CHARACTERS = 40;

/** How an answer in a whole sentence starts and ends. */
const LEAD_IN =
  pattern`^(?:[=＝] *(?=.)|(?:there (?:are|were)|it is|összesen|모두) +(?=\d)|(?:一?共|[还還]剩下?)有?(?=\d))`;
const ENDING = /(?<=\d\p{L}* ?\p{L}*) each\.?$|(?<![ap]\.m)[.。]$|입니다\.?$/iu;
/** An answer that leaves the marking to the teacher. */
const OPEN =
  pattern`\b(?:any|or|var(?:y|ies)|accept|own|see|e\.g|etc|vagy|pl|bármely\p{L}*)\b|略|或|不唯一|또는|생략|[?□_]`;
const WITH_REMAINDER = pattern`^(\d+) *${REMAINDER_SIGN} *(\d+)$`;
const TIME =
  /^([01]?\d|2[0-3])(?::|\.(?=\d\d ?[ap]\.?m)| ?[点點时時시] ?(?=\d+ ?[分분]))([0-5]\d) ?(?:[分분]|([ap]\.?m\.?))?$/i;
const IN_DIGITS = /^(-?)((?:NT)?\p{Sc})? ?(-?[\d.,'/ ¼-¾⅐-⅞]*[\d¼-¾⅐-⅞](?: (?:and|és) \d+\/\d+)?)/u;
/** What a number counts: up to three words, perhaps in brackets. */
const UNIT = /^ ?\(?(?:[\p{L}\p{Sc}%°□][\p{L}\p{M}²³/.'□-]*(?: [\p{L}\p{M}]+){0,2}|[a-z]+[23])\)?$/u;
/** After a number in words. Anything else, as in 三角形 or "hatszög", makes one word of the two. */
const UNIT_AFTER_WORDS = /^(?: [\p{L}']+| ?(?:[个個只隻支本人元米岁歲天张張条條개명원살권]|小[时時]|마리|시간))?$/u;
const ASKS_FOR_WORDS = pattern`in words|spell|betűvel|[汉漢國]字|[读讀]作|읽어|한글로`;
const ASKS_IN_SCALE =
  pattern`(?:how many |hány |多少|[几幾]|몇 ?)(?:hundred|thousand|million|dozen|ezer|millió|[万萬亿億만억])`;
const ASKS_FOR_RATIO = pattern`ratio|arány|比是|之比|비를`;
/** Up to four words; or several numbers, such as `3 m 20 cm`, `2, 3, 5` or `(3, 4)`. */
const WORDS = /^[\p{L}\p{M}'-]+(?:(?:, ?|[ 、])[\p{L}\p{M}'-]+){0,3}$/u;
const NUMBERS = /^\(?\p{Sc}?-?\d[\p{L}\p{Sc}\d .,;、:/'%°-]*\)?$/u;
const BETWEEN_NUMBERS = new RegExp(`^(?:and|és|和|과|와|h|${UNIT_AFTER.source})$`);

/** `question` is its question's text in plain characters. Undefined if no pupil could be marked on it. */
export function readOwnAnswer(given: string, question: string, notation: Notation): Answer | undefined {
  const written = given.replace(/\s+/g, " ").trim().replace(LEAD_IN, "").replace(ENDING, "");
  const text = plainCharacters(written);
  if (OPEN.test(written) || text.length > 2 * MAX_WORD_CHARACTERS) return undefined;
  const sign = COMPARISON_SIGNS.find((each) => each === text);
  if (sign) return { kind: "sign", sign };
  const [, quotient, remainder] = WITH_REMAINDER.exec(text) ?? [];
  if (quotient) return { kind: "remainder", quotient: `${BigInt(quotient)}`, remainder: `${BigInt(remainder!)}` };
  const isWords = text.length <= MAX_WORD_CHARACTERS && (WORDS.test(written) || areNumbers(text));
  return (ASKS_FOR_RATIO.test(question) ? undefined : readTime(text)) ??
    (ASKS_FOR_WORDS.test(question) && isWords ? undefined : readAmount(written, question, notation)) ??
    (isWords ? { kind: "word", text: written } : undefined);
}

/** Other words between two numbers make a sentence, in which nothing says which of them is the answer. */
function areNumbers(text: string): boolean {
  return NUMBERS.test(text) && text.matchAll(/\p{L}+(?=\P{L}*\d)/gu).every(([word]) => BETWEEN_NUMBERS.test(word));
}

function readTime(text: string): Answer | undefined {
  const [, hours, minutes, half] = TIME.exec(text) ?? [];
  if (!hours) return undefined;
  const is24 = Number(hours) > 12 || hours.startsWith("0");
  return { ...timeAnswer(Number(hours), Number(minutes), is24 ? "24-hour" : "face"), ...half && { unit: half } };
}

function readAmount(written: string, question: string, notation: Notation): Answer | undefined {
  const text = plainCharacters(written);
  const [start = "", minus, currency, digits] = IN_DIGITS.exec(text) ?? [];
  const from = digits ? start.length - digits.length : 0;
  // To "How many million?", the "million" of the answer is its unit.
  const inWords = ASKS_IN_SCALE.test(question) && digits ? undefined : readNumberWords(text.slice(from), notation);
  const hasWords = inWords && from + inWords.end > start.length && !minus && text[from] !== "-";
  const end = hasWords ? from + inWords.end : start.length;
  const rest = text.slice(end);
  const isUnit = digits ? UNIT.test(rest) : UNIT_AFTER_WORDS.test(rest);
  // "2 millions" and "5 tens" run on from a number's word, which is then no number.
  if (hasWords && digits && /^[a-zá-ű]/i.test(rest)) {
    return plainAmount(written, start.length, digits, currency, notation);
  }
  if (rest && !isUnit) return undefined;
  if (!hasWords) return digits ? plainAmount(written, end, minus + digits, currency, notation) : undefined;
  const answer = numberAnswer(formatValue(inWords.value), currency ?? unitFrom(written, end));
  return { ...answer, inWords: written.slice(from, end) };
}

function plainAmount(
  written: string,
  end: number,
  digits: string,
  currency: string | undefined,
  notation: Notation,
): Answer | undefined {
  const number = readTypedNumber(digits, notation);
  // With a currency before it, what follows could change the amount, as in "$5k".
  if (!number || (currency && end < written.length)) return undefined;
  return numberAnswer(`${number.value.s < 0n ? "-" : ""}${number.digits}`, currency ?? unitFrom(written, end));
}

function unitFrom(written: string, start: number): string {
  return written.slice(start).replace(/[()（）]/g, "").replace("％", "%").trim();
}
