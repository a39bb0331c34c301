import { isDateOrId, looksLikeQuestion } from "./heading.ts";
import { pattern } from "../rules.ts";

// The lines of a sheet that are no questions, in plain characters.

const PAGE_NUMBER =
  pattern`^(?:[-[(] *\d{1,3} *[-\])]|\d{1,3}|(?:page|p\.|oldal:?) *\d+(?: *(?:of|\/) *\d+)?|\d+ of \d+|\d+\. oldal|第 *\d+ *[页頁].*|\d+ *(?:쪽|페이지))$`;
const FIELD =
  pattern`^(?:(?:your |pupil'?s? |student )?(?:name|date|class|score|total|marks?|time|teacher|signed|név|dátum|osztály|pontszám|összesen)(?: \p{L}+)? *(?::|_|\.{3}|…|\/|$)|姓名|班[级級]|[学學座][号號]|日期|得分|分[数數] *[:_]|成[绩績]|이름|날짜|점수|[_\d ]*학년[_\d ]*반)`;
const ROOM_TO_WRITE = pattern`^(?:\p{L}+ *:)?[-□_?()[\]\s.…]*(?:\/ *\d+)?$`;
const COLUMN_TITLES =
  pattern`^(?:no\.?|#|number|questions?|sum|[题題序][号號目]|번호|문제|sorszám|feladat|kérdés)[\t,;]`;
const DATE_IN_WORDS = /^20\d\d(?:\. ?\p{L}+\.? \d| ?[年년])/u;
const FULL_DATE = /^(?:20\d\d([-/.]) ?\d\d?\1 ?\d\d?\.?|\d\d?([-/.])\d\d?\2(?:20)\d\d)$/;
const DAY_AND_MONTH = /^[0-3]?\d\/[0-3]?\d$/;
const SHORT_DATE = /^([0-3]?\d)([-/.])([0-3]?\d)\2(\d\d)$/;
const SECTION =
  pattern`^(?:(?:part|section|unit|lesson|week|year|grade|level|set)\b|(?:example|e\.g\.|példa|보기|예시?|例[如题題]?) ?\d* ?[:.)]|[一二三四五六七八九十]+[、.]|\d+\. ?(?:osztály|évfolyam|hét|rész|témakör)(?!\p{L}))`;
export const ASKS = pattern`\?|how (?:many|much)|hány|mennyi|多少|[几幾]|몇|얼마`;
const SUM_AMONG_WORDS = /\d(?: ?[+×*÷=<>^] ?| [-x/] )\p{Sc}?[\d(□_]|[\d)] ?=|= ?\d|[□_] ?[-+×÷=] ?\d/u;

/** What the sheet as a whole says about one of its lines. */
export interface Setting {
  /** Whether a question stands above it. */
  readonly started: boolean;
  /** Whether the sheet numbers its questions, so that a line without a number is hardly one. */
  readonly numbered: boolean;
}

/** Furniture that would pass for a sum: a date, a pupil's id, or a page number such as `1/2`. */
export function isNumericFurniture(text: string, { started, numbered }: Setting): boolean {
  if (!/^\d[-\d/.: T]*$/.test(text)) return false;
  if (isDateOrId(text) && (!started || numbered || FULL_DATE.test(text))) return true;
  if (numbered && /^\d ?\/ ?\d$/.test(text)) return true;
  if (numbered && !started && DAY_AND_MONTH.test(text)) return true;
  const [, first, sign, second, year] = SHORT_DATE.exec(text) ?? [];
  const [day, month] = [Number(first), Number(second)];
  if (!year || Math.min(day, month) < 1 || Math.min(day, month) > 12 || Math.max(day, month) > 31) return false;
  // Unless it is padded with a zero, 30-10-15 works out too well for a date.
  const worksOut = sign === "-" && day >= month + Number(year) && !/\b0/.test(text);
  return sign === "." ? /^\d\d\.\d\d/.test(text) : numbered || !worksOut;
}

/** For a line that is no sum: page numbers, name and score lines, and room to write. */
export function isFurniture(text: string): boolean {
  return [PAGE_NUMBER, ROOM_TO_WRITE, COLUMN_TITLES, DATE_IN_WORDS].some((form) => form.test(text)) ||
    (FIELD.test(text) && !/\d ?[+×*÷] ?\d/.test(text));
}

export function isSectionHeading(text: string): boolean {
  return SECTION.test(text);
}

/** Whether a line without a question number, which could not be read, was meant to be. */
export function seemsToAsk(text: string, { started }: Setting): boolean {
  if (looksLikeQuestion(text, false)) return true;
  if (!/\p{L}/u.test(text)) return started;
  return /\d/.test(text) && (ASKS.test(text) || (started && SUM_AMONG_WORDS.test(text)));
}
