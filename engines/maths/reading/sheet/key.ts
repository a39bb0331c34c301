import type { Notation } from "../../notation.ts";
import { readAsked } from "./asking.ts";
import { isFurniture, isNumericFurniture } from "./furniture.ts";
import { isRule } from "./heading.ts";
import { pattern } from "./rules.ts";

const HEADING =
  pattern`^[-=*[( ]*(?:answers|answer (?:key|sheet)|(?:teacher'?s )?key|solutions|mark scheme|(?:[参參]考|[标標][准準])?答案|解答|정답(?:지|표|과 풀이)?|답안지?|megoldások|megoldókulcs|javítókulcs|válaszok)(?: (?:for|to) [^:]*| ?\([^)]*\))?[-=*\]) ]*(?:[:.]\s*(.*))?$`;
/** A quick test of a whole file, which passes every file that has such a heading. */
export const MAY_HAVE_KEY = /answer|key|solutions|scheme|答|답|megold|kulcs|válaszok/i;
const BEFORE_LABEL = /(?<=[^\s(])[\s,;]+(?=\(\d+\)|\d+(?:[)、]|\.\s))/;
const BETWEEN_ANSWERS = /, +|[;、]\s*|\t+| {2,}/;
const LABELLED =
  /^(?:q(?:uestion)? ?)?\(?(\d{1,9})(?:[)、\t]|\.(?!\d)|: | - |번| +(?=\d+(?![\d/])(?<!\d{3})$))\s*(.+)$/i;

const GLUED_LABEL = /(?<=^|\S\s\s+|\t)(\d+)\.(?=\d)/g;
const STARTS_AS_ANSWER = /^(?:\p{Sc}?-?[\d¼-¾]|[<=>]$)/u;
/** `3/4` could ask for a division, but not in a key. */
const FRACTION = /^-?\d+\/\d+$/;

/** An answer in a key. */
interface KeyEntry {
  readonly label?: number;
  readonly text: string;
}

/** If this line starts an answer key, the answers that follow on the same line. */
export function keyHeading(text: string): string | undefined {
  const found = HEADING.exec(text);
  // With one answer after it, it belongs to the question above.
  return found && (!found[1] || keyEntries(found[1]).length > 1) ? found[1] ?? "" : undefined;
}

function keyEntries(text: string): KeyEntry[] {
  if (!LABELLED.test(text)) return text.split(BETWEEN_ANSWERS).filter(Boolean).map((answer) => ({ text: answer }));
  return text.split(BEFORE_LABEL).map((part) => {
    const [, label, answer = part] = LABELLED.exec(part) ?? [];
    return { label: label ? Number(label) : undefined, text: answer };
  });
}

/** The questions above a key, which its answers claim by their numbers, or else in order. */
class Unanswered {
  readonly #byLabel = new Map<number | undefined, { places: number[]; claimed: number }>();
  readonly #claimed = new Set<number>();
  #count = 0;
  #next = 0;
  #isLabelled = false;

  get count(): number {
    return this.#count;
  }

  add(label: number | undefined): void {
    this.#isLabelled ||= label !== undefined;
    if (!this.#byLabel.get(label)?.places.push(this.#count)) {
      this.#byLabel.set(label, { places: [this.#count], claimed: 0 });
    }
    this.#count++;
  }

  /** Where numbering restarts in each section, the second answer numbered 1 is for the second question numbered 1. */
  claim(label: number | undefined): number | undefined {
    while (this.#claimed.has(this.#next)) this.#next++;
    const alike = this.#byLabel.get(label);
    const place = label !== undefined && this.#isLabelled ? alike?.places[alike.claimed] : this.#next;
    if (place === undefined || place >= this.#count) return undefined;
    if (alike) alike.claimed++;
    this.#claimed.add(place);
    return place;
  }
}

/** Follows a sheet's keys. One starts at its heading, and ends at the next question. */
export class Keys {
  /** The answers so far, by the place of their question among all of the sheet's. */
  readonly answers = new Map<number, string>();
  isOpen = false;
  readonly #questions = new Unanswered();

  /** `glue` joins the sheet's numbers to its questions, as in `1.38 * 67`, and so to its answers too. */
  constructor(readonly notation: Notation, readonly glue?: string) {}

  /** How many questions there have been, read or not. */
  get places(): number {
    return this.#questions.count;
  }

  noteQuestion(label: number | undefined): void {
    this.isOpen = false;
    this.#questions.add(label);
  }

  /** What a line is, if it belongs to a key. A `stray` answer fits no question. */
  read(text: string): "key" | "furniture" | "stray" | undefined {
    const afterHeading = this.places > 0 ? keyHeading(text) : undefined;
    this.isOpen ||= afterHeading !== undefined;
    if (!this.isOpen) return undefined;
    const listed = afterHeading ?? text;
    const entries = keyEntries(this.glue === "." ? listed.replace(GLUED_LABEL, "$1. ") : listed);
    const [first] = entries;
    if (!first) return "key";
    const isBareAnswer = STARTS_AS_ANSWER.test(first.text) && !isRule(text) &&
      !isNumericFurniture(text, { started: true, numbered: false });
    const read = readAsked(first.text, this.notation);
    const asks = first.text.endsWith("?") || (read.ok && !read.stated && !FRACTION.test(first.text));
    if (asks || (first.label === undefined && !isBareAnswer)) return undefined;

    const strays = entries.filter((entry) => !this.#file(entry));
    if (strays.length === 0) return "key";
    // A solved question that answers none above it starts the next sheet.
    return read.ok && read.stated ? undefined : isFurniture(text) ? "furniture" : "stray";
  }

  #file({ label, text }: KeyEntry): boolean {
    const place = this.#questions.claim(label);
    if (place === undefined) return false;
    const solved = readAsked(text, this.notation);
    this.answers.set(place, (solved.ok && solved.stated?.text) || text.replace(/^[a-z]? ?= ?(?=.)/, ""));
    return true;
  }
}
