import type { Notation } from "../../notation.ts";
import { readAsked } from "../asked/asking.ts";
import { pattern } from "../rules.ts";
import { isFurniture, isNumericFurniture } from "./furniture.ts";
import { isRule } from "./heading.ts";
import { Namer, Places, SECTION_START } from "./places.ts";

const HEADING =
  pattern`^[-=*[( ]*(?:answers|answer (?:key|sheet)|(?:teacher'?s )?key|solutions|mark scheme|(?:[参參]考|[标標][准準])?答案|解答|정답(?:지|표|과 풀이)?|답안지?|megoldások|megoldókulcs|javítókulcs|válaszok)(?: (?:for|to) [^:]*| ?\([^)]*\))?[-=*\]) ]*(?:[:.]\s*(.*))?$`;
/** A quick test of a whole file, which passes every file that has such a heading. */
export const MAY_HAVE_KEY = /answer|key|solutions|scheme|答|답|megold|kulcs|válaszok/i;
const LETTER = String.raw`\(?(?:[a-z]|[ivx]{2,4})(?:\)|\.(?= ))`;
const BEFORE_LABEL = new RegExp(
  String
    .raw`(?<=[^\s(])(?:[\s,;]+(?=\(\d+\)|\d+(?:[a-z]?[)、]|[a-z]?\.\s)|\(?[a-z]\) ?\S|[①-⑳])|(?<=^\d+[.、])(?=\(\d+\)))`,
);
const BETWEEN_ANSWERS = /, +|[;、]\s*|\t+| {2,}/;
const LABELLED = new RegExp(
  String
    .raw`^((?:q(?:uestion)? ?)?\(?\d{1,9}(?:\.\d+[.)](?= )| ?${LETTER}|[)、\t]|\.(?!\d)|: | - |번| +(?=\d+(?![\d/])(?<!\d{3})$))|${LETTER}|[①-⑳])\s*(.*)$`,
  "i",
);

const GLUED_LABEL = /(?<=^|\S\s\s+|\t)(\d+)\.(?=\d)/g;
const STARTS_AS_ANSWER = /^(?:\p{Sc}?-?[\d¼-¾]|[<=>]$)/u;
/** `3/4` and `12:12` could ask for a division, but not in a key. */
const FRACTION_OR_TIME = /^-?\d+[/:]\d+$/;

/** An answer in a key. One without a text is just the number above several lettered answers. */
interface KeyEntry {
  readonly numbering: string;
  readonly text: string;
}

/** If this line starts an answer key, the answers that follow on the same line. */
export function keyHeading(text: string): string | undefined {
  const found = HEADING.exec(text);
  // With one answer after it, it belongs to the question above.
  const isKey = found && (!found[1] || keyEntries(found[1]).length > 1 || SECTION_START.test(found[1]));
  return isKey && !/^\d+[:.]\S*$|^[A-Z]\.?$/.test(found[1] ?? "") ? found[1] ?? "" : undefined;
}

function keyEntries(text: string): KeyEntry[] {
  if (!LABELLED.test(text)) return text.split(BETWEEN_ANSWERS).filter(Boolean).map((text) => ({ numbering: "", text }));
  return text.split(BEFORE_LABEL).map((part) => {
    const [, numbering = "", answer = part] = LABELLED.exec(part) ?? [];
    return { numbering, text: answer };
  });
}

/** Follows a sheet's keys. One starts at its heading, and ends at the next question. */
export class Keys {
  /** The answers so far, by the place of their question among all of the sheet's. */
  readonly answers = new Map<number, string>();
  isOpen = false;
  readonly #places = new Places();
  readonly #questionNamer = new Namer();
  readonly #answerNamer = new Namer();
  /** The headings since the last question or answer. */
  #headings: string[] = [];
  /** How many questions stood above the last key. */
  #keyed = 0;
  #count = 0;

