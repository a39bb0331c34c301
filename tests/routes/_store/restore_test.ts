import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { readdirSync } from "node:fs";
import { restoreDatabase } from "../../../routes/_store/backup/restore.ts";
import { openDatabase } from "../../../routes/_store/open.ts";
import { serveRemoteDatabase } from "../../support/kv_connect.ts";
import { useScratch } from "../../support/process.ts";
import { entriesOf } from "../../support/site.ts";

/** A backup of `count` entries, whose reading may fail at its end. */
async function* backup(name, count, { fails = false, data = 1 } = {}) {
  for (let at = 0; at < count; at++) {
    yield { key: [name, at], value: { version: 1, expiresAt: Date.now() + 3_600_000, data } };
  }
  if (fails) throw new Error("the drive was pulled out");
}

async function namesIn(location) {
  using database = await openDatabase(location);
  return (await entriesOf(database.kv)).map(({ key }) => key[0]);
}

function remoteDatabase() {
  const remote = serveRemoteDatabase();
  Deno.env.set("DENO_KV_ACCESS_TOKEN", remote.env.DENO_KV_ACCESS_TOKEN);
  return remote;
}

describe("a restore", () => {
  const scratch = useScratch();

  it("of a faulty backup leaves the old data whole, and nothing beside it", async () => {
    await using remote = remoteDatabase();
    for (const location of [scratch.path("db"), remote.url]) {
      await restoreDatabase(location, backup("old", 25), false);
      await assert.rejects(restoreDatabase(location, backup("new", 35, { fails: true }), true), /pulled out/);
      const huge = backup("new", 1, { data: "x".repeat(70_000) });
      await assert.rejects(restoreDatabase(location, huge, true), /nothing was changed: an entry is larger/);
      assert.deepEqual(readdirSync(scratch.path()).filter((name) => name.includes("restoring")), []);
      assert.deepEqual(await namesIn(location), Array(25).fill("old"));
    }
  });

  it("that a remote database cuts short keeps the site from starting, until it is run again", async () => {
    await using remote = remoteDatabase();
    await restoreDatabase(remote.url, backup("old", 25), false);
    using early = await openDatabase(remote.url);
    let writes = 0;
    remote.faults.refuse = () => ++writes === 6;
    await assert.rejects(restoreDatabase(remote.url, backup("new", 35), true), /failed part-way/);
    await assert.rejects(openDatabase(remote.url), /did not finish.*run "deno task restore FILE" again/);
    await assert.rejects(early.store.ping(), /has not finished/);
    await restoreDatabase(remote.url, backup("new", 35), false);
    await early.store.ping();
    assert.deepEqual(await namesIn(remote.url), Array(35).fill("new"));
  });

  it("is refused while a site runs, and needs no force where a site has stored nothing", async () => {
    await using remote = remoteDatabase();
    for (const env of [{ RECESS_DB: scratch.path("db") }, remote.env]) {
      const server = await scratch.serve(env);
      await assert.rejects(restoreDatabase(env.RECESS_DB, backup("new", 1), true), /The site is running/);
      await server.stop();
      await restoreDatabase(env.RECESS_DB, backup("new", 1), false);
      assert.deepEqual(await namesIn(env.RECESS_DB), ["new"]);
    }
  });

  it("has one-time migrations run again", async () => {
    await using remote = remoteDatabase();
    for (const location of [scratch.path("db"), remote.url]) {
      let runs = 0;
      const start = async () => {
        using database = await openDatabase(location);
        await database.store.once("job", () => void runs++);
      };
      await start();
      await start();
      await restoreDatabase(location, backup("old", 1), false);
      await start();
      assert.equal(runs, 2);
    }
  });
});
