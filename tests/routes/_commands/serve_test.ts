import assert from "node:assert/strict";
import { get } from "node:http";
import { describe, it } from "node:test";
import { ROOT, runDeno, START_ARGS, STOPPED_CODE, useScratch } from "../../support/process.ts";

describe("starting the site", () => {
  const scratch = useScratch();

  it("stops with one sentence on a bad setting or flag, a taken port or an unwritable database", async () => {
    using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    Deno.writeTextFileSync(scratch.path("file"), "not a database, and long enough to be taken for the header of one");
    const faults = [
      [{ PORT: "eighty" }, /^PORT is "eighty"/],
      [{ PORT: `${taken.addr.port}` }, /^Port \d+ is taken/],
      [{ RECESS_DB: scratch.path("file", "db") }, /cannot be written/],
      [{ RECESS_DB: scratch.path("file") }, /is damaged/],
      [{ RECESS_DB: "", DENO_DEPLOY: "1" }, /^No database is attached/],
      [{ RECESS_BACKUPS: scratch.path("file", "backups") }, /^RECESS_BACKUPS cannot be used/],
      [{}, /^--port is "x"/, "--port", "x"],
    ];
    for (const [env, cause, ...flags] of faults) {
      const { code, error } = await runDeno([...START_ARGS, ...flags], {
        env: { PORT: "0", RECESS_DB: scratch.path("db"), ...env },
      });
      assert.equal(code, 1);
      assert.match(error, cause);
      assert.match(error, /^[^\n]+\.\n$/);
    }
  });

  it("takes --port over PORT, and shows its version in the footer and with --version", async () => {
    const server = await scratch.serve({ PORT: "eighty" }, { args: [...START_ARGS, "--port", "0"] });
    assert.match((await server.visitor().get("/")).text, /<footer.*Version 3.*<\/footer>/);
    assert.equal((await runDeno([...START_ARGS, "--version"])).output, "Recess 3\n");
    assert.match((await runDeno([...START_ARGS, "--help"])).output, /^Usage: deno task start .*--port/s);
    assert.match((await runDeno([...START_ARGS, "--wan"])).error, /unknown option '--wan'/);
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    it(`compresses pages, and stops cleanly on ${signal}`, async () => {
      const server = await scratch.serve();
      const response = await new Promise((done) =>
        get(`${server.url}/tictactoe`, { headers: { "accept-encoding": "gzip" } }, done)
      );
      response.resume();
      assert.equal(response.headers["content-encoding"], "gzip");
      assert.deepEqual(await server.stop(signal), {
        code: STOPPED_CODE,
        output: `Recess is running at ${server.url}/\n`,
        error: "",
      });
    });
  }

  it("serves a socket that DENO_SERVE_ADDRESS names", { skip: Deno.build.os === "windows" }, async () => {
    const path = scratch.path("socket");
    const env = { RECESS_DB: scratch.path("db"), DENO_SERVE_ADDRESS: `unix:${path}` };
    await using child = new Deno.Command(Deno.execPath(), { args: START_ARGS, cwd: ROOT, env, stdout: "piped" })
      .spawn();
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      assert.equal(text, `Recess is running on unix:${path}\n`);
      break;
    }
    using client = Deno.createHttpClient({ proxy: { transport: "unix", path } });
    assert.equal(await (await fetch("http://localhost/healthz", { client })).text(), "ok\n");
  });

  it("with --lan prints where other devices find it, and invites them there", async () => {
    const server = await scratch.serve({}, { args: [...START_ARGS, "--lan"] });
    const { text } = await server.visitor().post("/tictactoe/match");
    const { output } = await server.stop();
    const printed = output.match(/On this network, type (\S+)\//)?.[1];
    if (!printed) assert.match(output, /on no network/);
    assert(text.includes(`value="${printed ?? server.url}/tictactoe/match/`));
  });
});
