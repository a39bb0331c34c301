import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { profiles } from "../../../routes/_shell/visitor/profiles.ts";
import { DECODED_MS } from "../../../routes/_store/decoded.ts";
import { RECENT_MS } from "../../../routes/_store/recent.ts";
import { useSite } from "../../support/site.ts";

describe("the store's reads", () => {
  const site = useSite();
  const count = () => site.store.recent("all", [profiles], async () => (await site.store.list(profiles, [])).length);

  it("are kept for a moment on request, but never past this process's write or a failure", async () => {
    site.freeze();
    assert.deepEqual([await count(), await count(), site.database.lists], [0, 0, 1]);
    await site.store.set(profiles, ["a"], { nickname: 1 });
    assert.equal(await count(), 1);
    await site.kv.delete([profiles.name, "a"]);
    site.advance(RECENT_MS);
    site.database.fault = "fail";
    await assert.rejects(count());
    site.database.fault = undefined;
    assert.equal(await count(), 0);
  });

  it("check a cached table's value once for each write, and miss no other process's write, damage or expiry", async () => {
    const table = { ...profiles, cached: true }, key = [profiles.name, "a"];
    await site.store.set(table, ["a"], { nickname: 1 }, site.now() + 1000);
    assert.equal(await site.store.get(table, ["a"]), await site.store.get(table, ["a"]));
    const { value: envelope } = await site.kv.get(key);
    await site.kv.set(key, { ...envelope, data: { nickname: "damaged" } });
    assert.equal((await site.store.readMany(table, [["a"]]))[0].damaged, true);
    await site.kv.set(key, { ...envelope, data: { nickname: 2 } });
    assert.deepEqual(await site.store.get(table, ["a"]), { nickname: 2 });
    site.advance(2000);
    assert.equal(await site.store.get(table, ["a"]), undefined);
  });

  it("can be kept until any process writes a key, though not after a failure or for long", async () => {
    let reads = 0;
    const read = (find = () => Promise.resolve(++reads)) => site.store.untilWritten(profiles, ["pulse"], find);
    await assert.rejects(read(() => Promise.reject(new Error("down"))));
    assert.deepEqual([await read(), await read()], [1, 1]);
    await site.kv.set([profiles.name, "pulse"], 0);
    assert.deepEqual([await read(), await read()], [2, 2]);
    site.advance(DECODED_MS);
    assert.equal(await read(), 3);
  });

  it("share a list that is asked for twice together, but never with someone who asks later", async () => {
    const list = (options) => site.store.list(profiles, [], options);
    await Promise.all([list(), list(), list({ limit: 1 })]);
    assert.equal(site.database.lists, 2);
    const early = list();
    await Promise.resolve();
    await Promise.all([early, list()]);
    assert.equal(site.database.lists, 4);
  });

  it("go ten to a call when they are asked for together", async () => {
    await site.store.set(profiles, ["12"], { nickname: 7 });
    site.database.calls = 0;
    const found = await Promise.all(Array.from({ length: 25 }, (_, index) => site.store.get(profiles, [`${index}`])));
    assert.deepEqual([found.findIndex(Boolean), found[12].nickname, site.database.calls], [12, 7, 3]);
    await Promise.all(Array.from({ length: 25 }, () => site.store.get(profiles, ["12"])));
    assert.equal(site.database.calls, 4, "one key is read once");
  });
});
