// Every command's arguments and help but `quiz`, which speaks five languages. Each loads only the code that it needs.
import { join } from "node:path";
import { Command } from "commander";
import { readPort } from "../_shell/settings.ts";
import { VERSION } from "../_shell/version.ts";

const START_HELP = `
Settings: PORT, HOST, RECESS_DB, RECESS_URL, RECESS_GAMES, RECESS_BACKUPS, RECESS_TRUST_PROXY
Other tasks: backup, restore, class, stored, score, accept-clock, quiz
docs/hosting.md explains them all.`;

/** Runs the command that `args` name, or else `start`. Help and misuse throw a `CommanderError` once printed. */
export async function runProgram(args: string[], root: string): Promise<void> {
  const program = new Command("deno task").exitOverride().showHelpAfterError().helpCommand(false);

  program.command("start").description("Serves the site.")
    .option("--lan", "serve the local network too, and print the address to type there")
    .option("--port <NUMBER>", "serve this port, whatever PORT says", (text) => readPort(text, "--port"))
    .version(`Recess ${VERSION}`, "--version", "print the version")
    .addHelpText("after", START_HELP)
    .action(async (flags) => (await import("./serve.ts")).serveCommand(flags, join(root, "static")));

  program.command("backup <FILE>").description("Copies the database that RECESS_DB names into FILE.")
    .action(async (file) => (await import("./backup.ts")).backupCommand(file));
  program.command("restore <FILE>")
    .description("Copies FILE into the database that RECESS_DB names. The site must be stopped.")
    .option("--force", "replace what the database holds", false)
    .action(async (file, { force }) => (await import("./backup.ts")).restoreCommand(file, force));

  const classes = program.command("class").helpCommand(false)
    .description("Looks after the classes in the database that RECESS_DB names. RECESS_URL is the site's address.");
  classes.command("list").description("Prints every class, with its code.")
    .action(async () => (await import("./class.ts")).listClasses());
  classes.command("link <CODE>").description("Ends the teacher's link to a class, and prints a new one.")
    .action(async (code) => (await import("./class.ts")).relinkClass(code));
  classes.command("remove <CODE>").description("Says what removing a class would delete.")
    .option("--force", "delete it for good", false)
    .action(async (code, { force }) => (await import("./class.ts")).removeClass(code, force));

  const scores = program.command("score").helpCommand(false)
    .description("Looks after the scores in the database that RECESS_DB names.");
  scores.command("list").description("Prints each board's best, with the address of each replay.")
    .action(async () => (await import("./score.ts")).listScores());
  scores.command("remove <REPLAY>")
    .description("Removes a score and its replay, given the replay's address or the id that ends it.")
    .action(async (replay) => (await import("./score.ts")).removeScore(replay));

  program.command("stored").description("Prints how much the database that RECESS_DB names holds, table by table.")
    .action(async () => (await import("./stored.ts")).storedCommand());
  program.command("accept-clock").description("Says that this machine's date is right, after the site has doubted it.")
    .action(async () => (await import("./accept_clock.ts")).acceptClockCommand());
  program.command("package").description("Writes dist/recess.tar.gz, which runs with Deno alone and no internet.")
    .action(async () => void await (await import("./package.ts")).packageCommand([], root));

  const isNamed = program.commands.some((command) => command.name() === args[0]);
  await program.parseAsync(isNamed ? args : ["start", ...args], { from: "user" });
}
