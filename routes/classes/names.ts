export const MAX_NAME_CHARACTERS = 40;

/** One line of visible text: no control characters, and none that turn the text around them backwards. */
export function tidyName(typed: string): string {
  const name = typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").replace(/[\p{Bidi_Control}\u200B]/gu, "").trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : "";
}
