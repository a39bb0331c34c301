import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { Store } from "../../../routes/_store/store.ts";
import { HUNG_MS, MAX_HUNG_CALLS, Traffic } from "../../../routes/_store/traffic.ts";
import { LIMITS, serveRemoteDatabase } from "../../support/kv_connect.ts";
import { useScratch } from "../../support/process.ts";
import { makeClass } from "../../support/quiz.ts";

const counts = { name: "count", version: 1, schema: v.number(), lifetimeMs: 60_000 };

describe("a remote database", () => {
  const scratch = useScratch();
  let remote, kv, store;
  beforeEach(async () => {
    remote = serveRemoteDatabase();
    Deno.env.set("DENO_KV_ACCESS_TOKEN", remote.env.DENO_KV_ACCESS_TOKEN);
    kv = await Deno.openKv(remote.url);
    store = new Store(kv, Date.now, { remote: true });
  });
  afterEach(async () => {
    kv.close();
    await remote[Symbol.asyncDispose]();
  });

  const add = (keys) =>
    store.transact(async (t) => {
      const entries = await Promise.all(keys.map((key) => t.read(counts, [key])));
      for (const { key, value = 0 } of entries) t.set(counts, key, value + 1);
      return entries[0].value ?? "first";
    });
  const loseNextReply = (meanwhile) => {
    remote.faults.loseReply = async () => {
      remote.faults.loseReply = undefined;
      await meanwhile?.();
      return true;
    };
  };

  it("does a transaction once, and gives its result, when its reply is lost", async () => {
    for (const size of [1, LIMITS.checks]) {
      const keys = Array.from({ length: size }, (_, at) => `${size} ${at}`);
      loseNextReply(() => add(keys));
      assert.equal(await add(keys), "first");
      assert.equal(await store.get(counts, [keys[0]]), 2);
    }
  });

  it("does not repeat a write or a deletion over a newer one when its reply is lost", async () => {
    for (const write of [() => store.set(counts, ["a"], 1), () => store.delete(counts, ["a"])]) {
      loseNextReply(() => store.set(counts, ["a"], 2));
      await write();
      assert.equal(await store.get(counts, ["a"]), 2);
    }
  });

  it("refuses a transaction that reads more keys than the server checks", async () => {
    await assert.rejects(add(Array.from({ length: LIMITS.checks + 1 }, (_, at) => at)), /limit on checks/);
  });

  it("is sent no more calls while it is down, and is used again once it answers", async () => {
    const hasty = new Store(kv, Date.now, { remote: true, deadlineMs: HUNG_MS * 2 });
    const write = (key) => hasty.set(counts, [key], 1).then(() => "done", () => "failed");
    remote.faults.down = true;
    const early = Array.from({ length: MAX_HUNG_CALLS }, (_, at) => write(at));
    await setTimeout(HUNG_MS + 10);
    const late = Array.from({ length: 50 }, (_, at) => write(`late ${at}`));
    assert.deepEqual([...new Set(await Promise.all([...early, ...late]))], ["failed"]);
    remote.faults.down = false;
    while ((await store.list(counts, [])).length < MAX_HUNG_CALLS) await setTimeout(20);
    assert.equal(await write("after"), "done");
    const sentLate = (await store.list(counts, [])).filter(({ key }) => `${key[0]}`.startsWith("late"));
    assert(sentLate.length <= 1, "at most one should be sent, to try the connection");
  });

  it("is tried again although the calls that hang never end", async () => {
    const traffic = new Traffic(10, 50);
    const hang = () => traffic.call(() => new Promise(() => {})).catch(() => {});
    await Promise.all(Array.from({ length: MAX_HUNG_CALLS }, hang));
    await setTimeout(HUNG_MS);
    assert.equal(await traffic.call(() => Promise.resolve(7)), 7);
  });

  it("is not scanned by a cold start", async () => {
    const first = await scratch.serve(remote.env);
    await makeClass(first.visitor());
    await first.stop();
    remote.sent.length = 0;
    const second = await scratch.serve(remote.env);
    await second.visitor().get("/healthz");
    await second.stop();
    assert.deepEqual(remote.sent.filter((key) => !key.includes("_store")), []);
  });
});
