import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { runs } from "../../../routes/_runs/mod.ts";
import { hashToken } from "../../../routes/_shell/visitor/tokens.ts";
import { RECENT_REPLAYS, removeReplay } from "../../../routes/_runs/score_tables.ts";
import { RECENT_MS } from "../../../routes/_store/recent.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { scores } from "../../../routes/scores/mod.ts";
import { ROWS_PER_BOARD } from "../../../routes/scores/table.tsx";
import { END, finishWith, POINT, scoreAndEnd, startRun, WIN, WITH_COUNTING } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

describe("the scores", () => {
  const site = useSite(WITH_COUNTING);
  let ann, ben;
  beforeEach(() => void ([ann, ben] = [site.visitor(), site.visitor()]));
  const idOf = (visitor) => hashToken(visitor.cookies.get("players").split("-")[0]);
  const count = async (table) => (await site.entries()).filter(({ key }) => key[0] === table).length;
  const winAndEnd = (tick, ticks) => tick === ticks - 1 ? [WIN, END] : [];

  async function board(id = "counting-points", visitor = site.visitor()) {
    const table = (await visitor.get("/scores")).text.match(`<table[^>]*"board-${id}".*?<tbody>(.*?)</tbody>`);
    return [...table?.[1].matchAll(/<th.*?>(.*?)<\/th><td>(.*?)<\/td>.*?href="(.*?)"/g) ?? []]
      .map(([, name, score, replay]) => ({ name: textOf(name), score, replay }));
  }
  const scoresOn = async (id) => (await board(id)).map(({ score }) => score);

  it("say what to do when there are none", async () => {
    assert.match(textOf((await ann.get("/scores")).text), /No scores yet/);
  });

  it("hold one row a player, their best, under a nickname and with a replay that anyone can watch", async () => {
    const receipts = [];
    for (const [player, points] of [[ann, 30], [ben, 1200], [ann, 50], [ann, 40]]) {
      receipts.push(await finishWith(site, player, points));
    }
    assert.deepEqual(receipts.map(({ best }) => best), [true, true, true, false]);
    const rows = await board("counting-points", ann);
    assert.deepEqual(rows.map(({ score, replay }) => [score, replay]), [
      ["1,200", receipts[1].replay],
      ["50", receipts[2].replay],
    ]);
    assert.match(rows[1].name, /[A-Z]\w+ [A-Z]\w+ \d\d +\(you\)/);
    assert.doesNotMatch(rows[0].name, /you/);
    assert.match(textOf((await site.visitor().get(rows[0].replay)).text), /· 1,200/);
  });

  it("put the fastest time first, and the earlier of two equals", async () => {
    const replays = [];
    for (const ticks of [4035, 90, 90]) {
      replays.push((await (await startRun(site, site.visitor(), "race")).play(ticks, winAndEnd)).json.replay);
    }
    assert.deepEqual((await board("counting-race")).map(({ score, replay }) => [score, replay]), [
      ["0:01.50", replays[1]],
      ["0:01.50", replays[2]],
      ["1:07.25", replays[0]],
    ]);
  });

  it("count a run that is sent twice once", async () => {
    const run = await startRun(site, ann);
    const upload = run.prepare(10, scoreAndEnd);
    const answers = [...await Promise.all([run.send(upload), run.send(upload)]), await run.send(upload)];
    for (const { json } of answers) assert.deepEqual(json, answers[0].json);
    assert.deepEqual([await count("replay"), await count("score")], [1, 1]);
  });

  it("leave out a paused race, an assisted game and a mode without a board", async () => {
    const [paused, assisted] = [await startRun(site, ann, "race"), await startRun(site, ben)];
    await paused.play(10);
    await assisted.play(10, () => [POINT], { unrankedBy: "assist" });
    const free = await startRun(site, ann, "free");
    for (const run of [paused, assisted, free]) assert.equal((await run.play(10, winAndEnd)).json.ranked, false);
    assert.deepEqual([await count("replay"), await count("score")], [0, 0]);
  });

  it("keep the replay of a race that was not finished, and give it no row", async () => {
    const { json } = await (await startRun(site, ann, "race")).play(10, scoreAndEnd);
    assert.match(textOf((await ann.get(json.replay)).text), /Not finished/);
    assert.equal(await count("score"), 0);
  });

  it("keep a player's best replay and their latest few, and no others", async () => {
    const best = await finishWith(site, ann, 100), next = await finishWith(site, ann, 1);
    for (let game = 0; game < RECENT_REPLAYS; game++) await finishWith(site, ann, 2);
    assert.deepEqual([await count("replay"), await count("replay-part")], [RECENT_REPLAYS + 1, RECENT_REPLAYS + 1]);
    assert.deepEqual([(await ann.get(best.replay)).status, (await ann.get(next.replay)).status], [200, 404]);
  });

  it("let a lower score on the board once the player's best has expired", async () => {
    await finishWith(site, ann, 100);
    for (const points of [1, 2]) {
      site.advance(300 * DAY_MS);
      await finishWith(site, ann, points);
    }
    assert.deepEqual(await scoresOn(), ["2"]);
  });

  it("cost as many database calls with 100,000 as with 100, and show the visitor's own best below them", async () => {
    await finishWith(site, ann, 5);
    const [{ value: envelope }] = (await site.entries()).filter(({ key }) => key[0] === "score");
    let stored = 0;
    const costWith = async (total) => {
      while (stored < total) {
        const atomic = site.kv.atomic();
        for (const end = Math.min(stored + 1000, total); stored < end; stored++) {
          const data = { playerId: `p${stored}`, value: 10 + stored, replayId: `r${stored}` };
          atomic.set(["score", "counting-points", -data.value, 0, data.playerId], { ...envelope, data });
        }
        await atomic.commit();
      }
      site.advance(RECENT_MS);
      site.database.calls = 0;
      assert.match(textOf((await ann.get("/scores")).text), /Your best: 5 /);
      return site.database.calls;
    };
    const few = await costWith(100);
    assert.equal(await costWith(100_000), few);
    const top = await scoresOn();
    assert.deepEqual([top.length, top[0]], [ROWS_PER_BOARD, "100,009"]);
  });

  it("say that they cannot be shown when the database fails", async () => {
    site.database.fault = "fail";
    assert.equal((await ann.get("/scores")).status, 503);
  });

  it("lose a row and its replay when the owner removes it", async () => {
    const { replay } = await finishWith(site, ann, 30);
    await finishWith(site, ben, 20);
    await removeReplay(site.store, replay.split("/").at(-1));
    assert.deepEqual([await scoresOn(), (await ann.get(replay)).status, await count("replay-part")], [["20"], 404, 1]);
    assert.equal((await finishWith(site, ann, 10)).best, true);
  });

  it("are part of a player's data, with their saves, to download and to delete", async () => {
    await finishWith(site, ben, 20);
    const others = (await site.entries()).length;
    await finishWith(site, ann, 30);
    await (await startRun(site, ann)).play(30_000, () => [POINT]);
    const exported = {
      ...await runs.exportPlayer(site.store, idOf(ann)),
      ...await scores.exportPlayer(site.store, idOf(ann)),
    };
    assert.deepEqual(exported.replay.map(({ value, best }) => [value, best]), [[30, true]]);
    assert.deepEqual(exported["run-save"].map(({ state, log }) => [state.score, atob(log).length]), [[30_000, 60_000]]);

    for (const feature of [runs, scores]) await feature.forgetPlayer(site.store, idOf(ann));
    for (const table of runs.playerTables) await site.store.deleteAll(table, [idOf(ann)]);
    assert.deepEqual(await scoresOn(), ["20"]);
    assert.equal((await site.entries()).length, others + 1, "only the profile is left");
  });
});
