import { type Clues, weighClues, weighDashes } from "./numbering_clues.ts";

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
  /** Whether the lines are a list, so that the dash of `- 3 + 5` is no minus. */
  readonly dashed: boolean;
  /** Present when the file could be read either way: the first such line's index, and the reading that was chosen. */
  readonly doubt?: { readonly index: number; readonly numbered: boolean };
}

/** How well a line reads once its numbering is gone: 0 not at all, 1 well, 2 well and with the right answer. */
export type Judge = (text: string, index: number) => number;

const KNOWN_WORD = String.raw`(?:question|problem|exercise|answer|ex|no|q|#|\p{L}*[题題][目]?|答案|第|문제)`;
const BRACKETED = /^[([]\s*(\d{1,9})\s*[)\]](?:[.、]|:(?!\d))?\s*/;
/** Labels that can be nothing else. */
const CLEAR_LABELS = [
  // Of several levels: 1a), 1. (a), 2.1) and 1.b.ii)
  /^(\d{1,3})(?:[.)]? ?\(?[a-z]\)|[a-z]\.(?= )|(?:\.(?:\d{1,2}|[a-z]{1,4}))+[.)](?= +[^+×*x÷=\/-]))\s*/,
  /^(\d{1,9})(?: ?\.?\)[.:]?| ?、(?!\d+、)| ?\.(?!\d)(?: ?feladat[:.]?)?| \.|번[.:]?|[题題][.:、]?| ?[\t;]\s*(?=[\d(□_]|-\d))\s*/,
  new RegExp(String.raw`^${KNOWN_WORD}[ .]{0,2}(\d{1,9})(?: ?[题題번][.:、]?| ?[.:、)]|\s|$)\s*`, "iu"),
  /^\p{L}[\p{L} ]{0,30}(\d{1,9}) ?(?:[:、)]|\.\s)\s*/u,
  /^(\d{1,9}) - (?=\p{L}{2})/u,
  /^(?:\(?(?:[a-z가나다라마바사]|[ivx]{2,4})\)|(?:[a-z가나다라마바사]|[ivx]{2,4})\.\s|\* (?=[\d(])|[①-⒛•][.、]?)\s*/i,
];
/** A number that may instead start the question: `1.5`, `1:2`, `1,5` or `1 1/2`. */
const GLUED = /^(\d{1,9})([.:, ])\s*(?=[\d([{□_¼-¾]|-[\d(])/;
const DASHED_NUMBER = /^(\d{1,9}) ?(-) ?(?=[\d([{□_¼-¾])/;
const GLUES = [".", ":", ",", " ", "-"];
const DASH = /^- +/;

export function findLabel(text: string, numbering: Numbering): Label | undefined {
  const match = clearLabel(text, numbering) ?? gluedLabel(text, numbering.glue);
  return match ? { number: match[1] === undefined ? undefined : Number(match[1]), length: match[0].length } : undefined;
}

/** Decides, for a whole file, whether `1.38 * 67` is question 1 or starts with a decimal. `told` settles a doubt. */
export function decideNumbering(lines: readonly string[], judge: Judge, told?: boolean): Numbering {
  const dashed = lines.filter((line) => DASH.test(line)).length;
  const clear: Numbering = {
    bracketed: isBracketNumbered(lines),
    dashed: dashed > 1 && lines.every((line, index) => DASH.test(line) || judge(line, index) === 0),
  };
  let doubt: Numbering["doubt"];
  for (const glue of GLUES) {
    const index = lines.findIndex((line, index) => {
      const label = !clearLabel(line, clear) && gluedLabel(line, glue);
      return label && (judge(line, index) > 0 || judge(line.slice(label[0].length), index) > 0);
    });
    if (index < 0) continue;
    const clues = gatherClues(lines, glue, clear, judge);
    const { numbered: likely, sure } = glue === "-"
      ? weighDashes(clues)
      : weighClues(clues, glue === "." || glue === ":");
    const numbered = sure ? likely : told ?? likely;
    if (!sure) doubt = { index, numbered };
    if (numbered) return { ...clear, glue, doubt: sure ? undefined : doubt };
  }
  return { ...clear, doubt };
}

/** One line such as `(1) 3 + 5` settles it. Where every question starts with a minus, a rising count does. */
function isBracketNumbered(lines: readonly string[]): boolean {
  const bracketed = lines.filter((line) => BRACKETED.test(line));
  if (bracketed.some((line) => clearLabel(line, { bracketed: false, dashed: false }))) return true;
  const numbers = bracketed.map((line) => Number(BRACKETED.exec(line)![1]));
  const rises = numbers.every((number, index) => index === 0 || number > numbers[index - 1]!);
  return rises && numbers.length * 2 >= lines.length && (numbers[0] === 1 || numbers.length > 2);
}

function clearLabel(text: string, { bracketed, dashed }: Numbering): RegExpExecArray | undefined {
  if (dashed && DASH.test(text)) return DASH.exec(text)!;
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
  const match = glue ? (glue === "-" ? DASHED_NUMBER : GLUED).exec(text) : null;
  // In "5 -3 + 1" the 5 is an operand, in any file.
  return match && match[2] === glue && !(glue === " " && text[match[0].length] === "-") ? match : undefined;
}

/** What a file's lines say about one kind of glued number. */
function gatherClues(lines: readonly string[], glue: string, clear: Numbering, judge: Judge): Clues {
  const bodies: string[] = [];
  const clues: Clues = { numbers: [], unnumbered: 0, evidence: 0, usedInNumbers: false, bodies };
  const gluedElsewhere = new RegExp(String.raw`\d[${glue}]\d`);
  for (const [index, line] of lines.entries()) {
    const label = clearLabel(line, clear);
    const match = label ?? gluedLabel(line, glue);
    if (match?.[1] !== undefined) clues.numbers.push(Number(match[1]));
    if (label?.[0].replace(" -", "-").startsWith(`${label[1]}${glue}`)) clues.evidence++;
    else if (label || !match) clues.unnumbered += label || judge(line, index) > 0 ? 1 : 0;
    else {
      const rest = line.slice(match[0].length);
      // No question starts "05", so 1.05 is a decimal.
      clues.evidence += /^0\d/.test(rest) ? -1 : Math.sign(judge(rest, index) - judge(line, index));
      bodies.push(rest);
      if (gluedElsewhere.test(rest.split("=")[0]!)) clues.alike = (clues.alike ?? 0) + 1;
      clues.usedInNumbers ||= clues.alike !== undefined;
    }
  }
  return clues;
}
