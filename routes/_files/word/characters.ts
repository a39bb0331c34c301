// What a run's font and position make of its characters.
import { UNREAD_MARK } from "../../../engines/text.ts";

/** Fonts that draw other signs than their codes say, with those that a sum may use. */
const SYMBOL_FONTS: Record<string, Record<number, string>> = {
  Symbol: { 0xb4: "×", 0xb8: "÷", 0xd7: "·", 0xbb: "≈", 0xb0: "°", 0xa4: "/", 0xb7: "•", 0xbc: "…", 0x7f: "□" },
  Wingdings: { 0x20: " ", 0x6f: "□", 0x70: "□", 0x71: "□", 0x72: "□", 0xa8: "□", 0x6d: "○", 0xa1: "○", 0x9f: "•" },
};
/** The Symbol font has these where other fonts do. */
const SAME_IN_SYMBOL = /[ !#%&(-?[\]_{-}]/;
/** Word files a symbol font's characters this far up, in Unicode's private area. */
const PRIVATE_OFFSET = 0xf000;

export function isSymbolFont(font: string | undefined): font is string {
  return /^(?:Symbol$|Wingdings|Webdings|MT Extra)/.test(font ?? "");
}

export function symbolOf(code: number, font = ""): string {
  const place = code >= PRIVATE_OFFSET ? code - PRIVATE_OFFSET : code;
  const character = String.fromCharCode(place);
  if (!isSymbolFont(font)) return code > 0x1f && code < PRIVATE_OFFSET ? character : UNREAD_MARK;
  const same = font === "Symbol" && SAME_IN_SYMBOL.test(character) ? character : undefined;
  return SYMBOL_FONTS[font]?.[place] ?? same ?? UNREAD_MARK;
}

/** Raised digits are an exponent, or the top of a fraction. The ending of 1st and a ring for degrees stay words. */
export function raised(text: string): string {
  if (/^[\d\s/⁄]*$/.test(text)) return text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]!);
  if (/^[o°º]\s*$/.test(text)) return `°${text.slice(1)}`;
  return /^(?:st|nd|rd|th)\s*$/.test(text) ? text : `${UNREAD_MARK}${text}`;
}

export function lowered(text: string): string {
  return /^[\d\s/⁄]*$/.test(text) ? text.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]!) : UNREAD_MARK + text;
}

/** With only its top raised, 4¹/2 could be a fraction or a power. */
export function markHalfRaised(text: string): string {
  return text.replace(/(?<=[⁰¹²³⁴-⁹])(?=[/⁄]\d)/g, UNREAD_MARK);
}
