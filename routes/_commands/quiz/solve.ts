import {
  answeredInFractions,
  type FileLine,
  isUnchecked,
  printQuestion,
  readLines,
} from "../../../engines/maths/mod.ts";
import { describeProblem, lineWarnings, quotable } from "../../_locales/quiz_wording.ts";
import { type Input, readText } from "./files.ts";
import { Failure, STATUS, type Terminal } from "./terminal.ts";

export async function solve(
  { file, decimals }: { file: Input; decimals: boolean },
  terminal: Terminal,
): Promise<number> {
  const { words, notation, wording, results } = terminal;
  let status: number = STATUS.done;
  let questions = 0;
  const { text, encoding } = await readText(file, terminal);
  for (const line of readLines(text, notation)) {
    if (line.kind === "error") status = STATUS.badInput;
    if (line.kind === "question") {
      questions++;
      await results.line(printQuestion(decimals ? line.question : answeredInFractions(line.question), wording));
    }
    if (results.closed) break;
    for (const remark of remarks(file.name, line, terminal, encoding)) await terminal.messages.line(remark);
  }
  if (questions === 0) throw new Failure(`${file.name}: ${words.noQuestions}`);
  return status;
}

/** What there is to say about a line of a question file, each after the file's name and the line's number. */
export function remarks(file: string, line: FileLine, { words, notation }: Terminal, encoding?: string): string[] {
  const { note, warning, error } = words.command;
  const noted = (what: string): string[] => [`${file}: ${note(line.line, `${what}: ${quotable(line.text)}`)}`];
  if (line.kind === "heading") {
    return noted(line.role === "key" || line.role === "continued" ? words.roles[line.role] : words.heading);
  }
  if (line.kind === "error") return [`${file}: ${error(line.line, describeProblem(words, line.problem, encoding))}`];
  const warnings = lineWarnings(words, line, notation).map((text) => `${file}: ${warning(line.line, text)}`);
  return isUnchecked(line.question) ? [...warnings, ...noted(words.unchecked)] : warnings;
}
