import * as v from "valibot";
import type { Catalogue } from "../_locales/catalogues.ts";
import { Text } from "../_shell/forms/schema.ts";

export const MAX_NAME_CHARACTERS = 40;

/** One line of visible text: no control characters, and none that turn the text around them backwards. */
export function tidyName(typed: string): string {
  const name = typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").replace(/[\p{Bidi_Control}\u200B]/gu, "").trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : "";
}

/** A form's field that holds a name. */
export const Name = v.pipe(Text, v.transform(tidyName));

/** What is wrong with a tidied name, if anything. */
export function nameError(name: string, { classes, term }: Catalogue): string | undefined {
  if (!name) return term.errors.noName;
  return name.length > MAX_NAME_CHARACTERS ? classes.errors.longName(MAX_NAME_CHARACTERS) : undefined;
}