  /** `glue` joins the sheet's numbers to its questions, as in `1.38 * 67`, and so to its answers too. */
  constructor(readonly notation: Notation, readonly glue: string | undefined, readonly mayHaveKey: boolean) {}

  /** How many questions there have been, read or not. */
  get places(): number {
    return this.#count;
  }

  noteHeading(text: string, numbering: string): void {
    if (!this.mayHaveKey) return;
    this.#headings.push(text);
    if (SECTION_START.test(text)) this.#questionNamer.forget();
    this.#questionNamer.namesOf(numbering);
  }

  noteQuestion(numbering: string): void {
    this.isOpen = false;
    this.#count++;
    if (!this.mayHaveKey) return;
    this.#places.add(this.#questionNamer.namesOf(numbering), this.#headings);
    this.#headings = [];
  }

  /** What a line is, if it belongs to a key. A `stray` answer fits no question. */
  read(text: string): "key" | "furniture" | "stray" | undefined {
    const afterHeading = this.places > 0 ? keyHeading(text) : undefined;
    if (afterHeading !== undefined) this.#open(text);
    if (!this.isOpen) return undefined;
    const listed = this.#afterSection(afterHeading ?? text);
    // A section's heading may also start the next sheet, unless it would then be taken for a question.
    if (!listed) return afterHeading !== undefined || /^\d/.test(text) ? "key" : undefined;
    const entries = keyEntries(this.glue === "." ? listed.replace(GLUED_LABEL, "$1. ") : listed);
    const first = entries.find(({ text }) => text) ?? entries[0];
    if (!first) return "key";
    const isBareAnswer = STARTS_AS_ANSWER.test(first.text) && !isRule(text) &&
      !isNumericFurniture(text, { started: true, numbered: false });
    const read = readAsked(first.text, this.notation);
    const asks = first.text.endsWith("?") || (read.ok && !read.stated && !FRACTION_OR_TIME.test(first.text));
    const isHeading = /^[A-Z]\W/.test(first.numbering) && !isBareAnswer;
    if (asks || isHeading || (!first.numbering && !isBareAnswer)) return undefined;

    const strays = entries.filter((entry) => !this.#file(entry));
    if (strays.length === 0) return "key";
    // A solved question that answers none above it starts the next sheet.
    return read.ok && read.stated ? undefined : isFurniture(text) ? "furniture" : "stray";
  }

  /** A key is for the questions since the last one, or for the section that its heading names. */
  #open(heading: string): void {
    if (this.#keyed < this.places) this.#places.moveTo(this.#keyed);
    [this.isOpen, this.#keyed] = [true, this.places];
    this.#places.enter(/\b(?:part|section) \w{1,3}\b/i.exec(heading)?.[0] ?? "");
  }

  /** If the line starts with one of the sheet's headings, the key goes on there. Gives the rest of the line. */
  #afterSection(text: string): string {
    const start = SECTION_START.exec(text)?.[0] ?? "";
    const rest = text.slice(start.length);
    const isWords = /^\p{L}{2}/u.test(rest) && !LABELLED.test(rest);
    // A number before an answer is that answer's own.
    const heading = /^\d/.test(text) ? (isWords ? rest : "") : isWords ? text : start.trim();
    if (!this.#places.enter(heading)) return text;
    this.#answerNamer.forget();
    this.#answerNamer.namesOf(/^\d/.test(start) ? start : "");
    return isWords ? "" : rest;
  }

  #file({ numbering, text }: KeyEntry): boolean {
    const names = this.#answerNamer.namesOf(numbering);
    this.#headings = [];
    if (!text) {
      this.#places.enter(numbering);
      return true;
    }
    const place = this.#places.claim(names);
    if (place === undefined) return false;
    const solved = readAsked(text, this.notation);
    this.answers.set(place, (solved.ok && solved.stated?.text) || text.replace(/^[a-z]? ?= ?(?=.)/, ""));
    return true;
  }
}
