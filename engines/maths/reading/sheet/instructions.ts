// The headings, instructions and data lines that stand above each question, and what they say to do.
import { findTask, type Task } from "../asked/tasks.ts";
import { plainCharacters } from "../characters.ts";
import { pattern } from "../rules.ts";

/** Of all that is in force at once. Every question carries it. */
const MAX_CHARACTERS = 2000;
const MAX_TITLE_CHARACTERS = 80;

const FIRST_SECTION = /^(?:part\b|section\b|[一1A][、.)])/i;
const SECTION =
  /^(?:(?:[Pp]art|PART|[Ss]ection|SECTION|Exercise)\b|(?:[A-Z]|[IVX]+|[一二三四五六七八九十]+|\d+)(?:[、)]|\.(?!\d)|$))/;
const COMMAND =
  pattern`^(?:add|answer|calculate|change|complete|convert|double|estimate|fill|find|give|halve|look|read|round|show|simplify|solve|use|work|write)\b|\p{L}(?:sd|[lz]d|j)(?: |$)|[请請把]|시오|세요`;
const STATEMENT =
  pattern`[.:]$|\p{Sc} ?\d|\d(?:p|元|원| ?Ft)(?![a-z])|\b(?:has|have|is|are|costs?)\b[^(]*\d|[有是每]\D{0,4}\d`;

interface Line {
  readonly words: string;
  /** How far it reaches: to the sheet's end, to the next section, or to the next instruction. */
  scope: "sheet" | "section" | "run";
  readonly task?: Task;
  /** Whether a question has stood below it. */
  isUsed?: boolean;
}

/** Whether a sheet's first words name it, and do not rather tell the pupil something. */
export function isTitle(words: string): boolean {
  const text = plainCharacters(words);
  const isDated = /\d\.$/.test(text);
  return text.length <= MAX_TITLE_CHARACTERS && !FIRST_SECTION.test(text) && !COMMAND.test(text) &&
    (isDated || !STATEMENT.test(text));
}

export class Instructions {
  /** What the next question is told, and what that says to do. */
  lines: readonly string[] = [];
  task?: Task;
  /** Whether the last of them is a command, so that a number below it is no page number. */
  commands = false;
  #held: Line[] = [];
  #isInSection = false;

  /** A title is shown elsewhere, but may set a task. False if there is no room for the line. */
  note(words: string, isTitle: boolean): boolean {
    const text = plainCharacters(words);
    const isSection = SECTION.test(text);
    let held = this.#held.filter(({ scope, isUsed }) =>
      !isUsed || scope === "sheet" || (scope === "section" && !isSection)
    );
    // What stands above the first section is for all of them.
    if (isSection && !this.#isInSection) { for (const line of held) line.scope = "sheet"; }
    this.#isInSection ||= isSection;
    const size = (): number => held.reduce((total, line) => total + line.words.length + 1, words.length);
    while (size() > MAX_CHARACTERS && held[0]?.isUsed) held = held.slice(1);
    if (size() > MAX_CHARACTERS) return false;

    const task = findTask(text);
    const isData = /\d/.test(text) && !task && !COMMAND.test(text);
    const scope = !isSection && !isData ? "run" : this.#isInSection ? "section" : "sheet";
    this.commands = COMMAND.test(text.replace(SECTION, "").replace(/^ ?\w?[:.]? /, ""));
    this.#hold([...held, { words: isTitle ? "" : words, scope, task }]);
    return true;
  }

  noteQuestion(): void {
    if (this.#held.at(-1)?.isUsed) return;
    for (const line of this.#held) line.isUsed = true;
  }

  /** The headings inside a key are no instructions. */
  dropUnused(): void {
    if (this.#held.at(-1)?.isUsed !== true) this.#hold(this.#held.filter(({ isUsed }) => isUsed));
  }

  #hold(held: Line[]): void {
    this.#held = held;
    this.lines = held.map(({ words }) => words).filter(Boolean);
    this.task = held.findLast(({ task }) => task)?.task;
  }
}
