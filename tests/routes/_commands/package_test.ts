import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, relative } from "node:path";
import { paragraph, run, wordFile } from "../../support/docx.ts";
import { serveRemoteDatabase } from "../../support/kv_connect.ts";
import { ROOT, runDeno, STOPPED_CODE, useScratch } from "../../support/process.ts";
import { findOldestDeno } from "../../support/programs.ts";
import { boardIn } from "../../support/tictactoe.ts";

/** A name that a shell would take for a pattern, and what editors and merges leave lying about. */
const FOLDER = "Recess [copy]";
const LEFTOVERS = [
  "islands/tetris/tetris.client.ts.orig",
  "islands/tetris/.#tetris.client.ts",
  "static/styles/base.css.orig",
];

/** Plays a move, saves and loads it, has a worker reply, reads a Word file, and fetches every asset of a page with an island. */
async function visit(server) {
  const player = server.visitor();
  await player.post("/tictactoe/save?moves=5", { slot: 1 });
  assert.equal(boardIn((await player.post("/tictactoe/load", { slot: 1 })).text), "....X....");
  for (const path of ["/healthz", "/", "/scores", "/me"]) assert.equal((await player.get(path)).status, 200, path);
  assert.equal((await player.post("/quiz")).status, 200);
  assert.match((await player.get("/tictactoe/five?moves=h8&computer=hard")).path, /moves=h8\w+/);
  const upload = new FormData();
  upload.set("file", new File([wordFile(paragraph(run("6 × 7")))], "sheet.docx"));
  assert.match((await player.post("/quiz/import", upload)).text, /1 question read/);
  const assets = (await player.get("/tetris")).text.match(/\/assets\/[\w.-]+/g);
  assert(assets.some((url) => url.endsWith(".js")));
  for (const url of assets) {
    const { status, text } = await player.get(url);
    assert.equal(status, 200, url);
    if (url.includes(".client.")) assets.push(...text.match(/\/assets\/[\w.-]+/g) ?? []);
  }
  assert(assets.some((url) => url.endsWith(".chunk.js")), "what a script loads later should be served too");
}

/** Runs the commands of the manual's systemd unit and container recipe, with their settings under a scratch folder. */
async function followRecipes(scratch, cwd) {
  const [unit, container] = ["recess.service", "Containerfile"].map((name) =>
    Deno.readTextFileSync(`${cwd}/docs/hosting/${name}`)
  );
  const commandAfter = (word) => JSON.parse(container.match(new RegExp(`^${word} (.*)`, "m"))[1]).slice(1);
  const recipes = [[unit, unit.match(/^ExecStart=\S+ (.*)/m)[1].split(" ")], [container, commandAfter("CMD")]];
  for (const [recipe, args] of recipes) {
    const env = Object.fromEntries(
      [...recipe.matchAll(/^(?:Environment=|ENV )(\w+)=(.*)/gm)].map(([, name, value]) => [
        name,
        value.startsWith("/") ? scratch.path(value) : value,
      ]),
    );
    const server = await scratch.serve({ ...env, PORT: "0" }, { cwd, args });
    const health = await runDeno(commandAfter("HEALTHCHECK CMD"), { cwd, env: { PORT: new URL(server.url).port } });
    assert.equal(health.code, 0, health.error);
    assert.equal((await server.stop()).code, STOPPED_CODE);
    assert(existsSync(env.RECESS_DB) && existsSync(env.RECESS_BACKUPS));
  }
}

describe("a fresh checkout", () => {
  const scratch = useScratch();

  /** The project without what git ignores, as a clone or an upload has it. */
  function checkout() {
    const ignored = [".git", ...Deno.readTextFileSync(`${ROOT}/.gitignore`).match(/(?<=^\/).*(?=\/$)/gm)];
    cpSync(ROOT, scratch.path(FOLDER), { recursive: true, filter: (path) => !ignored.includes(relative(ROOT, path)) });
    assert(!existsSync(scratch.path(FOLDER, "static/build")));
    for (const leftover of LEFTOVERS) Deno.writeTextFileSync(scratch.path(FOLDER, leftover), "<<<<<<< HEAD");
    return scratch.path(FOLDER);
  }

  it("starts with the README's one command", async () => {
    const cwd = checkout();
    const [command] = Deno.readTextFileSync(`${cwd}/README.md`).match(/(?<=^deno )task \w+/m);
    await visit(await scratch.serve({ RECESS_DB: "" }, { cwd, args: command.split(" ") }));
    assert(existsSync(`${cwd}/.data/recess.db`));
  });

  it("installs, builds and runs by the deploy key, on the database that is attached", async () => {
    const cwd = checkout();
    const { install, build, runtime } = JSON.parse(Deno.readTextFileSync(`${cwd}/deno.json`)).deploy;
    for (const command of [install, build]) {
      const { code, error } = await runDeno(command.replace(/^deno /, "").split(" "), { cwd });
      assert.equal(code, 0, error);
    }
    await using remote = serveRemoteDatabase();
    const env = { ...remote.env, RECESS_DB: "", DENO_DEPLOY: "1", DENO_KV_DEFAULT_PATH: remote.url };
    const server = await scratch.serve(env, { cwd, args: ["run", "-A", runtime.entrypoint] });
    await visit(server);
    assert.equal((await server.stop("SIGINT")).code, STOPPED_CODE);
    assert(remote.entries.size > 0 && !existsSync(`${cwd}/.data`));
  });

  it("makes a package that runs elsewhere with nothing to fetch, on this Deno and on 2.5", async () => {
    const { code, error } = await runDeno(["task", "package"], { cwd: checkout() });
    assert.equal(code, 0, error);
    await new Deno.Command("tar", { args: ["-xzf", `${FOLDER}/dist/recess.tar.gz`], cwd: scratch.path() }).output();
    Deno.removeSync(scratch.path(FOLDER), { recursive: true });
    const cwd = scratch.path("recess");
    assert.match(Deno.readTextFileSync(`${cwd}/NOTICES`), /== fflate .*== hono 5.*== zzfx /s);
    await followRecipes(scratch, cwd);
    for (const [at, program] of [Deno.execPath(), await findOldestDeno()].entries()) {
      // An empty cache stands for having no network: whatever Deno fetched would land in it.
      const env = {
        DENO_DIR: scratch.path("cache"),
        PATH: dirname(program) + delimiter + Deno.env.get("PATH"),
        DENO_NO_UPDATE_CHECK: "1",
        INIT_CWD: cwd,
        RECESS_DB: scratch.path(`db-${at}`),
      };
      const server = await scratch.serve(env, { program, cwd, args: ["task", "start"] });
      await visit(server);
      await server.stop();
      for (const args of [["backup", "copy"], ["restore", "copy", "--force"]]) {
        const { code, error } = await runDeno(["task", ...args], { program, cwd, env });
        assert.equal(code, 0, error);
      }
      const quiz = await runDeno(["task", "--quiet", "quiz", "-n", "3", "-m", "1", "9"], { program, cwd, env });
      assert.match(quiz.output, /^(\d \S \d = \d+\n){3}$/, quiz.error);
      assert.deepEqual(
        readdirSync(env.DENO_DIR, { recursive: true }).filter((name) => /^(npm|remote)[\\/]/.test(name)),
        [],
      );
    }
  });
});
