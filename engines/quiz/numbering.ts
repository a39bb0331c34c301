/** The numbering at the start of a line. */
export interface Label {
  /** Absent for a letter or a bullet. */
  readonly number?: number;
  /** How many characters it takes. */
  readonly length: number;
}

/** How one file numbers its lines. */
export interface Numbering {
  /** The character that ends a number glued to its question, as the point does in `1.38 * 67`, if the file does that. */
  readonly glue?: string;
  /** Whether lines start with `(1)` or `[1]`, so that `(2) -3 + 5` does too. */
  readonly bracketed: boolean;
  /** Present when the file could be read either way: the first such line's index, and the reading that was chosen. */
  readonly doubt?: { readonly index: number; readonly numbered: boolean };
}

/** How well a line reads once its numbering is gone: 0 not at all, 1 well, 2 well and with the right answer. */
export type Judge = (text: string, index: number) => number;

const KNOWN_WORD = String.raw`(?:question|problem|exercise|answer|ex|no|q|#|\p{L}*[题題][目]?|答案|第|문제)`;
const BRACKETED = /^[([]\s*(\d{1,9})\s*[)\]](?:[.:、](?!\d)|、)?\s*/;
/** Labels that can be nothing else. */
const CLEAR_LABELS = [
  /^(\d{1,9})(?: ?\.?\)[.:]?| ?、| ?\.(?!\d)(?: ?feladat[:.]?)?| \.|번[.:]?|[题題][.:、]?| ?[\t;]\s*(?=[\d(□_]|-\d))\s*/,
  new RegExp(String.raw`^${KNOWN_WORD}[ .]{0,2}(\d{1,9})(?: ?[题題번][.:、]?| ?[.:、)]|\s|$)\s*`, "iu"),
  /^\p{L}[\p{L} ]{0,30}(\d{1,9}) ?(?:[:、)]|\.\s)\s*/u,
  /^(?:\(?[a-z]\)|[a-z]\.\s|[①-⒛•][.、]?)\s*/i,
];
/** A number that may instead start the question: `1.5`, `1:2`, `1,5` or `1 1/2`. */
const GLUED = /^(\d{1,9})([.:, ])\s*(?=[\d([{□_¼-¾]|-[\d(])/;
const GLUES = [".", ":", ",", " "];
/** So many numbers, each one above the last, are no accident. */
const CONVINCING_RUN = 5;
/** The widest step in a short file's numbering that still passes for skipping. */
const MAX_SKIP = 5;

export function findLabel(text: string, numbering: Numbering): Label | undefined {
  const match = clearLabel(text, numbering.bracketed) ?? gluedLabel(text, numbering.glue);
  return match ? { number: match[1] === undefined ? undefined : Number(match[1]), length: match[0].length } : undefined;
}

/** Decides, for a whole file, whether `1.38 * 67` is question 1 or starts with a decimal. */
export function decideNumbering(lines: readonly string[], judge: Judge): Numbering {
  const bracketed = lines.some((line) => BRACKETED.test(line) && clearLabel(line, false));
  let doubt: Numbering["doubt"];
  for (const glue of GLUES) {
    const index = lines.findIndex((line) => !clearLabel(line, bracketed) && gluedLabel(line, glue));
    if (index < 0) continue;
    const { numbered, sure } = weigh(lines, glue, bracketed, judge);
    if (!sure) doubt = { index, numbered };
    if (numbered) return { glue, bracketed, doubt };
  }
  return { bracketed, doubt };
}

function clearLabel(text: string, bracketed: boolean): RegExpExecArray | undefined {
  const brackets = BRACKETED.exec(text);
  if (brackets) {
    const next = text[brackets[0].length] ?? "";
    return /[+×*xX÷/%:]/.test(next) || (next === "-" && !bracketed) ? undefined : brackets;
  }
  for (const pattern of CLEAR_LABELS) {
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

function gluedLabel(text: string, glue: string | undefined): RegExpExecArray | undefined {
  const match = glue ? GLUED.exec(text) : null;
  // In "5 -3 + 1" the 5 is an operand, in any file.
  return match && match[2] === glue && !(glue === " " && text[match[0].length] === "-") ? match : undefined;
}

function weigh(
  lines: readonly string[],
  glue: string,
  bracketed: boolean,
  judge: Judge,
): { numbered: boolean; sure: boolean } {
  const numbers: number[] = [];
  const gluedElsewhere = new RegExp(String.raw`\d[${glue}]\d`);
  let unnumbered = 0;
  let evidence = 0; // above zero, the lines read better as numbered
  let usedInNumbers = false;
  for (const [index, line] of lines.entries()) {
    const clear = clearLabel(line, bracketed);
    const match = clear ?? gluedLabel(line, glue);
    if (!match) {
      if (judge(line, index) > 0) unnumbered++;
      continue;
    }
    const rest = line.slice(match[0].length);
    if (match[1] !== undefined) numbers.push(Number(match[1]));
    if (clear) {
      if (clear[0].startsWith(`${clear[1]}${glue}`)) evidence++;
      else unnumbered++;
      continue;
    }
    // No question starts "05", so 1.05 is a decimal.
    evidence += /^0\d/.test(rest) ? -1 : Math.sign(judge(rest, index) - judge(line, index));
    usedInNumbers ||= gluedElsewhere.test(rest.split("=")[0]!);
  }

  const steps = numbers.slice(1).map((number, index) => ({ number, rise: number - numbers[index]! }));
  const consecutive = steps.filter(({ rise }) => rise === 1).length;
  const orderly = steps.filter(({ number, rise }) => rise > 0 || number === 1).length;
  if (unnumbered * 2 > numbers.length) return { numbered: false, sure: consecutive < CONVINCING_RUN };
  if (consecutive >= CONVINCING_RUN && consecutive * 2 >= steps.length) {
    // A table such as 1.5 × 2 = 3, 2.5 × 2 = 5… counts up too, but its answers give it away.
    return { numbered: evidence * 2 > -numbers.length, sure: evidence !== 0 || !usedInNumbers };
  }
  if (evidence < 0 || orderly < steps.length * 0.8) return { numbered: false, sure: true };
  if (evidence > 0) return { numbered: steps.length > 0 || numbers[0] === 1, sure: true };
  if (unnumbered > 0 || numbers.includes(0)) return { numbered: false, sure: true };

  const skips = numbers[0] === 1 && steps.every(({ number, rise }) => (rise > 0 && rise <= MAX_SKIP) || number === 1);
  const counts = numbers.some((number) => number > 1) && steps.length > 0 && (skips || consecutive * 2 > steps.length);
  return { numbered: counts && !usedInNumbers, sure: !counts && (usedInNumbers || numbers[0] !== 1) };
}
