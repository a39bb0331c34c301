import type { Notation } from "../../notation.ts";
import { isUnchecked } from "../../question.ts";
import { ANSWER_WORD } from "../asked/answer_place.ts";
import { readAsked } from "../asked/asking.ts";
import type { ParseResult } from "../parse.ts";
import { pattern } from "../rules.ts";
import { isFurniture, isNumericFurniture } from "./furniture.ts";
import { isRule } from "./heading.ts";
import { keyEntries, type KeyEntry, KeyTable, LABELLED } from "./key_entries.ts";
import { type FiledAnswer, placeAnswers } from "./partial_key.ts";
import { Namer, Places, SECTION_START } from "./places.ts";

const HEADING =
  pattern`^[-=*[( ]*(?:answers|answer (?:key|sheet)|(?:teacher'?s )?key|solutions|mark scheme|(?:[参參]考|[标標][准準])?答案|解答|정답(?:지|표|과 풀이)?|답안지?|megoldások|megoldókulcs|javítókulcs|válaszok)(?: (?:for|to) [^:]*| ?\([^)]*\))?[-=*\]) ]*(?:[:.]\s*(.*))?$`;
/** A quick test of a whole file, which passes every file that has such a heading. */
export const MAY_HAVE_KEY = /answer|key|solutions|scheme|答|답|megold|kulcs|válaszok/i;
const BEFORE_ANSWER = pattern`^(?:[a-z]? ?=|${ANSWER_WORD}) ?(?=.)`;
const GLUED_LABEL = /(?<=^|\S\s\s+|\t)(\d+)\.(?=\d)/g;
const STARTS_AS_ANSWER = /^(?:\p{Sc}?-?[\d¼-¾]|[<=>]$)/u;
/** `3/4` and `12:12` could ask for a division, but not in a key. */
const FRACTION_OR_TIME = /^-?\d+[/:]\d+$/;

/** What a pass over the whole sheet found in its keys. */
export interface Keyed {
  /** By the place of their question among all of the sheet's. */
  readonly answers: ReadonlyMap<number, string>;
  /** The keys, counted from 0, whose answers could be for several of the sheet's parts. */
  readonly unclear: ReadonlySet<number>;
}

interface Key {
  /** The places of the questions above it, since the last key. */
  readonly from: number;
  readonly to: number;
  readonly answers: FiledAnswer[];
  readonly table: KeyTable;
  /** Whether it names one of the sheet's sections. */
  hasHeadings: boolean;
}

/** If this line starts an answer key, the answers that follow on the same line. */
export function keyHeading(text: string): string | undefined {
  const found = HEADING.exec(text);
  // With one answer after it, it belongs to the question above.
  const isKey = found && (!found[1] || keyEntries(found[1]).length > 1 || SECTION_START.test(found[1]));
  return isKey && !/^\d+[:.]\S*$|^[A-Z]\.?$/.test(found[1] ?? "") ? found[1] ?? "" : undefined;
}

/** Follows a sheet's keys. One starts at its heading, and ends at the next question. */
export class Keys {
  isOpen = false;
  readonly #places = new Places();
  readonly #questionNamer = new Namer();
  readonly #answerNamer = new Namer();
  /** The headings since the last question or answer. */
  #headings: string[] = [];
  readonly #keys: Key[] = [];
  /** What each question asks. */
  readonly #bodies: string[] = [];
  #count = 0;

  /** `glue` joins the sheet's numbers to its questions, as in `1.38 * 67`, and so to its answers too. */
  constructor(readonly notation: Notation, readonly glue: string | undefined, readonly mayHaveKey: boolean) {}

  /** How many questions there have been, read or not. */
  get places(): number {
    return this.#count;
  }

  /** The key that was last opened, counted from 0. */
  get index(): number {
    return this.#keys.length - 1;
  }

  noteHeading(text: string, numbering: string): void {
    if (!this.mayHaveKey) return;
    this.#headings.push(text);
    if (SECTION_START.test(text)) this.#questionNamer.forget();
    this.#questionNamer.namesOf(numbering);
  }

  noteQuestion(numbering: string, body: string): void {
    this.isOpen = false;
    this.#count++;
    if (!this.mayHaveKey) return;
    this.#bodies.push(body);
    this.#places.add(this.#questionNamer.namesOf(numbering), this.#headings);
    this.#headings = [];
  }

