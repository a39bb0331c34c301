import { fileURLToPath } from "node:url";
import { SetupError } from "./routes/_shell/settings.ts";

/** Runs a command, or serves the site, and returns the exit status. Each loads only the code that it needs. */
async function run(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  switch (command) {
    case "quiz":
      return (await import("./routes/_commands/quiz.ts")).quizCommand(rest);
    case "score":
      return (await import("./routes/_commands/score.ts")).scoreCommand(rest);
    default: {
      const staticFolder = fileURLToPath(new URL("./static/", import.meta.url));
      return (await import("./routes/_commands/serve.ts")).serveCommand(args, staticFolder);
    }
  }
}

try {
  Deno.exit(await run(Deno.args));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
