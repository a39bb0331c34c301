// A teacher's answer may be a bare 24, where a child writes "24 eggs".
import { unitOfMeasure, withoutUnit } from "../arithmetic/units.ts";
import { plainCharacters } from "../reading/characters.ts";
import { readNumberWords } from "../reading/asked/number_words.ts";
import { POINT_NOTATION } from "../notation.ts";

const WITH_WORDS = /^-?(\p{Sc})?[\d.,'/ ]*\d ?([\p{L}%°][\p{L} ]*)?\.?$/u;
const ASKS_FOR = /(?:how many(?: more| fewer)? |hány |多少|[几幾]|몇 ?|, in )(\p{L}+)/gu;
const WORD = /[\p{Sc}%°]|\p{L}+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}]/u;
const MAX_ENDING = 3;

/** What was typed, less a word for what the question counts. Any other word stays, and so is not read. */
export function withoutCounted(typed: string, question: string): string {
  const [, currency, after] = WITH_WORDS.exec(typed.toLowerCase()) ?? [];
  const unit = currency ?? after?.trim();
  if (!unit) return typed;
  const text = plainCharacters(question).toLowerCase();
  const words = text.match(WORD) ?? [];
  const asked = Array.from(text.matchAll(ASKS_FOR), ([, word]) => word!);
  const measures = new Set(words.flatMap((word) => unitOfMeasure(word) ?? []));
  const fits = (word: string): boolean => {
    const measure = unitOfMeasure(word);
    if (
      asked.some((each) => measure ? unitOfMeasure(each) === measure || startsAs(each, word) : startsAs(each, word))
    ) {
      return true;
    }
    // "3 cm" is no answer to how many metres, nor is "3 hundred" 3.
    if (measure) return measures.size === 1 && measures.has(measure);
    const isNumber = readNumberWords(word, POINT_NOTATION)?.end === word.length;
    return !isNumber && (UNSPACED.test(word) ? text.includes(word) : words.some((each) => startsAs(each, word)));
  };
  return unit.split(" ").every(fits) ? withoutUnit(typed, unit) : typed;
}

/** "Egg" and "eggs", "tojás" and "tojást", or a measure word and the clause that it starts. */
function startsAs(written: string, typed: string): boolean {
  if (UNSPACED.test(typed)) return written.startsWith(typed);
  const [short, long] = written.length < typed.length ? [written, typed] : [typed, written];
  return short === long || (short.length > 2 && long.startsWith(short) && long.length - short.length <= MAX_ENDING);
}
