import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { serveRemoteDatabase } from "../../support/kv_connect.ts";
import { runDeno, START_ARGS, useScratch } from "../../support/process.ts";
import { findOldestDeno } from "../../support/programs.ts";

describe("starting", () => {
  const scratch = useScratch();
  const deployed = { RECESS_DB: "", DENO_DEPLOY: "1", PORT: "0" };

  it("tells an attached database that does not answer from one that is not attached", async () => {
    await using down = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => new Response("", { status: 403 }),
    );
    const env = { ...deployed, DENO_KV_DEFAULT_PATH: `http://127.0.0.1:${down.addr.port}`, DENO_KV_ACCESS_TOKEN: "x" };
    assert.match((await runDeno(START_ARGS, { env })).error, /^The database that is attached .* cannot be reached/);
  });

  /** Opens a database as the package does, on Deno 2.5. */
  async function openOnOldest(location, env) {
    await runDeno(["bundle", "--output", scratch.path("open.js"), "routes/_store/open.ts"]);
    const script = `import { openDatabase } from "./open.js";
      await openDatabase(${JSON.stringify(location)}).then(() => console.log("open"), (e) => console.log(e.message));`;
    return runDeno(["eval", "--unstable-kv", script], { program: await findOldestDeno(), cwd: scratch.path(), env });
  }

  it("on Deno 2.5 opens a database that is attached, and refuses to go on with none", async () => {
    await using remote = serveRemoteDatabase();
    const attached = await openOnOldest(undefined, { ...remote.env, DENO_KV_DEFAULT_PATH: remote.url });
    assert.deepEqual([attached.output, attached.error], ["open\n", ""]);
    assert.match((await openOnOldest(undefined, { DENO_DEPLOY: "1" })).output, /^No database is attached/);
  });

  it("on Deno 2.5 says that a newer Deno wrote the file", async () => {
    using kv = await Deno.openKv(scratch.path("db"));
    await kv.set(["profile", "p"], { version: 1 });
    assert.match((await openOnOldest(scratch.path("db"))).output, /written by Deno 2\.8 or later.*update Deno/);
  });
});
