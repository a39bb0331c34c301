import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as v from "valibot";
import { callDatabase, StoreError } from "../../../routes/_store/calls.ts";
import { useSite } from "../../support/site.ts";

const counts = { name: "count", version: 1, schema: v.number(), lifetimeMs: 60_000 };

describe("the store", () => {
  const site = useSite();

  it("wraps a value in its envelope, and hides it from its deadline on", async () => {
    await site.store.set(counts, ["a"], 1);
    const [{ key, value }] = await site.entries();
    assert.deepEqual([key, Object.keys(value)], [["count", "a"], ["version", "expiresAt", "data"]]);
    assert.equal(await site.store.get(counts, ["a"]), 1);
    site.advance(60_000);
    assert.equal(await site.store.get(counts, ["a"]), undefined);
    assert.deepEqual(await site.store.list(counts, []), []);
  });

  it("migrates an older version, and calls a newer or malformed one damaged", async () => {
    await site.store.set(counts, ["old"], 2);
    await site.store.set({ ...counts, version: 3 }, ["newer"], "3");
    await site.store.set({ ...counts, version: 2 }, ["wrong"], 4);
    await site.kv.set(["count", "bare"], "5");
    const texts = { ...counts, version: 2, schema: v.string(), migrate: String };
    const entries = await site.store.readMany(texts, [["old"], ["newer"], ["wrong"], ["bare"], ["none"]]);
    assert.deepEqual(entries.map(({ value, damaged }) => value ?? damaged), ["2", true, true, true, false]);
  });

  it("loses no update when transactions race", async () => {
    const add = () =>
      site.store.transact(async (t) => t.set(counts, ["n"], ((await t.read(counts, ["n"])).value ?? 0) + 1));
    await Promise.all(Array.from({ length: 40 }, add));
    assert.equal(await site.store.get(counts, ["n"]), 40);
  });

  it("reads and deletes more keys than one call takes, and spares their neighbours", async () => {
    const keys = Array.from({ length: 600 }, (_, index) => ["mine", index]);
    await site.store.transact((t) => [...keys, ["mine"], ["other"]].forEach((key, index) => t.set(counts, key, index)));
    assert.deepEqual((await site.store.readMany(counts, keys)).map(({ value }) => value), keys.map(([, n]) => n));
    await site.store.deleteAll(counts, ["mine"]);
    assert.deepEqual((await site.entries()).map(({ key }) => key), [["count", "other"]]);
  });

  it("tries a locked file again, and gives up on a database that fails or hangs", async () => {
    let tries = 0;
    assert.equal(
      await callDatabase(() => ++tries < 3 ? Promise.reject(new Error("database is locked")) : Promise.resolve(7)),
      7,
    );
    await assert.rejects(callDatabase(() => new Promise(() => {}), 10), {
      name: "StoreError",
      message: /within 10 ms/,
    });
    site.database.fault = "fail";
    await assert.rejects(site.store.set(counts, ["a"], 1), StoreError);
  });
});