  /** What a line is, if it belongs to a key. A `stray` answer fits no question. */
  read(text: string): "key" | "answers" | "furniture" | "stray" | undefined {
    const afterHeading = this.places > 0 ? keyHeading(text) : undefined;
    if (afterHeading !== undefined) this.#open(text);
    if (!this.isOpen) return undefined;
    const listed = this.#afterSection(afterHeading ?? text);
    // A section's heading may also start the next sheet, unless it would then be taken for a question.
    if (!listed) return afterHeading !== undefined || /^\d/.test(text) ? "key" : undefined;
    const key = this.#keys.at(-1)!;
    const entries = key.table.read(listed) ??
      keyEntries(this.glue === "." ? listed.replace(GLUED_LABEL, "$1. ") : listed);
    const first = entries.find(({ text }) => text) ?? entries[0];
    if (!first) return "key";
    const isBareAnswer = STARTS_AS_ANSWER.test(first.text) && !isRule(text) &&
      !isNumericFurniture(text, { started: true, numbered: false });
    const read = readAsked(first.text, this.notation);
    const asks = first.text.endsWith("?") || (read.ok && !read.stated && !FRACTION_OR_TIME.test(first.text));
    const isHeading = /^[A-Z]\W/.test(first.numbering) && !isBareAnswer;
    if (asks || isHeading || (!first.numbering && !isBareAnswer)) return undefined;

    const filed = entries.flatMap((entry) => this.#file(entry) ?? []);
    const hasStray = filed.some(({ place }) => place === undefined);
    // A solved question that answers none above it starts the next sheet.
    if (hasStray && read.ok && read.stated) return undefined;
    if (hasStray && isFurniture(text)) return "furniture";
    key.answers.push(...filed);
    return hasStray ? "stray" : "answers";
  }

  /** Once the whole sheet has been read. */
  found(): Keyed {
    const [answers, unclear] = [new Map<number, string>(), new Set<number>()];
    const read = (place: number, keyed?: string): ParseResult =>
      readAsked(this.#bodies[place]!, this.notation, { keyed });
    const isSum = (place: number): boolean => {
      const result = read(place);
      return result.ok && !isUnchecked(result.question);
    };
    const agrees = (place: number, answer: string): boolean => {
      const result = read(place, answer);
      return result.ok && !!result.stated?.agrees;
    };
    for (const [index, key] of this.#keys.entries()) {
      const places = key.hasHeadings
        ? key.answers.map(({ place }) => place)
        : placeAnswers(key.answers, { ...this.#places.between(key.from, key.to), isSum, agrees });
      if (!places) unclear.add(index);
      places?.forEach((place, at) => place !== undefined && answers.set(place, key.answers[at]!.text));
    }
    return { answers, unclear };
  }

  /** A key is for the questions since the last one, or for the section that its heading names. */
  #open(heading: string): void {
    const from = this.#keys.at(-1)?.to ?? 0;
    this.isOpen = true;
    // A heading straight after a key only carries that key on.
    if (from < this.places) {
      this.#places.moveTo(from);
      this.#keys.push({ from, to: this.places, answers: [], table: new KeyTable(), hasHeadings: false });
    }
    this.#enter(/\b(?:part|section) \w{1,3}\b/i.exec(heading)?.[0] ?? "");
  }

  #enter(heading: string): boolean {
    const isKnown = this.#places.enter(heading);
    this.#keys.at(-1)!.hasHeadings ||= isKnown;
    return isKnown;
  }

  /** If the line starts with one of the sheet's headings, the key goes on there. Gives the rest of the line. */
  #afterSection(text: string): string {
    const start = SECTION_START.exec(text)?.[0] ?? "";
    const rest = text.slice(start.length);
    const isWords = /^\p{L}{2}/u.test(rest) && !LABELLED.test(rest);
    // A number before an answer is that answer's own.
    const heading = /^\d/.test(text) ? (isWords ? rest : "") : isWords ? text : start.trim();
    if (!this.#enter(heading)) return text;
    this.#answerNamer.forget();
    this.#answerNamer.namesOf(/^\d/.test(start) ? start : "");
    return isWords ? "" : rest;
  }

  #file({ numbering, text }: KeyEntry): FiledAnswer | undefined {
    const names = this.#answerNamer.namesOf(numbering);
    this.#headings = [];
    if (!text) return void this.#enter(numbering);
    const solved = readAsked(text, this.notation);
    const answer = (solved.ok && solved.stated?.text) || text.replace(BEFORE_ANSWER, "");
    // Two cells of numbers are no one answer.
    return { names, text: answer, place: /\d\t+\d/.test(answer) ? undefined : this.#places.claim(names) };
  }
}
