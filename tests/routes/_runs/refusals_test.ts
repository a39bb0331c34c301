import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import * as fc from "fast-check";
import { compress, toBase64 } from "../../../engines/realtime/compression.ts";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_TICKS } from "../../../islands/shared/protocol.ts";
import { END, islandProps, POINT, scoreAndEnd, startRun, WITH_COUNTING } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";

describe("a run that breaks the rules", () => {
  const site = useSite(WITH_COUNTING);
  let ann, run;
  beforeEach(async () => void (run = await startRun(site, ann = site.visitor())));
  const outcome = ({ status, json }) => [status, json.code];

  it("is refused when it is another player's, and stays its owner's", async () => {
    await run.play(10, () => [POINT]);
    const upload = run.prepare(10, scoreAndEnd);
    const ben = site.visitor();
    const { player } = await startRun(site, ben);
    assert.deepEqual(outcome(await ben.postJson(run.url, upload)), [403, "other-player"]);
    assert.deepEqual(outcome(await ben.postJson("/counting/runs", { player: run.player })), [403, "other-player"]);
    assert.deepEqual(outcome(await ben.postJson(run.url, { ...upload, player })), [404, "unknown-run"]);
    assert.deepEqual(outcome(await site.visitor().postJson(run.url, { ...upload, player: "" })), [404, "unknown-run"]);
    assert.equal(islandProps((await ben.get("/counting")).text).saved, undefined);
    assert.equal(islandProps((await ann.get("/counting")).text).saved.tick, 10);
  });

  it("is stored without a score when it is longer than the time since it was issued", async () => {
    const upload = run.prepare(MAX_UPLOAD_TICKS, scoreAndEnd);
    site.advance(-60_000);
    const { status, json } = await run.send(upload);
    assert.deepEqual([status, json.ranked, json.unrankedBy, json.best], [200, false, "clock", false]);
    site.advance(60_000);
    assert.deepEqual((await run.send(upload)).json, json);
    assert.equal((await ann.get(json.replay)).status, 200);
    assert.doesNotMatch((await ann.get("/scores")).text, /Your best/);
  });

  it("is refused when it goes on after the end", async () => {
    assert.deepEqual(outcome(await run.play(10, (tick) => tick === 5 ? [END] : [])), [422, "after-the-end"]);
  });

  it("cannot be given a second, better ending", async () => {
    const better = run.prepare(20, scoreAndEnd);
    await run.play(10, scoreAndEnd);
    assert.deepEqual(outcome(await run.send(better)), [409, "diverged"]);
  });

  it("is not ranked under rules that had been replaced when it was issued", async () => {
    const { json } = await run.play(10, scoreAndEnd, { version: 1 });
    assert.deepEqual([json.ranked, json.replay], [false, undefined]);
  });

  it("cannot change its rules or its options half-way", async () => {
    await run.play(10);
    assert.deepEqual(outcome(await run.play(10, () => [POINT], { version: 1 })), [409, "diverged"]);
    await run.play(10, undefined, { options: { mode: "race" } });
    assert.deepEqual(islandProps((await ann.get("/counting")).text).saved.options, { mode: "points" });
  });

  const limits = [
    ["too many ticks", () => run.prepare(MAX_UPLOAD_TICKS + 1), 413, "too-many-ticks"],
    ["too many actions in a tick", () => run.prepare(1, () => Array(5).fill(POINT)), 413, "too-many-actions"],
    ["an action that the game lacks", () => run.prepare(1, () => [300]), 400, "unknown-action"],
    ["unknown rules", () => run.prepare(1, undefined, { version: 3 }), 400, "unknown-version"],
    ["text that is not base64", () => run.prepare(1, undefined, { log: "€" }), 400, "malformed"],
    [
      "a log that is not compressed as it says",
      () => run.prepare(1, undefined, { compressed: true }),
      400,
      "malformed",
    ],
    [
      "huge options",
      () => run.prepare(1, undefined, { options: { mode: "free", note: "x".repeat(5000) } }),
      413,
      "too-large",
    ],
    [
      "too many bytes",
      () => run.prepare(1, undefined, { log: toBase64(new Uint8Array(MAX_UPLOAD_BYTES + 1)) }),
      413,
      "too-large",
    ],
    [
      "a log that decompresses huge",
      async () =>
        run.prepare(1, undefined, { compressed: true, log: toBase64(await compress(new Uint8Array(60e6).fill(2))) }),
      413,
      "too-large",
    ],
  ];
  for (const [name, prepare, status, code] of limits) {
    it(`is refused for ${name}, by name and before the database is asked`, async () => {
      const upload = await prepare();
      site.database.calls = 0;
      const answer = await run.send(upload);
      assert.deepEqual([...outcome(answer), site.database.calls], [status, code, 0]);
      assert.match(answer.json.error, /\w+\.$/);
    });
  }

  it("is refused with a time to wait once an address has had too much play checked", async () => {
    const upload = run.prepare(MAX_UPLOAD_TICKS);
    site.freeze();
    site.spend("replayChecks", 100);
    let answer, sent = 0;
    do answer = await site.visitor().postJson(run.url, { ...upload, player: "" }); while (
      answer.status !== 429 && ++sent < 100
    );
    assert.equal(answer.status, 429);
    assert(sent >= 10 && Number(answer.headers.get("retry-after")) > 0);
  });

  it("never breaks the server, however it is mangled", async () => {
    const good = run.prepare(30, () => [POINT]);
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.uint8Array().map(toBase64), fc.integer(), fc.double());
    const field = fc.constantFrom(...Object.keys(good), "seed");
    const check = async (name, value, address) => {
      const segment = `x${encodeURIComponent(address)}`;
      const answers = [
        await ann.postJson(run.url, { ...good, [name]: value }),
        await ann.postJson(run.url, value),
        await ann.postJson("/counting/runs", value),
        await ann.postJson(`/counting/runs/${segment}`, good),
        await ann.get(`/counting/replays/${segment}`),
      ];
      for (const { status } of answers) assert(status < 500, site.log.at(-1));
    };
    await fc.assert(fc.asyncProperty(field, junk, fc.string({ size: "large" }), check), { seed: 3, numRuns: 120 });
  });
});
