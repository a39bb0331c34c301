// A question or a step as a voice should say it.
import { formatQuestion, newInstructions, optionsOf, optionText, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";

const FRACTION = /(?:(\d+)')?([\d□]+)\/([\d□]+)/g;
/** A minus that touches its number and follows no other. */
const NEGATIVE = /(?<![\p{L}\d])[−-](?=\d)/gu;
/** A raised digit after a unit, as in cm², is left to the voice. */
const SIGN = /[+−×÷=≈<>□○]|(?<=[\d)])[²³]/g;
/** Brackets that hold an operation, and not an aside or a point. */
const BRACKETED = /\(([^()]*[+−×÷][^()]*)\)/g;

export function spoken(text: string, { words: { aloud, wording } }: Locale): string {
  const say = (sign: string): string => ` ${aloud.signs[sign as keyof typeof aloud.signs]} `;
  return text.replaceAll(` ${wording.divide} `, " ÷ ").replaceAll(wording.remainder, ` ${aloud.remainder} `)
    .replace(FRACTION, (_, whole, above, below) => {
      const part = aloud.fraction(above, below);
      return whole ? aloud.mixed(whole, part) : part;
    })
    .replace(BRACKETED, (_, inside) => say("(") + inside + say(")"))
    .replace(NEGATIVE, `${aloud.negative} `).replace(SIGN, say).replace(/\s+/g, " ").trim();
}

/** With its new instructions, and its options, if they are words. A figure is there to be looked at, so it is not described. */
export function spokenQuestion(question: Question, locale: Locale, previous?: Question): string {
  const options = optionsOf(question).filter((option) => !("figure" in option));
  const parts = [
    ...newInstructions(question, previous),
    formatQuestion(question, locale.notation),
    ...options.map((option) => optionText(option, locale.notation)),
  ];
  return parts.map((part) => spoken(part, locale)).join("\n");
}
