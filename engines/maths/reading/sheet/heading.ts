const RULE = /^([-*=_~#+.─━═])(?: ?\1){2,}$/;
const DECORATION = /([-*=_~#+])\1+/g;
const YEAR = String.raw`20[1-9]\d`;
const DAY_OR_MONTH = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const DATE = new RegExp(
  String
    .raw`^(?:${YEAR}([-/.]) ?${DAY_OR_MONTH}\1 ?${DAY_OR_MONTH}\.?|${DAY_OR_MONTH}([-/.])${DAY_OR_MONTH}\2(?:${YEAR}))` +
    String.raw`(?:[ T]\d\d?:\d\d(?::\d\d)?)?$`,
);
const SCHOOL_YEAR = new RegExp(String.raw`^(${YEAR})[-/](${YEAR})$`);
/** Groups of digits, one of them padded with zeros as no question's number is. */
const PADDED_ID = /^(?=.*\b0\d)(?=.*\d{3})\d+(?:[-/]\d+)+$/;
const OPERAND_AND_SIGN = /[\d)□]\s*[-+×*xX÷/%^]/;
/** What an operator may become in the wrong encoding. */
const STRANGE_SIGN = /\d ?[^\d\s.,:()_-] ?\d/;

/** A row of asterisks or dashes, which can be no question wherever it stands. */
export function isRule(text: string): boolean {
  return RULE.test(text) && !text.startsWith("+ ");
}

/** `2026-03-15`, `2025-2026` and `2026-0042` would read as subtractions. */
export function isDateOrId(text: string): boolean {
  const years = SCHOOL_YEAR.exec(text);
  return years ? Number(years[2]) - Number(years[1]) === 1 : DATE.test(text) || PADDED_ID.test(text);
}

/** Whether an unreadable line above the first question is a broken question, and not a title, an id or a count. */
export function looksLikeQuestion(body: string, numbered: boolean): boolean {
  const text = body.replace(
    DECORATION,
    (run, _, index) => index === 0 || index + run.length === body.length ? "" : run,
  );
  if (!/\d/.test(text)) return false;
  const hasWords = /\p{L}/u.test(text.replace(/x/gi, ""));
  if (!hasWords) return numbered || text.includes("=") || OPERAND_AND_SIGN.test(text) || STRANGE_SIGN.test(text);
  const asked = text.split("=")[0]!;
  return OPERAND_AND_SIGN.test(asked) && (text.includes("=") || /^[\d(]/.test(text) && /\d\s*[+×*÷]\s*\w/.test(text));
}
