import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { backUpDaily } from "../../../routes/_commands/daily_backup.ts";
import { isDiskFull } from "../../../routes/_store/file/sqlite.ts";
import { useScratch } from "../../support/process.ts";

const noonOf = (day) => new Date(2026, 2, day, 12).getTime();
const nameOf = (day) => `recess-2026-03-${`${day}`.padStart(2, "0")}.jsonl`;

describe("daily backups", () => {
  const scratch = useScratch();

  it("are one a day, the last 14, and touch no other file", async () => {
    const [database, folder] = [scratch.path("db"), scratch.path("backups")];
    mkdirSync(scratch.path("backups", `${nameOf(1)}.partial-abc`), { recursive: true });
    for (let day = 1; day <= 15; day++) writeFileSync(scratch.path("backups", nameOf(day)), "");
    writeFileSync(scratch.path("backups", "mine.jsonl"), "");
    writeFileSync(database, "not a database, and long enough to be taken for the header of one");
    await assert.rejects(backUpDaily(database, folder, noonOf(16)), /No backup was made/);
    assert.equal(readdirSync(folder).length, 16, "a failure should cost no older backup");

    Deno.removeSync(database);
    using kv = await Deno.openKv(database);
    for (const key of ["first", "second"]) {
      await kv.set([key], { version: 1, expiresAt: Date.now() + 3_600_000, data: 1 });
      await backUpDaily(database, folder, noonOf(16));
    }
    const kept = Array.from({ length: 14 }, (_, at) => nameOf(3 + at));
    assert.deepEqual(readdirSync(folder).sort(), ["mine.jsonl", ...kept]);
    assert.match(readFileSync(scratch.path("backups", nameOf(16)), "utf8"), /"first".*\n\{"entries":1,/);
  });

  it("lose none to a wrong date, and later drop the one that it made", async () => {
    const [database, folder] = [scratch.path("db"), scratch.path("backups")];
    (await Deno.openKv(database)).close();
    mkdirSync(folder);
    const fortnight = Array.from({ length: 14 }, (_, at) => nameOf(1 + at));
    for (const name of fortnight) writeFileSync(scratch.path("backups", name), "");
    await backUpDaily(database, folder, noonOf(214), { confirmed: noonOf(14), latest: noonOf(14) });
    assert.deepEqual(readdirSync(folder).sort(), [...fortnight, "recess-2026-09-30.jsonl"]);
    await backUpDaily(database, folder, noonOf(15));
    assert.deepEqual(readdirSync(folder).sort(), [...fortnight.slice(1), nameOf(15)]);
  });

  it("start with the site, beside the database or where RECESS_BACKUPS says, and /privacy tells of them", async () => {
    for (const [folder, RECESS_BACKUPS] of [["db-backups", ""], ["elsewhere", scratch.path("elsewhere")]]) {
      const server = await scratch.serve({ RECESS_BACKUPS });
      const isTaken = () => readdirSync(scratch.path(folder)).some((name) => name.endsWith(".jsonl"));
      for (let waits = 0; waits < 600 && !isTaken(); waits++) await setTimeout(50);
      assert.match((await server.visitor().get("/privacy")).text, /older backups for 14 more/);
      assert.deepEqual([isTaken(), (await server.stop()).error], [true, ""]);
    }
  });

  it("are not taken with RECESS_BACKUPS=off", async () => {
    const server = await scratch.serve({ RECESS_BACKUPS: "off" });
    assert.match((await server.visitor().get("/privacy")).text, /makes no daily backup/);
    assert.deepEqual(readdirSync(scratch.path()).filter((name) => /backups|off/.test(name)), []);
  });

  it("know a full disk from another fault", { skip: !existsSync("/dev/full") }, () => {
    assert.throws(() => writeFileSync("/dev/full", "x"), isDiskFull);
    assert.throws(() => writeFileSync(scratch.path("none", "x"), "x"), (error) => !isDiskFull(error));
  });
});
