import { type Language, LOCALES, matchLanguage } from "../_locales/locale.ts";
import { readRequest } from "./quiz/flags.ts";
import { generate } from "./quiz/generate.ts";
import { grade } from "./quiz/grade.ts";
import { listSkills } from "./quiz/skills.ts";
import { solve } from "./quiz/solve.ts";
import { Failure, Output, type Terminal } from "./quiz/terminal.ts";

/** Runs `deno task quiz`, and returns the exit status. */
export async function quizCommand(args: string[]): Promise<number> {
  const { language, words, notation } = LOCALES[terminalLanguage()];
  const terminal: Terminal = {
    language,
    words: words.quizEngine,
    skillWords: words,
    notation,
    wording: words.wording,
    results: new Output(Deno.stdout),
    messages: new Output(Deno.stderr),
  };
  try {
    return await run(args, terminal);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await terminal.messages.line(error.message);
    return error.status;
  } finally {
    await terminal.results.flush();
    await terminal.messages.flush();
  }
}

async function run(args: string[], terminal: Terminal): Promise<number> {
  const request = readRequest(args, terminal.words);
  switch (request.kind) {
    case "help":
      await terminal.results.line(terminal.words.command.help);
      return 0;
    case "skills":
      return listSkills(terminal);
    case "generate":
      return generate(request, terminal);
    case "solve":
      return solve(request, terminal);
    case "grade":
      return grade(request.questions, request.answers, terminal);
  }
}

/** Windows sets none of the variables, and there the runtime knows the system's language. */
function terminalLanguage(): Language {
  const tag = ["LC_ALL", "LC_MESSAGES", "LANG"].map((name) => Deno.env.get(name)).find(Boolean);
  return matchLanguage(tag ?? navigator.language) ?? "en";
}
