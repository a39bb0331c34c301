import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SetupError } from "../_shell/settings.ts";
import { misused } from "./usage.ts";

const USAGE = `Usage: deno task package

Writes dist/recess.tar.gz, which runs with Deno alone and no internet.`;
const COPIED = ["static", "docs", "README.md", "CHANGELOG.md", "LICENSE"];
const SHIPPED_TASKS = ["start", "quiz", "backup", "restore", "score", "class", "stored", "accept-clock"];
/** The server, and what it starts in threads of their own. */
const PROGRAMS = {
  "main.js": "main.ts",
  "worker.js": "routes/worker.ts",
  "scan_worker.js": "routes/_store/scan_worker.ts",
};
const BUILD_STEP = "deno task --quiet build && ";

/** Writes `dist/recess.tar.gz`: the server as one file, and the built assets, so that it needs only Deno. */
export async function packageCommand(args: string[], root: string): Promise<number> {
  if (args.includes("--help")) return console.log(USAGE), 0;
  if (args.length > 0) return misused(USAGE, args[0]);
  const stage = await Deno.makeTempDir();
  const folder = join(stage, "recess");
  const tarball = join(root, "dist", "recess.tar.gz");
  try {
    for (const name of COPIED) cpSync(join(root, name), join(folder, name), { recursive: true });
    // Minified, because a readable bundle names the folders of the machine that made it.
    for (const [bundle, entry] of Object.entries(PROGRAMS)) {
      await run(root, Deno.execPath(), "bundle", "--quiet", "--minify", "--output", join(folder, bundle), entry);
    }
    await Deno.writeTextFile(join(folder, "deno.json"), await shippedConfig(root));
    await Deno.writeTextFile(join(folder, "NOTICES"), await libraryLicences(root, folder));
    mkdirSync(dirname(tarball), { recursive: true });
    await run(stage, "tar", "-czf", tarball, "recess");
  } finally {
    rmSync(stage, { recursive: true });
  }
  console.log(`Wrote ${tarball}`);
  return 0;
}

/** The checkout's own tasks, with their permissions, pointed at the bundle. */
async function shippedConfig(root: string): Promise<string> {
  const { tasks, unstable } = JSON.parse(await Deno.readTextFile(join(root, "deno.json")));
  const shipped = SHIPPED_TASKS.map((
    name,
  ) => [name, tasks[name].replace(BUILD_STEP, "").replace("main.ts", "main.js")]);
  return JSON.stringify({ tasks: Object.fromEntries(shipped), unstable, lock: false }, null, 2) + "\n";
}

interface Library {
  name: string;
  version: string;
  localPath: string;
}

/** The licence of each library in the package, which those licences ask to have passed on. */
async function libraryLicences(root: string, folder: string): Promise<string> {
  const entries = readdirSync(join(folder, "static/build"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".client.js")).map((path) => path.replace(/js$/, "ts"));
  const libraries = new Map<string, Library>();
  for (const entry of [...Object.values(PROGRAMS), ...entries]) {
    const { modules, npmPackages } = JSON.parse(await run(root, Deno.execPath(), "info", "--json", entry));
    for (const { npmPackage } of modules) if (npmPackage) libraries.set(npmPackage, npmPackages[npmPackage]);
  }
  return [...libraries.values()].map(({ name, version, localPath }) => {
    const file = readdirSync(localPath).find((name) => /^licen[cs]e/i.test(name));
    const text = file
      ? Deno.readTextFileSync(join(localPath, file))
      : `Licence: ${JSON.parse(Deno.readTextFileSync(join(localPath, "package.json"))).license}`;
    return `== ${name} ${version} ==\n\n${text.trim()}\n`;
  }).sort().join("\n");
}

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { success, stdout } = await new Deno.Command(program, { args, cwd, stderr: "inherit" }).output();
  if (!success) {
    throw new SetupError(`"${program} ${args[0]}" failed, so no package was written: see its message above.`);
  }
  return new TextDecoder().decode(stdout);
}
