import type { Problem } from "../arithmetic/problem.ts";
import type { Notation } from "../notation.ts";
import type { Question } from "../question.ts";
import type { StatedAnswer } from "./parse.ts";
import { SheetReader } from "./sheet/reader.ts";
import { survey } from "./sheet/survey.ts";

export { SAMPLE_LINES } from "./sheet/survey.ts";

export const MAX_UPLOAD_BYTES = 1024 * 1024;
export const MAX_COMMAND_BYTES = 20 * 1024 * 1024;

/**
 * What a line that asks nothing is. A `heading` may be an instruction, `furniture` is a name line, a date or the like,
 * and a `continued` line is the rest of the question above it.
 */
export type HeadingRole = "title" | "heading" | "furniture" | "key" | "continued";

/** How a line was read. An empty line has no entry; a line with questions side by side has one for each. */
export type FileLine =
  & {
    /** Counted from 1. */
    readonly line: number;
    /** The line as the file has it, cut to the longest allowed. */
    readonly text: string;
    /** The number that the file gives the question. */
    readonly label?: number;
  }
  & (
    | {
      readonly kind: "question";
      readonly question: Question;
      /** The file's own answer; warn unless it agrees. */
      readonly stated?: StatedAnswer;
      /** Set on one line of a file in which `1.38 * 67` could be read either way: how its lines were taken. */
      readonly guess?: "numbered" | "unnumbered";
    }
    | {
      readonly kind: "heading";
      readonly role?: HeadingRole;
      /** A title's or a heading's words, without their decoration. */
      readonly words?: string;
    }
    | { readonly kind: "error"; readonly problem: Problem; readonly meantAsQuestion: boolean }
  );

/**
 * Reads lines one at a time, so that a long file's questions need not all be held at once.
 * `numbered` is the teacher's word on numbering that could be read either way.
 */
export function* readLines(file: string, notation: Notation, numbered?: boolean): Generator<FileLine> {
  const whole = survey(file, notation, numbered);
  // A key stands below its questions, so it takes a pass of its own.
  const scout = whole.mayHaveKey ? new SheetReader(file, notation, whole) : undefined;
  while (scout?.next());
  const reader = new SheetReader(file, notation, whole, scout?.keys.found());
  let { doubtfulLine } = whole;
  for (let entries; (entries = reader.next());) {
    const doubtful = entries.findIndex(({ kind, line }) => kind === "question" && line >= doubtfulLine);
    if (doubtful >= 0) {
      doubtfulLine = Infinity;
      Object.assign(entries[doubtful]!, { guess: whole.numbering.doubt!.numbered ? "numbered" : "unnumbered" });
    }
    yield* entries;
  }
}
