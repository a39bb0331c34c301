// The two programs that the load benchmark compares: this checkout, and the last release.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { ROOT, runDeno, spawnServer, START_ARGS } from "../../support/process.ts";

const { LOAD_RELEASE = "3844cf0", LOAD_PROFILE } = Deno.env.toObject();

async function run(program, args, cwd) {
  const { code, error } = await runDeno(args, { program, cwd });
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error}`);
}

/** The release's players are given today's client, so that it costs both sides alike. */
export async function checkOutRelease() {
  const root = await Deno.makeTempDir();
  await run("git", ["archive", "--output", join(root, "release.tar"), LOAD_RELEASE], ROOT);
  await run("tar", ["-xf", "release.tar"], root);
  await run(Deno.execPath(), ["task", "--quiet", "build"], root);
  const client = `export * from ${JSON.stringify(import.meta.resolve("./tablet.ts"))};`;
  await Deno.writeTextFile(join(root, "tests/bench/load/tablet.ts"), client);
  const [own, todays] = [root, ROOT].map((folder) => JSON.parse(Deno.readTextFileSync(join(folder, "deno.json"))));
  const config = join(root, "players.json"), imports = { ...todays.imports, ...own.imports };
  await Deno.writeTextFile(config, JSON.stringify({ ...own, imports, lock: false }));
  return { name: LOAD_RELEASE, root, config, [Symbol.asyncDispose]: () => Deno.remove(root, { recursive: true }) };
}

export const THIS_CHECKOUT = { name: "This checkout", root: ROOT, config: join(ROOT, "deno.json") };

/** Starts `players.ts`, and resolves once they have gathered. */
export async function gatherPlayers({ root, config }, server, mix, count) {
  const mixes = pathToFileURL(join(root, "tests/bench/load/mixes.ts"));
  const script = join(import.meta.dirname, "players.ts");
  const args = ["run", "-A", "--quiet", "--config", config, script, `${mixes}`, mix, `${count}`, server.url];
  const child = new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "piped" }).spawn();
  const lines = createInterface({ input: Readable.fromWeb(child.stdout) })[Symbol.asyncIterator]();
  const input = child.stdin.getWriter();
  async function hear() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`the players of ${root} have failed`);
    return JSON.parse(value);
  }
  await hear();
  return {
    pid: child.pid,
    act: (seconds) => input.write(new TextEncoder().encode(`${seconds}\n`)).then(hear),
    finish: () => input.close().then(hear),
  };
}

/** Starts a checkout as `deno task start` does, on an empty database file. */
export async function serve({ root }) {
  // Only a first start transpiles, and its process keeps the memory that this took.
  await run(Deno.execPath(), ["cache", "--quiet", "main.ts"], root);
  const folder = await Deno.makeTempDir();
  const profiling = LOAD_PROFILE && root === ROOT ? ["--cpu-prof", `--cpu-prof-dir=${LOAD_PROFILE}`] : [];
  const args = START_ARGS.toSpliced(1, 0, ...profiling);
  const server = await spawnServer({ RECESS_DB: `${folder}/db` }, { args, cwd: root });
  async function close() {
    await server.stop();
    await Deno.remove(folder, { recursive: true });
  }
  return { ...server, [Symbol.asyncDispose]: close };
}
