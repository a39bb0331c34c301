/** Each plain character, with the look-alikes that keyboards, input methods and word processors put in its place. */
const LOOK_ALIKES: Record<string, string> = {
  " ": "\u00a0\u2002\u2003\u2007\u2009\u200a\u200b\u200e\u200f\u202f\u2060\u3000\ufeff\f\v\x1a",
  "+": "﹢➕",
  "-": "−–—‐‑‒―﹣➖ーｰㅡ",
  "×": "✕✖⨯╳·∙⋅∗﹡",
  "÷": "➗∶",
  "/": "⁄∕",
  "=": "﹦",
  "'": "’‘′`´ʼ又",
  ".": "。",
  "[": "【〔",
  "]": "】〕",
  '"': "“”",
  "□": "☐▢◻⬜■○◯〇⚪口",
  "≈": "≒",
  "…": "⋯",
  "¥": "￥",
  "£": "￡",
  "₩": "￦",
};

const PLAIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, others]) => [...others].map((other) => [other, plain] as const)),
);

const UNUSUAL = /[^\t -_a-~×÷]/;
const EACH_UNUSUAL = new RegExp(UNUSUAL, "g");

/** How far the full-width forms ！ to ～ lie above their ASCII twins. */
const FULL_WIDTH_OFFSET = 0xfee0;

/** Replaces look-alikes one for one, so that a column in the result is the same column in the original. */
export function plainCharacters(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(EACH_UNUSUAL, (character) => {
    if (character < "！" || character > "～") return PLAIN.get(character) ?? character;
    return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
  });
}

/** The ways to leave room for a number, as a pattern's source: `□`, `___`, `?`, `( )`. */
export const BLANK_PATTERN = String.raw`(?:□|_+|\?|\([\s_?□]*\)|\[[\s_?□]*\])`;

/** Whether it is one of the signs that follow most numbers and are no part of them, which spares trying patterns there. */
export function isPlainSign(character: string | undefined): boolean {
  switch (character) {
    case "+":
    case "-":
    case "*":
    case "×":
    case "÷":
    case ")":
    case "=":
    case undefined:
      return true;
    default:
      return false;
  }
}
