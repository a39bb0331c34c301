import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import { findLabel } from "../numbering.ts";
import { readAsked } from "../asked/asking.ts";
import { ASKS, isFurniture, isSectionHeading, seemsToAsk, type Setting } from "./furniture.ts";
import type { Instructions } from "./instructions.ts";
import { findTask } from "../asked/tasks.ts";
import type { Survey } from "./survey.ts";

/** Numbering that makes its line a question. "Exercise 1", "A." and a bullet may as well start a heading. */
const QUESTION_NUMBER = /^(?:[([]?\d|\(?(?:[a-z가나다라마바사]|[ivx]{2,4})[.)]|[①-⒛#]|[Qq]|[Pp]roblem|문제|[题題])/;
const FIRST_OF_LIST = /^\D*1\D*$|^\(?[ai가①](?!\p{L})|\.1\D*$/u;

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
  constructor(readonly survey: Survey, readonly notation: Notation, readonly instructions: Instructions) {}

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
    const result = readAsked(this.part(text).body, this.notation, { task: this.instructions.task });
    return result.ok && result.question.prompt.kind === "sum";
  }

  /** Whether a row starts something new, and so cannot be the rest of a sentence above it. */
  standsAlone(row: string): boolean {
    const text = plainCharacters(row).trim();
    return !!this.part(text).numbering || isFurniture(text) || isSectionHeading(text) || this.isSum(text);
  }

  /** What a line that could not be read is, unless it was meant as a question. */
  of(line: Line, setting: Setting, rowBelow: string): "furniture" | "heading" | undefined {
    // Under a command that the reader does not know, a number is what it is about.
    if (this.instructions.commands && !setting.numbered && /^\d+$/.test(line.text)) return undefined;
    if (isFurniture(line.text)) return "furniture";
    const isHeading = isSectionHeading(line.text) ||
      (line.numbered ? this.#headsSection(line, rowBelow) : !seemsToAsk(line.body, setting));
    return isHeading ? "heading" : undefined;
  }

  /** Above a numbered list, "One apple = 30p" and "How fast are you? (5 minutes)" only look like worded questions. */
  isAside({ numbered, body }: Line, { started, numbered: isSheetNumbered }: Setting): boolean {
    return isSheetNumbered && !numbered && !started && !body.includes(":") && (!ASKS.test(body) || body.endsWith(")"));
  }

  /** "1. Work these out" heads a section if a list in another style starts under it, or sums without numbers. */
  #headsSection({ body, numbering }: Line, rowBelow: string): boolean {
    const text = this.survey.cellsOf(rowBelow)[0]?.text ?? "";
    const below = this.part(text);
    const isWords = (body === "" || /\p{L}/u.test(body)) && !seemsToAsk(body, { started: false, numbered: true });
    if (!isWords || styleOf(below.numbering) === styleOf(numbering)) return false;
    if (below.numbered) {
      return FIRST_OF_LIST.test(below.numbering) || (/\d/.test(numbering) && !/\d/.test(below.numbering));
    }
    const result = readAsked(below.body, this.notation, { task: findTask(body) });
    return result.ok && result.question.prompt.kind === "sum";
  }
}

/** The same for `3.` and `4.`, and for `a)` and `b)`. */
function styleOf(numbering: string): string {
  return numbering.trim().replace(/\d+/, "1").replace(/(?<=^\(?)[a-z]+\b/, "a");
}
