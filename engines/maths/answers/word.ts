// A teacher's answer in words, compared letter by letter.
import * as v from "valibot";
import { plainCharacters } from "../reading/characters.ts";
import { type AnswerKind, markIf } from "./kind.ts";

export interface WordAnswer {
  readonly kind: "word";
  readonly text: string;
}

export const word: AnswerKind<WordAnswer> = {
  schema: v.object({ kind: v.literal("word"), text: v.pipe(v.string(), v.nonEmpty()) }),
  write: ({ text }) => text,
  mark: ({ text }, typed) => markIf(areSameWords(text, typed)),
  read: (typed) => typed.normalize("NFC").toLowerCase().replace(/\s+/g, " "),
};

/** Case, spaces, a hyphen between words, a full stop and the way that accents are encoded do not matter. */
export function areSameWords(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

function folded(text: string): string {
  // A space between two numbers parts them as a comma does, so that "1 2" is not 12.
  return plainCharacters(text).normalize("NFKC").toLowerCase().trim().replace(/(?<=\d)[\s,;、]+(?=\d)/g, ",")
    .replace(/\s|(?<=\p{L})-(?=\p{L})|[.!]$/gu, "");
}
