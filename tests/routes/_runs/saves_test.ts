import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { serialize } from "node:v8";
import { createRandom } from "../../../engines/random.ts";
import { decodeLog } from "../../../engines/realtime/codec.ts";
import { decompress, fromBase64 } from "../../../engines/realtime/compression.ts";
import { MAX_LOG_BYTES, MAX_UPLOAD_TICKS } from "../../../islands/shared/protocol.ts";
import { compressState } from "../../../routes/_runs/checkpoint.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import {
  countingRules,
  END,
  finishWith,
  IDLE,
  islandProps,
  POINT,
  scoreAndEnd,
  startRun,
  WIN,
  WITH_COUNTING,
} from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";
import { replay } from "../../support/replay.ts";

describe("saving a real-time game", () => {
  const site = useSite(WITH_COUNTING);
  let ann;
  beforeEach(() => void (ann = site.visitor()));
  const saved = async () => islandProps((await ann.get("/counting")).text).saved;
  const stored = async (table) => (await site.entries()).filter(({ key }) => key[0] === table);
  const storedLog = async (path) => {
    const { log } = islandProps((await site.visitor().get(path)).text).replay;
    return decodeLog(await decompress(fromBase64(log), MAX_LOG_BYTES), 0, countingRules);
  };

  it("starts afresh without a save, explains itself without JavaScript, and writes nothing", async () => {
    const { text } = await ann.get("/counting");
    assert.equal(islandProps(text).saved, undefined);
    assert.match(textOf(text.match(/<noscript>.*<\/noscript>/s)[0]), /needs JavaScript/);
    assert.doesNotMatch(text.match(/<noscript>.*<\/noscript>/s)[0], /href="\/(tetris|shooter)/);
    assert.deepEqual(await site.entries(), []);
  });

  it("gives the page the state that the server computed from the issued seed, at the exact tick", async () => {
    const run = await startRun(site, ann);
    await run.play(70, () => [POINT], { seed: 7, score: 9999 });
    await run.play(31);
    assert.deepEqual((await saved()).state, { tick: 101, over: false, seed: run.seed, score: 70, wonAt: null });
  });

  it("acknowledges a save that is sent twice, and plays it once", async () => {
    const run = await startRun(site, ann);
    const upload = run.prepare(10, () => [POINT]);
    const [first, second] = await Promise.all([run.send(upload), run.send(upload)]);
    assert.deepEqual([first.status, second.json], [200, first.json]);
    assert.equal((await saved()).state.score, 10);
  });

  it("refuses an older tab's turn in the same game, and says where the save stands", async () => {
    const run = await startRun(site, ann);
    await run.play(10);
    const stale = run.prepare(50, () => [IDLE]);
    const { json: { tick, digest } } = await run.play(20, () => [POINT]);
    const { status, json } = await run.send(stale);
    assert.deepEqual([status, json.code, json.at], [409, "diverged", { tick, digest }]);
    assert.equal((await saved()).state.score, 20);
  });

  it("lets another game replace a save only if its tab has seen that save", async () => {
    const [older, newer] = [await startRun(site, ann), await startRun(site, ann)];
    const { revision } = (await newer.play(10)).json;
    const { status, json } = await older.play(5);
    assert.deepEqual([status, json.code, json.revision, (await saved()).id], [409, "newer-save", revision, newer.id]);
    await older.play(5, undefined, { replaces: revision });
    assert.equal((await saved()).id, older.id);
  });

  it("clears a save for a new game only if the page has seen it as it is", async () => {
    const run = await startRun(site, ann), { player } = run;
    const [seen, latest] = [(await run.play(10)).json.revision, (await run.play(10)).json.revision];
    await ann.postJson("/counting/saves/clear", { player, revision: seen });
    assert.deepEqual((await ann.get("/counting/saves")).json, { player, saves: [await saved()] });
    await ann.postJson("/counting/saves/clear", { player, revision: latest });
    assert.equal(await saved(), undefined);
  });

  it("replays an upload once, however often another write gets in before its own", async () => {
    const run = await startRun(site, ann), { tick } = countingRules, { transact } = site.store;
    let ticks = 0, retries = 0;
    countingRules.tick = (...given) => (ticks++, tick(...given));
    site.store.transact = (work) =>
      transact.call(site.store, async (transaction) => {
        const result = await work(transaction);
        const [{ key, value }] = await stored("run");
        if (result?.revision && retries++ < 2) await site.kv.set(key, value);
        return result;
      });
    const { status } = await run.play(10).finally(() => countingRules.tick = tick);
    assert.deepEqual([status, retries, ticks], [200, 3, 10]);
  });

  it("tells a new best its place, behind its equals", async () => {
    const places = [];
    for (const points of [10, 30, 10, 20]) places.push((await finishWith(site, site.visitor(), points)).place);
    assert.deepEqual(places, [1, 1, 3, 2]);
  });

  it("clears a save when its game ends, and keeps it when another game does", async () => {
    const run = await startRun(site, ann);
    await run.play(10);
    await (await startRun(site, ann)).play(5, scoreAndEnd);
    assert.equal((await saved()).id, run.id);
    await run.play(5, scoreAndEnd);
    assert.equal(await saved(), undefined);
  });

  it("saves a game whose seed the browser chose, unranked", async () => {
    const run = await startRun(site, site.visitor());
    const { json } = await ann.postJson(
      `/counting/runs/${"1".repeat(20)}`,
      run.prepare(9, undefined, { seed: 5, player: "" }),
    );
    assert.deepEqual([json.ranked, (await saved()).state.seed], [false, 5]);
  });

  it("fits a two-hour game, and replays it whole", async () => {
    const run = await startRun(site, ann);
    const random = createRandom(1);
    const busy = (tick) => tick % 4 ? [] : [POINT, random.int(IDLE, 20)];
    for (let part = 0; part < 12; part++) assert.equal((await run.play(MAX_UPLOAD_TICKS, busy)).status, 200);
    const { json } = await run.play(1, () => [END]);
    assert((await stored("replay-part")).length > 1, "it should be too large for one value");
    assert.deepEqual(await stored("run-log"), []);
    const { tick, score } = replay(countingRules, {}, run.seed, await storedLog(json.replay));
    assert.deepEqual({ tick, score }, { tick: 432_001, score: 108_000 });
  });

  it("goes on saving a game that is too long to rank", async () => {
    const run = await startRun(site, ann);
    let receipt;
    for (let part = 0; part < 20; part++) receipt = (await run.play(MAX_UPLOAD_TICKS, () => [POINT, IDLE])).json;
    assert.deepEqual([receipt.ranked, (await saved()).state.score], [false, 20 * MAX_UPLOAD_TICKS]);
    assert.deepEqual(await stored("run-log"), []);
  });

  it("ranks a character at its first win, ends the replay there, and plays on", async () => {
    const run = await startRun(site, ann, "character");
    await run.play(100);
    const { json } = await run.play(100, (tick) => tick === 49 ? [WIN] : [POINT]);
    assert.deepEqual([json.best, (await storedLog(json.replay)).to], [true, 150]);
    await run.play(100, () => [WIN]);
    assert.deepEqual([(await saved()).tick, (await stored("replay")).length], [300, 1]);
  });

  it("spends as much on a character's save in the tenth hour as in the first minute", async () => {
    const run = await startRun(site, ann, "character");
    await run.play(1, () => [WIN]);
    const cost = async () => {
      site.database.calls = 0;
      await run.play(600, () => [IDLE]);
      const { calls } = site.database;
      // Earlier checkpoints expire, so only what stays is counted.
      const staying = (await site.entries()).filter(({ value }) => value.expiresAt > site.now() + 15 * DAY_MS);
      return { calls, bytes: serialize(staying.map(({ value }) => value)).length };
    };
    const early = await cost();
    for (let part = 0; part < 60; part++) await run.play(MAX_UPLOAD_TICKS, (tick) => tick % 50 ? [] : [IDLE]);
    const late = await cost();
    assert.equal(late.calls, early.calls);
    assert(Math.abs(late.bytes - early.bytes) < 32, `${early.bytes} bytes, then ${late.bytes}`);
  });

  it("keeps a save long after its ticket has expired", async () => {
    const run = await startRun(site, ann);
    await run.play(10, () => [POINT]);
    site.advance(300 * DAY_MS);
    assert.equal((await run.play(10, scoreAndEnd)).json.best, true);
  });

  it("says that a save failed when the database does, and takes it afterwards", async () => {
    const run = await startRun(site, ann);
    const upload = run.prepare(10);
    site.database.fault = "fail";
    assert.equal((await run.send(upload)).status, 503);
    const page = await ann.get("/counting");
    assert.equal(page.status, 200);
    assert.match(roleText(page.text, "alert"), /cannot be loaded just now/);
    site.database.fault = undefined;
    assert.equal((await run.send(upload)).status, 200);
  });

  it("does not give the page a state that its game could not have reached", async () => {
    await (await startRun(site, ann)).play(10);
    const [{ key, value }] = await stored("run-save");
    await site.kv.set(key, {
      ...value,
      data: { ...value.data, state: await compressState({ tick: 10, over: false }) },
    });
    assert.equal(await saved(), undefined);
  });

  it("says that a save is damaged, and lets a new game take its place", async () => {
    await (await startRun(site, ann)).play(10);
    const [{ key, value }] = await stored("run-save");
    await site.kv.set(key, { ...value, data: { ...value.data, state: value.data.state.slice(0, 9) } });
    assert.match(roleText((await ann.get("/counting")).text, "alert"), /could not be read/);
    assert.equal((await (await startRun(site, ann)).play(7)).status, 200);
    assert.equal((await saved()).tick, 7);
  });
});
