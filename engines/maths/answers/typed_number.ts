import type { Fraction } from "fraction.js";
import { exactValue } from "../arithmetic/expression.ts";
import { MAX_LINE_CHARACTERS, Refusal } from "../arithmetic/problem.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import { plainCharacters } from "../reading/characters.ts";
import { scanNumber } from "../reading/number.ts";

export interface TypedNumber {
  readonly value: Fraction;
  /** Its digits as a question would hold them, without a sign. */
  readonly digits: string;
  /** It is a fraction that could be written more simply, such as `2/4`, `6/1` or `1'5/4`. */
  readonly unreduced: boolean;
}

/** The zeros of the Arabic-Indic, Persian and Devanagari digits, each followed by its nine others. */
const OTHER_ZEROS = [0x660, 0x6f0, 0x966];
/** Ways to type a number, each with the way that `scanNumber` knows. */
const TYPINGS: [RegExp, string][] = [
  [/\s+/g, " "],
  [/٫/, "."],
  [/ ?([/.,]) ?/g, "$1"],
  [/^ | $/g, ""],
  [/(?<=\d)[.,/]$/, ""],
  [/(?<=\d) ?(?:-|and|és|egész|과|와) ?(?=\d+\/\d)/i, " "],
  // A fraction's parts are whole, so in any language a comma in them groups thousands.
  [/(?<=\/\d{1,3}(?:[, ]\d{3})*)[, ](?=\d{3}(?!\d))|(?<=\d),(?=\d{3}(?:,\d{3})*\/)/g, ""],
  // Nor can it group them in 0,375 or 2,5.
  [/(?<=^[^\d,]*0),(?=\d+$)|(?<=^[^,]*),(?!\d{3}$)(?=\d+$)/, "."],
];

function plainNumber(typed: string): string {
  const text = plainCharacters(typed).replace(/[٠-٩۰-۹०-९]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return `${code - OTHER_ZEROS.findLast((zero) => zero <= code)!}`;
  });
  return TYPINGS.reduce((plain, [typing, known]) => plain.replace(typing, known), text);
}

/** Reads one number as a person types it: `+07`, `２`, `2 3/8`, `1-1/2`, `19 / 8`, `2.375`, `0,5`, `1,000`. */
export function readTypedNumber(typed: string, notation: Notation = POINT_NOTATION): TypedNumber | undefined {
  if (typed.length > MAX_LINE_CHARACTERS) return undefined;
  const text = /^\d+$/.test(typed) ? typed : plainNumber(typed);
  const sign = /^=? ?[+-]? ?/.exec(text)![0];
  try {
    const number = scanNumber(text, sign.length, notation, true);
    if (number?.end !== text.length) return undefined;
    const digits = number.literal.text;
    const value = exactValue(digits);
    return { value: sign.includes("-") ? value.neg() : value, digits, unreduced: isUnreduced(digits, value) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isUnreduced(digits: string, value: Fraction): boolean {
  const [denominator, numerator, whole] = digits.split(/['/]/).reverse();
  if (numerator === undefined) return false;
  const below = BigInt(denominator!);
  return below === 1n || below !== value.d || (whole !== undefined && BigInt(numerator) >= below);
}
