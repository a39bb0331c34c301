import { answeredInFractions, type FileLine, printQuestion, readLines } from "../../../engines/maths/mod.ts";
import { describeProblem, lineWarnings, quotable } from "../../_locales/quiz_wording.ts";
import { readText } from "./files.ts";
import { Failure, STATUS, type Terminal } from "./terminal.ts";

export async function solve(
  { file, decimals }: { file: string; decimals: boolean },
  terminal: Terminal,
): Promise<number> {
  const { words, notation, wording, results } = terminal;
  let status: number = STATUS.done;
  let questions = 0;
  for (const line of readLines(await readText(file, words), notation)) {
    if (line.kind === "error") status = STATUS.badInput;
    if (line.kind === "question") {
      questions++;
      await results.line(printQuestion(decimals ? line.question : answeredInFractions(line.question), wording));
    }
    if (results.closed) break;
    for (const remark of remarks(file, line, terminal)) await terminal.messages.line(remark);
  }
  if (questions === 0) throw new Failure(`${file}: ${words.noQuestions}`);
  return status;
}

/** What there is to say about a line of a question file, each after the file's name and the line's number. */
export function remarks(file: string, line: FileLine, { words, notation }: Terminal): string[] {
  const { note, warning, error } = words.command;
  const noted = (what: string): string[] => [`${file}: ${note(line.line, `${what}: ${quotable(line.text)}`)}`];
  if (line.kind === "heading") {
    return noted(line.role === "key" || line.role === "continued" ? words.roles[line.role] : words.heading);
  }
  if (line.kind === "error") return [`${file}: ${error(line.line, describeProblem(words, line.problem))}`];
  const warnings = lineWarnings(words, line, notation).map((text) => `${file}: ${warning(line.line, text)}`);
  return line.question.prompt.kind === "text" ? [...warnings, ...noted(words.unchecked)] : warnings;
}
