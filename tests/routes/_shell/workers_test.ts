import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Hono } from "hono";
import { FEATURES } from "../../../routes/app.ts";
import { fail, nameThread, spinBriefly, spinUntilTold } from "../../support/jobs.ts";
import { useSite } from "../../support/site.ts";

describe("a job", () => {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const routes = () =>
    new Hono()
      .get("/thread/:size", async (c) => c.text(await nameThread(c, c.req.param("size"))))
      .get("/long", async (c) => c.text(await spinUntilTold(c, shared)))
      .get("/endless", async (c) => c.text(await spinBriefly(c, shared)))
      .get("/broken", (c) => fail(c));
  const site = useSite({ features: [...FEATURES, { routes }] });
  const threadOf = async (size) => (await site.visitor().get(`/thread/${size}`)).text;

  it("runs in a worker, unless it is small", async () => {
    assert.deepEqual([await threadOf("large"), await threadOf("small")], ["worker", "main"]);
  });

  it("lets pages and small jobs through, and is refused with 503 once the queue is full", async () => {
    shared.fill(0);
    const visitor = site.visitor(), jobs = Array.from({ length: 69 }, () => visitor.get("/long"));
    const refused = await jobs.pop();
    assert.deepEqual([refused.status, refused.headers.get("retry-after")], [503, "5"]);
    assert.match(site.log[0], /queue is full/);
    assert.equal((await visitor.get("/healthz")).status, 200);
    assert.equal(await threadOf("small"), "main");
    Atomics.store(shared, 0, 1);
    assert((await Promise.all(jobs)).slice(0, 64).every(({ text }) => text === "spun"));
  });

  it("is ended at its deadline, and the next one runs", async () => {
    shared.fill(0);
    const { status, text } = await site.visitor().get("/endless");
    assert.equal(status, 422);
    assert.match(text, /took too long/);
    const turns = Atomics.load(shared, 1);
    await setTimeout(50);
    assert.deepEqual([turns !== 0, Atomics.load(shared, 1)], [true, turns]);
    assert.equal(await threadOf("large"), "worker");
  });

  it("is logged with its cause when it throws, and the next one runs", async () => {
    assert.equal((await site.visitor().get("/broken")).status, 500);
    assert.match(site.log[0], /the job broke/);
    assert.equal(await threadOf("large"), "worker");
  });

  it("is refused with 429 to an address that has had its share", async () => {
    site.spend("workMs", -40_000);
    assert.equal((await site.visitor().get("/thread/large")).status, 429);
    assert.match(site.log[0], /workMs/);
  });
});
