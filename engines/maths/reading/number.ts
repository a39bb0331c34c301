import { type Literal, literal } from "../arithmetic/expression.ts";
import { Refusal } from "../arithmetic/problem.ts";
import type { Notation } from "../notation.ts";
import { isPlainSign } from "./characters.ts";

/** A number found in a text. */
export interface ScannedNumber {
  readonly literal: Literal;
  /** The index after its last character. */
  readonly end: number;
}

const SPACE_GROUPED = String.raw`[1-9]\d{0,2}(?: \d{3})+(?![\d/])`;
const COMMA_GROUPED = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)`;
const DIGITS = /\d+/y;
const WHOLE = new RegExp(String.raw`${COMMA_GROUPED}|${SPACE_GROUPED}|\d*`, "y");
const WHOLE_BEFORE_DECIMAL_COMMA = new RegExp(String.raw`${SPACE_GROUPED}|\d*`, "y");
const MIXED_PART = / *' *(\d+) *\/ *(\d+)| +(\d+)\/(\d+)/y;
const ONE_CHARACTER_FRACTION = /[ ']?([¼-¾⅐-⅞])/y;
const DENOMINATOR = /\/(\d+)(?![\d']|[.,]\d| +\d+\/\d| ?[¼-¾⅐-⅞])/y;
/** What may follow a run of digits as a further part of the same number. */
const CONTINUATION = /[\d.,'/¼-¾⅐-⅞]| +[\d'¼-¾⅐-⅞]/y;
const MAX_QUICK_DIGITS = 9;
const CODE_OF_ZERO = "0".charCodeAt(0);

/**
 * Reads the unsigned number that starts at `start` in a text of plain characters, if one does.
 * `a/b` is taken as one number only if `takeSlash` says so.
 */
export function scanNumber(
  text: string,
  start: number,
  notation: Notation,
  takeSlash: boolean,
): ScannedNumber | undefined {
  const small = scanSmallWhole(text, start);
  if (small) return small;

  const written = matchAt(notation.decimalComma ? WHOLE_BEFORE_DECIMAL_COMMA : WHOLE, text, start)![0];
  const whole = written.replace(/[, ]/g, "");
  const end = start + written.length;

  const hasMark = text[end] === "." || (text[end] === "," && notation.decimalComma);
  const decimals = hasMark ? matchAt(DIGITS, text, end + 1)?.[0] : undefined;
  if (decimals) return { literal: literal(`${whole || 0}.${decimals}`), end: end + 1 + decimals.length };

  const single = matchAt(ONE_CHARACTER_FRACTION, text, end);
  if (single) {
    const [numerator, denominator] = single[1]!.normalize("NFKD").split("⁄");
    return scannedFraction(whole, numerator!, denominator!, end + single[0].length);
  }
  if (!whole) return undefined;

  const mixed = matchAt(MIXED_PART, text, end);
  if (mixed) return scannedFraction(whole, (mixed[1] ?? mixed[3])!, (mixed[2] ?? mixed[4])!, end + mixed[0].length);
  const below = takeSlash ? matchAt(DENOMINATOR, text, end) : null;
  if (below) return scannedFraction("", whole, below[1]!, end + below[0].length);
  return { literal: literal(BigInt(whole)), end };
}

/** The quick way, for the commonest case: a few digits, with nothing after them that could belong to them. */
function scanSmallWhole(text: string, start: number): ScannedNumber | undefined {
  let whole = 0;
  let end = start;
  for (; end < text.length && end < start + MAX_QUICK_DIGITS; end++) {
    const digit = text.charCodeAt(end) - CODE_OF_ZERO;
    if (digit < 0 || digit > 9) break;
    whole = whole * 10 + digit;
  }
  return end === start || continues(text, end) ? undefined : { literal: literal(whole), end };
}

function continues(text: string, end: number): boolean {
  const next = end < text.length && text[end] === " " ? end + 1 : end;
  if (next >= text.length || isPlainSign(text[next]) || (next > end && text[next] === "/")) return false;
  CONTINUATION.lastIndex = end;
  return CONTINUATION.test(text);
}

function scannedFraction(whole: string, numerator: string, denominator: string, end: number): ScannedNumber {
  if (BigInt(denominator) === 0n) throw new Refusal("divisionByZero", end - 1);
  return { literal: literal(`${whole && `${whole}'`}${numerator}/${denominator}`), end };
}

export function matchAt(stickyPattern: RegExp, text: string, index: number): RegExpExecArray | null {
  stickyPattern.lastIndex = index;
  return stickyPattern.exec(text);
}
