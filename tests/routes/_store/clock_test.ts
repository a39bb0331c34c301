import assert from "node:assert/strict";
import { utimesSync, writeFileSync } from "node:fs";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { CONFIRMING_DAYS, DAY_OF_USE_MS } from "../../../routes/_store/file/clock.ts";
import { sweep } from "../../../routes/_store/file/sweep.ts";
import { openDatabase } from "../../../routes/_store/open.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { runDeno, START_ARGS, useScratch } from "../../support/process.ts";
import { makeClass, sitClass } from "../../support/quiz.ts";
import { entriesOf } from "../../support/site.ts";

const counts = { name: "count", version: 1, schema: v.number(), lifetimeMs: 180 * DAY_MS };
const START = Date.now();

describe("a database in a file, whatever the date", () => {
  const scratch = useScratch();

  /** Runs the site for a while on a day, counted from today. It gives the count that it found, and adds one to another. */
  async function runOn(day, { ranMs = DAY_OF_USE_MS, stores = true, ...options } = {}) {
    let now = START + day * DAY_MS;
    using database = await openDatabase(scratch.path("db"), { now: () => now, ...options });
    const { kv, store, file: { clock } } = database;
    await clock.advance(now, 0);
    if (stores) await store.set(counts, ["visit"], day);
    await clock.advance(now += ranMs, ranMs);
    await sweep(kv, scratch.path("db"), Math.min(clock.confirmed, now));
    const isStored = (await entriesOf(kv)).some(({ key }) => key[1] === "marks");
    assert.equal(await store.get(counts, ["marks"]) !== undefined, isStored, "what seems absent would be written over");
    return isStored;
  }

  async function storeMarks() {
    using database = await openDatabase(scratch.path("db"), { now: () => START });
    await database.store.set(counts, ["marks"], 1);
  }

  /** The arguments that start a server whose date is this many days ahead, from `afterMs` on. */
  function ahead(days, afterMs = 0) {
    const script = `const real = Date.now;
      Date.now = () => real() + (performance.now() >= ${afterMs} ? ${days * DAY_MS} : 0);`;
    writeFileSync(scratch.path("date.js"), script);
    return { args: START_ARGS.toSpliced(1, 0, "--preload", scratch.path("date.js")) };
  }

  it("keeps a class through a start 200 days ahead, and still refuses 450", async () => {
    const first = await scratch.serve();
    const { link, code, secret } = await makeClass(first.visitor()), path = `/classes/${code}/${secret}`;
    await sitClass(first.visitor(), link, "Ann", 1);
    await first.stop();
    const wrong = await scratch.serve({}, ahead(200));
    assert.match((await wrong.visitor().get(`${path}/results`)).text, /Ann/);
    await wrong.stop();
    await assert.rejects(scratch.serve({}, ahead(450)), /The clock says/);
    assert.match((await (await scratch.serve()).visitor().get(`${path}/results`)).text, /Ann/);
  });

  it("stops a site whose clock leaps while it runs", async () => {
    const { code, error } = await runDeno(ahead(366, 2500).args, { env: { PORT: "0", RECESS_DB: scratch.path("db") } });
    assert.deepEqual([code, error.startsWith("The clock says")], [1, true]);
  });

  it("deletes only what has stayed expired through seven days of use", async () => {
    await storeMarks();
    for (let day = 200; day < 220; day++) assert(await runOn(day, day % 2 ? { ranMs: 3000 } : { stores: false }));
    for (let day = 1; day < CONFIRMING_DAYS; day++) assert(await runOn(220 + day) && await runOn(220 + day));
    assert(!await runOn(220 + CONFIRMING_DAYS));
  });

  it("forgets wrong dates once the clock is put right", async () => {
    await storeMarks();
    for (const day of [200, 201, 202, 203, 3, 204, 205, 206, 207]) assert(await runOn(day));
  });

  it("deletes on time where the site never stops", async () => {
    await storeMarks();
    assert(await runOn(0, { ranMs: 179 * DAY_MS }));
    assert(!await runOn(179, { ranMs: DAY_MS }));
  });

  it("refuses a date that is far ahead or behind, and deletes nothing when the host accepts it", async () => {
    await storeMarks();
    for (const day of [366, -2]) await assert.rejects(runOn(day), /The clock says .* run "deno task accept-clock"\.$/);
    await assert.rejects(runOn(-20_000, { acceptClock: true }), /long past: set the clock/);
    assert(await runOn(366, { acceptClock: true }) && await runOn(367));
  });

  it("takes over from Deno KV the deadlines of format versions 1 and 2, and their day of last use", async () => {
    const path = scratch.path("db"), lastYear = new Date(START - 366 * DAY_MS);
    const kv = await Deno.openKv(path);
    await kv.set(["count", "marks"], { version: 1, expiresAt: START, data: 1 }, { expireIn: 300 });
    kv.close();
    await setTimeout(300);
    writeFileSync(`${path}-clock`, `${lastYear.toISOString().slice(0, 10)}\n`);
    await assert.rejects(runOn(0), /The clock says/);
    assert.equal((await runDeno(["task", "--quiet", "accept-clock"], { env: { RECESS_DB: path } })).code, 0);
    assert(await runOn(1));

    writeFileSync(scratch.path("first"), "");
    utimesSync(scratch.path("first"), lastYear, lastYear);
    await assert.rejects(openDatabase(scratch.path("first")), /The clock says/);
  });
});
