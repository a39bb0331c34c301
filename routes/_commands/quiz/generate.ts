import { generateQuestions, printQuestion, skillQuestions } from "../../../engines/maths/mod.ts";
import { describeTooFew } from "../../_locales/quiz_wording.ts";
import { randomSeed } from "../../_shell/visitor/tokens.ts";
import { STANDARD_STREAM, writeText } from "./files.ts";
import type { GenerateRequest } from "./flags.ts";
import { Failure, STATUS, type Terminal } from "./terminal.ts";

const WIDENING_FLAGS = { range: "-m", maxResult: "--max-result", operators: "-c", maxOperators: "-o", brackets: "-b" };

export async function generate(request: GenerateRequest, { words, wording, results }: Terminal): Promise<number> {
  const seed = request.seed ?? randomSeed();
  const { skills, options } = request;
  const result = skills.length > 0 ? skillQuestions(skills, options.count, seed) : generateQuestions(options, seed);
  if (!result.ok) throw new Failure(describeTooFew(words, result, WIDENING_FLAGS));

  const text = result.questions.map((question) => printQuestion(question, wording, request.answers)).join("\n");
  if (request.out === STANDARD_STREAM) await results.line(text);
  else await writeText(request.out, `${text}\n`, words);
  return STATUS.done;
}
