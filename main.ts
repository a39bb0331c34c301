import { CommanderError } from "commander";
import { runProgram } from "./routes/_commands/program.ts";
import { SetupError } from "./routes/_shell/settings.ts";

const EXIT = { done: 0, failed: 1, misused: 2 };

/** Runs a command, or serves the site, and returns the exit status. */
async function run(args: string[]): Promise<number> {
  try {
    if (args[0] === "quiz") return await (await import("./routes/_commands/quiz.ts")).quizCommand(args.slice(1));
    await runProgram(args, import.meta.dirname!);
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.misused;
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return EXIT.failed;
  }
}

Deno.exit(await run(Deno.args));
