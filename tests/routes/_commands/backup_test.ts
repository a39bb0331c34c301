import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { existsSync } from "node:fs";
import { serveRemoteDatabase } from "../../support/kv_connect.ts";
import { ROOT, runDeno, useScratch } from "../../support/process.ts";
import { entriesOf } from "../../support/site.ts";
import { boardIn } from "../../support/tictactoe.ts";

describe("the backup and restore commands", () => {
  const scratch = useScratch();
  const task = (env, ...args) =>
    runDeno(["task", "--quiet", "--config", `${ROOT}/deno.json`, ...args], {
      cwd: scratch.path(),
      env: { INIT_CWD: scratch.path(), ...env },
    });
  const file = (name) => ({ RECESS_DB: scratch.path(name) });

  it("move a running site's saves to a KV Connect database and back, with their expiry", async () => {
    await using remote = serveRemoteDatabase();
    const player = (await scratch.serve()).visitor();
    await player.post("/tictactoe/save?moves=51", { slot: 4 });
    assert.match((await task(file("db"), "backup", "out.jsonl")).output, /copied to .*out\.jsonl: 2\./);
    assert.equal((await task(remote.env, "restore", "out.jsonl")).code, 0);

    const lines = (name) => Deno.readTextFileSync(scratch.path(name)).trim().split("\n").slice(1);
    const deadlines = lines("out.jsonl").slice(0, -1).map((line) => JSON.parse(line).value.expiresAt);
    const drift = [...remote.entries.values()].map(({ expiresAt }, index) =>
      Math.round(Math.abs(expiresAt - deadlines[index]) / 60_000)
    );
    assert.deepEqual(drift, [0, 0]);

    const moved = await scratch.serve(remote.env);
    assert.equal(
      boardIn((await moved.visitor({}, player.cookies).post("/tictactoe/load", { slot: 4 })).text),
      "O...X....",
    );
    await moved.stop();
    await task(remote.env, "backup", "back.jsonl");
    assert.deepEqual(lines("back.jsonl"), lines("out.jsonl"));
  });

  it("replace a database only when told to, and only from a whole file", async () => {
    const put = async (name, key) => {
      using kv = await Deno.openKv(scratch.path(name));
      await kv.set([key], { version: 1, expiresAt: Date.now() + 3_600_000, data: 1 });
    };
    const keys = async () => {
      using kv = await Deno.openKv(scratch.path("target"));
      return (await entriesOf(kv)).flatMap(({ key }) => key);
    };
    await put("source", "new");
    await put("target", "old");
    await task(file("source"), "backup", "whole");
    Deno.writeFileSync(scratch.path("cut"), Deno.readFileSync(scratch.path("whole")).slice(0, -20));
    assert.match((await task(file("target"), "restore", "whole")).error, /not empty.*--force/);
    assert.match(
      (await task(file("target"), "restore", "cut", "--force")).error,
      /nothing was changed: line 3 is damaged/,
    );
    assert.deepEqual(await keys(), ["old"]);
    assert.equal((await task(file("target"), "restore", "whole", "--force")).code, 0);
    assert.deepEqual(await keys(), ["new"]);
  });

  it("say what is missing, and make no empty database or backup", async () => {
    assert.match((await task(file("none"), "backup", "out")).error, /no database at/);
    assert.match((await task(file("none"), "restore", "absent")).error, /no file at .*absent/);
    const [short, mistyped] = [await task(file("none"), "backup"), await task(file("none"), "restore", "a", "--froce")];
    assert.deepEqual([short.code, mistyped.code], [2, 2]);
    assert.match(short.error, /missing required argument 'FILE'/);
    assert.match(mistyped.error, /unknown option '--froce'/);
    assert(!existsSync(scratch.path("none")) && !existsSync(scratch.path("out")));
  });
});
