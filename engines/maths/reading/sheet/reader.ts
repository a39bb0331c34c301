import { DAMAGED_MARK, UNREAD_MARK } from "../../../text.ts";
import { MAX_LINE_CHARACTERS, problemAt, type ProblemCode } from "../../arithmetic/problem.ts";
import { isUnchecked } from "../../question.ts";
import type { Notation } from "../../notation.ts";
import { plainCharacters } from "../characters.ts";
import type { ParseResult } from "../parse.ts";
import type { FileLine, HeadingRole } from "../question_file.ts";
import { isSentence, readAsked } from "../asked/asking.ts";
import type { Cell } from "./cells.ts";
import { isNumericFurniture, seemsToAsk } from "./furniture.ts";
import { isRule, looksLikeQuestion } from "./heading.ts";
import { Instructions, isTitle } from "./instructions.ts";
import { type Keyed, Keys } from "./key.ts";
import { findColumnSums, isAnswerLine, runOnRows, splitGrid } from "./layout.ts";
import { type Line, Roles } from "./roles.ts";
import { type Row, Rows } from "./rows.ts";
import type { Survey } from "./survey.ts";

/** What is wrong with a line's answer is a better cause to name than what the line lacks without it. */
const ABOUT_ANSWER: ProblemCode[] = ["unclearAnswer", "dateCell"];
const MARKDOWN_HEADING = /^\s*#{1,6} /;
const MARKDOWN_TITLE = /^\s*# /;
const MARKS = new RegExp(`[${UNREAD_MARK}${DAMAGED_MARK}]`);
const DECORATION = /^[\s*=~#-]+|[\s*=~#,;-]+$/g;

/** Goes down a sheet once. For each line it decides first what the line is, and then what it asks. */
export class SheetReader {
  readonly keys: Keys;
  readonly #rows: Rows;
  readonly #roles: Roles;
  readonly #instructions = new Instructions();
  #hasHeading = false;

  /** `keyed` is what an earlier pass found in the keys, which stand below their questions. */
  constructor(
    file: string,
    readonly notation: Notation,
    readonly survey: Survey,
    readonly keyed?: Keyed,
  ) {
    this.keys = new Keys(notation, survey.numbering.glue, survey.mayHaveKey);
    this.#rows = new Rows(file);
    this.#roles = new Roles(survey, notation, this.#instructions);
  }

  /** The entries for the next row and any that belong with it; undefined at the end. */
  next(): FileLine[] | undefined {
    const row = this.#rows.take();
    if (!row) return undefined;
    if (row.tooLong) return [tooLong(row)];
    if (!row.bare) return row.text.trim() ? [skipped(row, row.isJoined ? "continued" : "furniture")] : [];
    const mark = row.bare.search(MARKS);
    if (mark >= 0) return [this.#marked(row, mark)];
    // No key's heading starts with a digit, and most lines do.
    const inKey = (this.keys.isOpen || !/^\d/.test(row.bare)) && this.keys.read(plainCharacters(row.bare).trim());
    if (inKey) return [this.#inKey(row, inKey)];

    const columns = findColumnSums(row, this.#rows);
    const cells = columns?.sums.map((text) => ({ text, start: 0 })) ?? this.survey.cellsOf(row.bare);
    if (!columns && cells.length === 1) return this.#readCell(row, cells[0]!, true);
    return [...cells.flatMap((cell) => this.#readCell(row, cell, false)), ...this.#continued(columns?.rowsBelow ?? 0)];
  }

  #inKey(row: Row, role: NonNullable<ReturnType<Keys["read"]>>): FileLine {
    if (role === "furniture") return skipped(row, role);
    if (role !== "stray") this.#instructions.dropUnused();
    if (role !== "key" && this.keyed?.unclear.has(this.keys.index)) return unread(row, "unclearKey", 0);
    return role === "stray" ? unread(row, "strayAnswer", 0) : skipped(row, "key");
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
    const alone = readAsked(line.body, this.notation, { written, task: this.#instructions.task });
    const isHeading = alone.ok
      ? isUnchecked(alone.question) && this.#roles.isAside(line, setting)
      : MARKDOWN_HEADING.test(row.text);
    if (isHeading) return [this.#heading(row, line)];
    const grid = !alone.ok && fillsRow && splitGrid(cell, (text) => this.#roles.isSum(text));
    if (grid) return grid.flatMap((part) => this.#readCell(row, part, false));

    const runsOn = fillsRow && (isAnswerLine(this.#rows.peek(0)) || (!alone.ok && isSentence(line.body)));
    const below = runsOn ? runOnRows(row, this.#rows, ({ bare }) => this.#roles.standsAlone(bare)) : [];
    const role = alone.ok || (alone.problem.code === "dateCell" && alone.problem.column === 1)
      ? undefined
      : this.#roles.of(line, setting, this.#rows.peek(0)?.bare || (this.#rows.peek(1)?.bare ?? ""));
    // A sentence with a number in it, which runs on to a question, is that question's start.
    const startsQuestion = role === "heading" && below.length > 0 && /\d/.test(line.body) && /[.。]$/.test(row.bare);
    if (role && !startsQuestion) return [role === "heading" ? this.#heading(row, line) : skipped(row, role)];

    const whole = this.#readWhole(line, written, below);
    const result = whole && (whole.ok || ABOUT_ANSWER.includes(whole.problem.code)) ? whole : alone;
    return [this.#entry(row, line, start, result), ...this.#continued(below.length)];
  }

  /** The line with the rows that finish it, and with its answer from the key, if it has either. */
  #readWhole({ body }: Line, written: string, below: Row[]): ParseResult | undefined {
    const answer = this.keyed?.answers.get(this.keys.places);
    if (!answer && below.length === 0) return undefined;
    const rest = below.map(({ bare }) => ` ${bare.trim()}`).join("");
    return readAsked(body + plainCharacters(rest), this.notation, {
      written: written + rest,
      keyed: answer,
      task: this.#instructions.task,
    });
  }

  #entry(row: Row, { label, numbering, body, numbered }: Line, start: number, result: ParseResult): FileLine {
    const meantAsQuestion = result.ok || numbered || looksLikeQuestion(body, false) || isSentence(body);
    if (meantAsQuestion) this.#noteQuestion(numbering, body);
    const { line, text } = row;
    if (result.ok) {
      const instructions = this.#instructions.lines;
      const question = instructions.length > 0 ? { ...result.question, instructions } : result.question;
      return { kind: "question", line, text, label, question, stated: result.stated };
    }
    return { ...unread(row, result.problem.code, start + result.problem.column - 1), label, meantAsQuestion };
  }

  /** A line of which a part was lost on its way into text. */
  #marked(row: Row, index: number): FileLine {
    const text = plainCharacters(row.bare).trim();
    const { label, numbering, body, numbered } = this.#roles.part(text);
    // It keeps its place among the questions, or in the key, so that no other takes a wrong answer.
    const isAnswer = this.keys.isOpen && this.keys.read(text) !== undefined;
    const meantAsQuestion = !isAnswer && (numbered || seemsToAsk(body, { started: false, numbered: false }));
    if (meantAsQuestion) this.#noteQuestion(numbering, body);
    const code = row.bare[index] === UNREAD_MARK ? "unreadPart" : "damagedText";
    return { ...unread(row, code, index), label, meantAsQuestion };
  }

  #noteQuestion(numbering: string, body: string): void {
    this.keys.noteQuestion(numbering, body);
    this.#instructions.noteQuestion();
  }

  #heading(row: Row, { text, numbering }: Line): FileLine {
    const words = row.bare.replace(DECORATION, "").replace(/\s*\t\s*/g, " · ").replace(/^"(.*)"$/, "$1");
    // A pupil's id, or a count of the questions.
    if (!/\p{L}/u.test(words) && !numbering) return skipped(row, "furniture");
    const names = !this.#hasHeading && this.keys.places === 0 && (MARKDOWN_TITLE.test(row.text) || isTitle(words));
    this.#hasHeading = true;
    this.keys.noteHeading(text, numbering);
    if (!this.#instructions.note(words, names)) return unread(row, "longInstructions", 0);
    return { ...skipped(row, names ? "title" : "heading"), words };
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
