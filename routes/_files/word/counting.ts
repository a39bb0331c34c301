import { UNREAD_MARK } from "../../../engines/text.ts";

const MAX_IN_LETTERS = 99;
const CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳";
const ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
const ROMAN_ONES = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

const from = (signs: string) => (count: number): string | undefined => signs[count - 1];
/** After z come aa, bb and so on. */
const letters = (count: number): string => String.fromCharCode(97 + (count - 1) % 26).repeat(Math.ceil(count / 26));
const roman = (count: number): string => ROMAN_TENS[Math.floor(count / 10)]! + ROMAN_ONES[count % 10]!;

function chinese(count: number): string {
  const [tens, digit] = [Math.floor(count / 10), from("一二三四五六七八九")];
  return `${tens > 1 ? digit(tens) : ""}${tens > 0 ? "十" : ""}${digit(count % 10) ?? ""}`;
}

const FORMATS = new Map<string, (count: number) => string | undefined>(Object.entries({
  lowerLetter: letters,
  upperLetter: (count: number) => letters(count).toUpperCase(),
  lowerRoman: roman,
  upperRoman: (count: number) => roman(count).toUpperCase(),
  decimalEnclosedCircle: (count: number) => CIRCLED[count - 1] ?? `${count}`,
  decimalEnclosedCircleChinese: (count: number) => CIRCLED[count - 1] ?? `${count}`,
  decimalEnclosedParen: (count: number) => `(${count})`,
  chineseCounting: chinese,
  chineseCountingThousand: chinese,
  taiwaneseCounting: chinese,
  taiwaneseCountingThousand: chinese,
  japaneseCounting: chinese,
  ideographTraditional: from("甲乙丙丁戊己庚辛壬癸"),
  ideographLegalTraditional: from("壹貳參肆伍陸柒捌玖拾"),
  ganada: from("가나다라마바사아자차카타파하"),
  chosung: from("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
}));

/** A list's count in one of Word's formats. One that is not known is marked, so that its line is reported. */
export function formatCount(count: number, format = "decimal"): string {
  if (format === "none") return "";
  const written = FORMATS.get(format);
  if (!written) return /^(?:decimal|ordinal$|custom$)/.test(format) ? `${count}` : UNREAD_MARK;
  return (count >= 1 && count <= MAX_IN_LETTERS ? written(count) : undefined) ?? UNREAD_MARK;
}
