import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { profiles } from "../../../routes/_shell/visitor/profiles.ts";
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
  });
});
