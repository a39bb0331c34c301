// Where in a line of plain characters its question ends and its answer starts.
import { pattern } from "../rules.ts";

/** What introduces a question's answer, as a pattern's source. */
export const ANSWER_WORD = String.raw`(?:\b(?:answer|ans|solution|a(?=:))|válasz|megoldás|答案?|정?답)\.? *[:=]`;
const NUMBER_FIRST = String.raw`\p{Sc}?-?[\d¼-¾]`;
/** "(20 questions)" says how long the sheet is. */
const NOT_A_COUNT = String.raw`(?!\d+ ?(?:questions|sums|problems|feladat|kérdés|[题題道]|문제|문항))`;
/** Before an `=`, these show that it gives one of the story's own numbers. */
const CONDITION = String.raw`\b(?:if|when|where|given|let|with|has|have|whose|ha)\b|若|如果|已知|일 때`;

/** What may stand between the two, and whether an answer in words is believed after it. The first that fits counts. */
const DIVIDERS: [RegExp, mayBeWords: boolean][] = [
  [pattern`(?:(?<=[?.!)_□])[\s([]*|\t\s*)${ANSWER_WORD} *(?=(?:[^:=]|(?<=\d):(?=\d))*$|=$)`, true],
  [pattern`[\s([]*${ANSWER_WORD} *(?=(?:[^:=]|(?<=\d):(?=\d))*$|=$)`, false],
  [/(?:(?<=[?.!]) *= *|(?<=\?) *[\t;]\s*)(?=[^?=\t]+$)/, true],
  [pattern`(?<=[.!]) *[\t;]\s*(?=${NUMBER_FIRST}[^?=]*$)|(?<=[,;、] ?(?:□|_+)(?:[,;、][^=]*)?) *= *`, false],
  // With nothing to introduce it, only a number and its unit is an answer. More would be the story going on.
  [pattern`(?<=\?)(?: +\(?|\()${NOT_A_COUNT}(?=${NUMBER_FIRST}[\d.,'/: ]*[^\s\d.,?=]{0,12}$)`, false],
  [pattern`(?<=\p{L}[.!]) +(?=${NUMBER_FIRST}[\d.,'/]*$)`, false],
  [pattern`(?<=^(?!.*(?:${CONDITION}))[^=]*\p{L}) *= *(?=${NUMBER_FIRST}[\d.,'/: ]*[^\s\d,?=]{0,12}$)`, false],
  [pattern`\t(?=[<=>]$|${NUMBER_FIRST}[^?=\t+×*÷\-]*$)`, false],
];
const NO_ANSWER_YET = /^[□_?()[\]\s.…]*$/;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
/** What a spreadsheet makes of a typed 3/4 or 1/50, as a cell of its own. */
const DATE_CELL =
  pattern`(?<=^|[\t,;=] ?|Answer: )(?:\d\d?-${MONTH}|${MONTH}-\d\d|(?:19|20)\d\d-[01]\d-[0-3]\d)(?= *(?:[\t,;]|$))|(?<=[\t,](?:Answer: )?)(?:\d\d?月\d\d?日|\d\d월 \d\d일|\d\d\.(?:jan|febr|márc|ápr|máj|jún|júl|aug|szept|okt|nov|dec))$`;
const MAY_HAVE_DATE = /\d-[a-z]|[a-z]-\d|\d{4}-\d\d-|[月월]|\d\.[a-zá]/i;

export interface AnswerPlace {
  /** The index after the question. */
  end: number;
  /** The indexes at which the answer starts and stops. They are the same if the line gives none. */
  start: number;
  stop: number;
  mayBeWords: boolean;
}

export function findAnswer(text: string): AnswerPlace {
  for (const [divider, mayBeWords] of DIVIDERS) {
    const found = divider.exec(text);
    if (!found) continue;
    const start = found.index + found[0].length;
    const isBracketed = /[([]/.test(found[0]) && /[)\]]$/.test(text);
    const stop = NO_ANSWER_YET.test(text.slice(start)) ? start : text.length - Number(isBracketed);
    return { end: found.index, start, stop, mayBeWords };
  }
  return { end: text.length, start: text.length, stop: text.length, mayBeWords: false };
}

/** The index of a cell that has become a date, or −1. */
export function findDateCell(text: string): number {
  return MAY_HAVE_DATE.test(text) ? text.search(DATE_CELL) : -1;
}
