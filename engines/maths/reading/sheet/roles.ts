import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import { findLabel } from "../numbering.ts";
import { readAsked } from "./asking.ts";
import { isFurniture, isSectionHeading, seemsToAsk, type Setting } from "./furniture.ts";
import type { Survey } from "./survey.ts";

/** Numbering that makes its line a question. "Exercise 1", "A." and a bullet may as well start a heading. */
const QUESTION_NUMBER = /^(?:[([]?\d|\(?[a-z][.)]|[①-⒛#]|[Qq]|[Pp]roblem|문제|[题題])/;

/** A line in plain characters, parted from its numbering. */
export interface Line {
  readonly text: string;
  /** The numbering as it is written, and the number in it. */
  readonly numbering: string;
  readonly label?: number;
  readonly body: string;
  /** Whether it carries a question's number. */
  readonly numbered: boolean;
}

/** Says what the lines of one sheet are. */
export class Roles {
  constructor(readonly survey: Survey, readonly notation: Notation) {}

  part(text: string): Line {
    const { number: label, length = 0 } = findLabel(text, this.survey.numbering) ?? {};
    return {
      text,
      numbering: text.slice(0, length),
      label,
      body: text.slice(length),
      numbered: length > 0 && QUESTION_NUMBER.test(text),
    };
  }

  isSum(text: string): boolean {
    const result = readAsked(this.part(text).body, this.notation);
    return result.ok && result.question.prompt.kind === "sum";
  }

  /** Whether a row starts something new, and so cannot be the rest of a sentence above it. */
  standsAlone(row: string): boolean {
    const text = plainCharacters(row).trim();
    return !!this.part(text).numbering || isFurniture(text) || isSectionHeading(text) || this.isSum(text);
  }

  /** What a line that could not be read is, unless it was meant as a question. */
  of(line: Line, setting: Setting, rowBelow: string): "furniture" | "heading" | undefined {
    if (isFurniture(line.text)) return "furniture";
    const isHeading = isSectionHeading(line.text) ||
      (line.numbered ? this.#headsSection(line, rowBelow) : !seemsToAsk(line.body, setting));
    return isHeading ? "heading" : undefined;
  }

  /** "1. Work these out" heads a section if the sums under it are numbered in another way, or not at all. */
  #headsSection({ body, numbering }: Line, rowBelow: string): boolean {
    const below = this.survey.cellsOf(rowBelow)[0]?.text ?? "";
    const isWords = (body === "" || /\p{L}/u.test(body)) && !seemsToAsk(body, { started: false, numbered: true });
    return isWords && styleOf(this.part(below).numbering) !== styleOf(numbering) && this.isSum(below);
  }
}

/** The same for `3.` and `4.`, and for `a)` and `b)`. */
function styleOf(numbering: string): string {
  return numbering.trim().replace(/\d+/, "1").replace(/^[a-z]\b/, "a");
}
