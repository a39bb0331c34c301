import { DAMAGED_MARK, UNREAD_MARK } from "../../../text.ts";
import { MAX_LINE_CHARACTERS, problemAt, type ProblemCode } from "../../arithmetic/problem.ts";
import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import type { ParseResult } from "../parse.ts";
import type { FileLine, HeadingRole } from "../question_file.ts";
import { isSentence, readAsked } from "./asking.ts";
import type { Cell } from "./cells.ts";
import { isNumericFurniture } from "./furniture.ts";
import { isRule, looksLikeQuestion } from "./heading.ts";
import { Keys } from "./key.ts";
import { findColumnSums, isAnswerLine, runOnRows, splitGrid } from "./layout.ts";
import { type Line, Roles } from "./roles.ts";
import { type Row, Rows } from "./rows.ts";
import type { Survey } from "./survey.ts";

const FIRST_SECTION = /^(?:part\b|section\b|[一1A][、.)])/i;
const MARKDOWN_HEADING = /^\s*#{1,6} /;
const MARKS = new RegExp(`[${UNREAD_MARK}${DAMAGED_MARK}]`);
const DECORATION = /^[\s*=~#-]+|[\s*=~#,;-]+$/g;

/** Goes down a sheet once. For each line it decides first what the line is, and then what it asks. */
export class SheetReader {
  readonly keys: Keys;
  readonly #rows: Rows;
  readonly #roles: Roles;
  #hasHeading = false;

  /** `keyed` is what an earlier pass found in the keys, which stand below their questions. */
  constructor(
    file: string,
    readonly notation: Notation,
    readonly survey: Survey,
    readonly keyed?: Map<number, string>,
  ) {
    this.keys = new Keys(notation, survey.numbering.glue);
    this.#rows = new Rows(file);
    this.#roles = new Roles(survey, notation);
  }

  /** The entries for the next row and any that belong with it; undefined at the end. */
  next(): FileLine[] | undefined {
    const row = this.#rows.take();
    if (!row) return undefined;
    if (row.tooLong) return [tooLong(row)];
    if (!row.bare) return row.text.trim() ? [skipped(row, "furniture")] : [];
    const mark = row.bare.search(MARKS);
    if (mark >= 0) return [this.#marked(row, mark)];
    // No key's heading starts with a digit, and most lines do.
    const inKey = (this.keys.isOpen || !/^\d/.test(row.bare)) && this.keys.read(plainCharacters(row.bare).trim());
    if (inKey) return [inKey === "stray" ? unread(row, "strayAnswer", 0) : skipped(row, inKey)];

    const columns = findColumnSums(row, this.#rows);
    const cells = columns?.sums.map((text) => ({ text, start: 0 })) ?? this.survey.cellsOf(row.bare);
    if (!columns && cells.length === 1) return this.#readCell(row, cells[0]!, true);
    return [...cells.flatMap((cell) => this.#readCell(row, cell, false)), ...this.#continued(columns?.rowsBelow ?? 0)];
  }

  /** Only a cell that fills its row can be a row of a grid, or run on into the rows below. */
  #readCell(row: Row, cell: Cell, fillsRow: boolean): FileLine[] {
    const setting = { started: this.keys.places > 0, numbered: this.survey.numbered };
    const line = this.#roles.part(cell.text);
    if (
      isRule(line.text) || isNumericFurniture(line.text, setting) ||
      (!line.numbered && isNumericFurniture(line.body, setting))
    ) {
      return [skipped(row, "furniture")];
    }
    const start = cell.start + line.numbering.length;
    const written = row.bare.slice(start, start + line.body.length);
    const alone = readAsked(line.body, this.notation, written);
    if (!alone.ok && MARKDOWN_HEADING.test(row.text)) return [this.#heading(row)];
    const grid = !alone.ok && fillsRow && splitGrid(cell, (text) => this.#roles.isSum(text));
    if (grid) return grid.flatMap((part) => this.#readCell(row, part, false));

    const runsOn = fillsRow && (isAnswerLine(this.#rows.peek(0)) || (!alone.ok && isSentence(line.body)));
    const below = runsOn ? runOnRows(row, this.#rows, ({ bare }) => this.#roles.standsAlone(bare)) : [];
    const role = alone.ok
      ? undefined
      : this.#roles.of(line, setting, this.#rows.peek(0)?.bare || (this.#rows.peek(1)?.bare ?? ""));
    // A sentence with a number in it, which runs on to a question, is that question's start.
    const startsQuestion = role === "heading" && below.length > 0 && /\d/.test(line.body) && /[.。]$/.test(row.bare);
    if (role && !startsQuestion) return [role === "heading" ? this.#heading(row) : skipped(row, role)];

    const whole = this.#readWhole(line, written, below);
    return [this.#entry(row, line, start, whole?.ok ? whole : alone), ...this.#continued(below.length)];
  }

  /** The line with the rows that finish it, and with its answer from the key, if it has either. */
  #readWhole({ body }: Line, written: string, below: Row[]): ParseResult | undefined {
    const answer = this.keyed?.get(this.keys.places);
    if (!answer && below.length === 0) return undefined;
    const rest = below.map(({ bare }) => ` ${bare.trim()}`).join("");
    return readAsked(body + plainCharacters(rest), this.notation, written + rest, answer);
  }

  #entry(row: Row, { label, body, numbered }: Line, start: number, result: ParseResult): FileLine {
    const meantAsQuestion = result.ok || numbered || looksLikeQuestion(body, false) || isSentence(body);
    if (meantAsQuestion) this.keys.noteQuestion(label);
    const { line, text } = row;
    if (result.ok) return { kind: "question", line, text, label, question: result.question, stated: result.stated };
    return { ...unread(row, result.problem.code, start + result.problem.column - 1), label, meantAsQuestion };
  }

  /** A line of which a part was lost on its way into text. */
  #marked(row: Row, index: number): FileLine {
    const { label, numbered } = this.#roles.part(plainCharacters(row.bare).trim());
    if (numbered && !this.keys.isOpen) this.keys.noteQuestion(label);
    const code = row.bare[index] === UNREAD_MARK ? "unreadPart" : "damagedText";
    return { ...unread(row, code, index), label, meantAsQuestion: numbered };
  }

  #heading(row: Row): FileLine {
    const words = row.bare.replace(DECORATION, "");
    const isTitle = !this.#hasHeading && this.keys.places === 0 && !FIRST_SECTION.test(words);
    this.#hasHeading = true;
    return { ...skipped(row, isTitle ? "title" : "heading"), words };
  }

  #continued(count: number): FileLine[] {
    return Array.from({ length: count }, () => skipped(this.#rows.take()!, "continued"));
  }
}

function skipped({ line, text }: Row, role: HeadingRole): FileLine & { kind: "heading" } {
  return { kind: "heading", line, text, role };
}

function unread({ line, text, bare }: Row, code: ProblemCode, index: number): FileLine & { kind: "error" } {
  const problem = problemAt(code, bare, Math.min(index, bare.length));
  // Markup moves a line's characters about, so the place is then found again.
  const column = text.startsWith(bare) ? problem.column : Math.max(text.indexOf(problem.found), 0) + 1;
  return { kind: "error", line, text, problem: { ...problem, column }, meantAsQuestion: false };
}

function tooLong({ line, text }: Row): FileLine {
  const problem = problemAt("lineTooLong", text, MAX_LINE_CHARACTERS);
  return { kind: "error", line, text: text.slice(0, MAX_LINE_CHARACTERS), problem, meantAsQuestion: true };
}
