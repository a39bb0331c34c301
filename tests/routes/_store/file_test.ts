import assert from "node:assert/strict";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { profiles } from "../../../routes/_shell/visitor/profiles.ts";
import { dailyBackups } from "../../../routes/_store/backup/folder.ts";
import { openDatabase } from "../../../routes/_store/open.ts";
import { runDeno, START_ARGS, useScratch } from "../../support/process.ts";
import { makeClass, sitClass } from "../../support/quiz.ts";

const onUnix = { skip: Deno.build.os === "windows" };

describe("a database's file", () => {
  const scratch = useScratch();
  const run = (args) => runDeno(args, { env: { RECESS_DB: scratch.path("db"), PORT: "0" } });
  const modeOf = (...names) => (statSync(scratch.path(...names)).mode & 0o777).toString(8);

  it("is private with its folder and side files, older ones too, but a shared folder stays open", onUnix, async () => {
    for (const folder of ["own", "shared"]) {
      mkdirSync(scratch.path(folder));
      using _older = await Deno.openKv(scratch.path(folder, "db"));
      if (folder === "shared") writeFileSync(scratch.path(folder, "notes"), "");
      for (const name of ["", ...readdirSync(scratch.path(folder))]) {
        chmodSync(scratch.path(folder, name), name ? 0o644 : 0o755);
      }
      using _database = await openDatabase(scratch.path(folder, "db"));
      for (const name of ["db", "db-wal", "db-shm", "db-used"]) assert.equal(modeOf(folder, name), "600", name);
    }
    using _fresh = await openDatabase(scratch.path("new", "db"));
    assert.deepEqual(
      [modeOf("own"), modeOf("shared"), modeOf("shared", "notes"), modeOf("new"), modeOf("new", "db-wal")],
      ["700", "755", "644", "700", "600"],
    );
  });

  it("that is deleted, emptied or damaged stops the start, which names the backup that mends it", async () => {
    const path = scratch.path("db");
    {
      using database = await openDatabase(path);
      for (let at = 0; at < 300; at++) await database.store.set(profiles, [`player ${at}`], { nickname: at });
    }
    const server = await scratch.serve();
    while (dailyBackups(`${path}-backups`).length === 0) await setTimeout(20);
    await server.stop();
    const overwrite = (from) => {
      rmSync(`${path}-wal`, { force: true });
      writeFileSync(path, readFileSync(path).fill(7, from));
    };
    const mishaps = [
      [() => rmSync(path), /has been deleted/],
      [() => truncateSync(path), /has been emptied/],
      [() => overwrite(0), /is damaged/],
      [() => overwrite(statSync(path).size - 8192), /is damaged/],
    ];
    for (const [mishap, cause] of mishaps) {
      mishap();
      const { code, error } = await run(START_ARGS);
      assert.deepEqual([code, cause.test(error), /room|full/.test(error)], [1, true, false], error);
      const restored = await run(error.match(/"deno (task restore .*?)"/)[1].split(" "));
      assert.match(restored.output, /Entries restored: 300\./, restored.error);
      assert.equal(/damaged database is now/.test(restored.output), cause.test("is damaged"));
    }
  });

  it("that is deleted or emptied while in use has no more writes acknowledged", onUnix, async () => {
    for (const [at, mishap] of [rmSync, truncateSync, (path) => rmSync(`${path}-wal`)].entries()) {
      using database = await openDatabase(scratch.path(`db${at}`));
      await database.store.set(profiles, ["a"], { nickname: 1 });
      mishap(scratch.path(`db${at}`));
      await assert.rejects(database.store.set(profiles, ["b"], { nickname: 2 }), { name: "StoreError" });
      await assert.rejects(database.store.ping(), { name: "StoreError" });
    }
  });

  it("that is deleted stops its server, which names the newest backup", onUnix, async () => {
    const server = await scratch.serve();
    while (dailyBackups(scratch.path("db-backups")).length === 0) await setTimeout(20);
    rmSync(scratch.path("db"));
    while (await server.visitor().get("/").catch(() => false)) await setTimeout(50);
    assert.match((await server.stop()).error, /was deleted.*"deno task restore .*db-backups.recess-/);
  });

  it("holds no trace of a deleted class after the next start", async () => {
    const first = await scratch.serve({ RECESS_BACKUPS: "off" });
    const { link, code } = await makeClass(first.visitor());
    await sitClass(first.visitor(), link, "Zsombor", 1);
    await run(["task", "class", "remove", code, "--force"]);
    await first.stop("SIGKILL");
    const holders = () =>
      readdirSync(scratch.path()).filter((name) => readFileSync(scratch.path(name)).includes("Zsombor"));
    assert.notDeepEqual(holders(), []);
    await scratch.serve({ RECESS_BACKUPS: "off" });
    assert.deepEqual(holders(), []);
  });
});
