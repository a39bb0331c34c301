import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "node:test";
import { recordTick } from "../../../../engines/realtime/log.ts";
import { openLog } from "../../../../islands/shared/session/playback.ts";
import { localRuns } from "../../../../islands/shared/saving/local_runs.ts";
import { Outbox } from "../../../../islands/shared/saving/outbox.ts";
import { MAX_UPLOAD_TICKS } from "../../../../islands/shared/protocol.ts";
import { newRun, resumeRun } from "../../../../islands/shared/saving/run.ts";
import { createTickets } from "../../../../islands/shared/saving/tickets.ts";
import { DAY_MS } from "../../../../routes/_store/table.ts";
import { countingRules, END, islandProps, POINT, WITH_COUNTING } from "../../../support/counting_game.ts";
import { press } from "../../../support/forms.ts";
import { useSite } from "../../../support/site.ts";
import { replay } from "../../../support/replay.ts";

/** Stands in for a browser's storage, whose keys are its own properties. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

describe("the browser's outbox", () => {
  const site = useSite(WITH_COUNTING);
  let ann, network, tabs;
  beforeEach(() => {
    Object.defineProperty(globalThis, "localStorage", { value: new MemoryStorage(), configurable: true });
    [ann, network, tabs] = [site.visitor(), "up", []];
  });
  afterEach(() => tabs.forEach((tab) => tab.stop()));
  const saved = async (visitor = ann) => islandProps((await visitor.get("/counting")).text).saved;
  const kept = () => Object.keys(localStorage).length;

  async function openTab(visitor = () => ann) {
    const { player, saved } = islandProps((await visitor().get("/counting")).text);
    const url = "/counting/runs";
    const post = async (path, body) => {
      if (network === "down") return null;
      const { status, json } = await visitor().postJson(path, body);
      return network === "loses answers" ? null : { status, body: json, retryMs: 0 };
    };
    const tab = new Outbox({
      url,
      player,
      modeOf: () => "",
      revisions: { "": saved?.revision },
      local: localRuns("counting"),
      post,
    });
    tab.load();
    tab.continue = () => resumeRun(saved);
    tab.start = async () => newRun(countingRules, { mode: "points" }, await createTickets(url, tab, post).take());
    tab.play = (run, ticks, actions = [POINT]) => {
      for (let tick = 0; tick < ticks; tick++) {
        recordTick(run.log, actions);
        countingRules.tick(run.state, actions);
      }
      site.advance(ticks / 60 * 1000);
      return tab.save(run, run.state.over);
    };
    tabs.push(tab);
    return tab;
  }

  it("sends a long and busy stretch in parts, and then keeps nothing", async () => {
    const tab = await openTab(), run = await tab.start();
    await tab.play(run, MAX_UPLOAD_TICKS + 5, [POINT, 200, 201]);
    assert.deepEqual([tab.status, (await saved()).state, kept()], ["saved", run.state, 0]);
  });

  it("keeps a save and a result while the network is down, and a later visit sends them", async () => {
    const tab = await openTab(), [ended, paused] = [await tab.start(), await tab.start()];
    network = "down";
    await tab.play(ended, 20);
    await tab.play(ended, 1, [END]);
    await tab.play(paused, 7);
    assert.deepEqual([tab.status, await saved()], ["waiting", undefined]);
    network = "up";
    const later = await openTab();
    await later.flush();
    assert.deepEqual([later.status, (await saved()).state, kept()], ["saved", paused.state, 0]);
    assert.match((await ann.get("/scores")).text, /Your best: 20/);
  });

  it("leaves the saved game alone when a long game ends without a pause", async () => {
    const tab = await openTab(), [paused, long] = [await tab.start(), await tab.start()];
    await tab.play(paused, 7);
    long.log.to = long.state.tick = 2 * MAX_UPLOAD_TICKS;
    site.advance(long.log.to / 60 * 1000);
    await tab.play(long, 1, [POINT, END]);
    const slots = (await site.entries()).filter(({ key }) => key[0] === "run-save");
    assert.deepEqual([long.receipt.best, (await saved()).state, slots.length], [true, paused.state, 1]);
  });

  it("carries on after an answer was lost, without playing anything twice", async () => {
    const tab = await openTab(), run = await tab.start();
    network = "loses answers";
    await tab.play(run, 10);
    network = "up";
    await tab.play(run, 5);
    assert.deepEqual([tab.status, (await saved()).state.score], ["saved", 15]);
  });

  it("plays unranked without a seed from the server, and saves when it can", async () => {
    const tab = await openTab();
    network = "down";
    const run = await tab.start();
    network = "up";
    await tab.play(run, 10);
    assert.deepEqual([(await saved()).state, (await saved()).ranked], [run.state, false]);
  });

  it("saves a game unranked once its ticket has expired", async () => {
    const tab = await openTab(), run = await tab.start();
    site.advance(31 * DAY_MS);
    await tab.play(run, 10);
    assert.deepEqual([(await saved()).state, run.unranked], [run.state, "clock"]);
  });

  it("does not claim to have saved when the database fails, nor to have kept what the browser would not", async () => {
    const tab = await openTab(), run = await tab.start();
    site.database.fault = "fail";
    await tab.play(run, 10);
    assert.equal(tab.status, "waiting");
    localStorage.setItem = () => assert.fail("full");
    await tab.play(run, 10);
    assert.equal(tab.status, "unkept");
  });

  /** A game saved at 10 points, which one tab then takes to 20 while `older` still stands at 10. */
  async function overtakenGame() {
    const first = await openTab();
    await first.play(await first.start(), 10);
    const [older, newer] = [await openTab(), await openTab()], theirs = newer.continue();
    await newer.play(theirs, 2, [POINT, POINT]);
    await newer.play(theirs, 3, [POINT, POINT]);
    return { older, mine: older.continue(), newer, theirs };
  }

  it("lets an older tab keep its own turn of a game that went on elsewhere, unranked, even after a reload", async () => {
    const { older, mine } = await overtakenGame();
    await older.play(mine, 50);
    assert.deepEqual([older.status, (await saved()).state.score], ["newerSave", 20]);
    const reloaded = await openTab();
    await reloaded.flush();
    await reloaded.keepMine();
    const { state, ranked } = await saved();
    assert.deepEqual([reloaded.status, state, ranked, kept()], ["saved", mine.state, false, 0]);
  });

  it("gives the same choice to the tab whose save was replaced in turn", async () => {
    const { older, mine, newer, theirs } = await overtakenGame();
    await older.play(mine, 50);
    await older.keepMine();
    await newer.play(theirs, 1);
    assert.deepEqual([newer.status, (await saved()).state.score], ["newerSave", 60]);
    await newer.keepMine();
    assert.deepEqual((await saved()).state, theirs.state);
  });

  it("never ranks a second turn of a game that has ended", async () => {
    const { older, mine, newer, theirs } = await overtakenGame();
    await newer.play(theirs, 1, [END]);
    await older.play(mine, 50);
    assert.deepEqual((await saved()).state, mine.state);
    await older.play(mine, 1, [END]);
    assert.match((await ann.get("/scores")).text, /Your best: 20/);
  });

  it("says so when an older tab's starting point is no longer kept, and keeps its game until it is given up", async () => {
    const { older, mine } = await overtakenGame();
    site.advance(15 * DAY_MS);
    await older.play(mine, 50);
    assert.deepEqual([older.status, (await saved()).state.score, kept()], ["diverged", 20, 1]);
    older.drop(older.conflicting);
    assert.equal(kept(), 0);
  });

  it("raises no alarm over a save that did arrive, and has since been continued on another device", async () => {
    const phone = await openTab(), run = await phone.start();
    network = "loses answers";
    await phone.play(run, 10);
    network = "up";
    const laptop = await openTab();
    laptop.pending = [];
    await laptop.play(laptop.continue(), 5);
    await phone.flush();
    assert.deepEqual([phone.status, (await saved()).state.score], ["saved", 15]);
  });

  it("asks before it replaces a newer save of another game", async () => {
    const [older, newer] = [await openTab(), await openTab()];
    const [mine, theirs] = [await older.start(), await newer.start()];
    await newer.play(theirs, 10);
    await older.play(mine, 3);
    assert.deepEqual([older.status, (await saved()).id], ["newerSave", theirs.id]);
    await older.keepMine();
    assert.deepEqual([older.status, (await saved()).id], ["saved", mine.id]);
  });

  it("describes the newer save, and whichever game loses can be brought back for 14 days", async () => {
    const choices = [(tab) => tab.keepMine(), (tab) => tab.setAside(tab.conflicting)];
    for (const [index, choose] of choices.entries()) {
      ann = site.visitor();
      const [older, newer] = [await openTab(), await openTab()], runs = [await older.start(), await newer.start()];
      await newer.play(runs[1], 2000);
      await older.play(runs[0], 1900);
      assert.deepEqual(older.newerSaves.get(older.conflicting).state, runs[1].state);
      await choose(older);
      assert.deepEqual([(await saved()).state, kept()], [runs[index].state, 0]);

      site.advance(13 * DAY_MS);
      const page = await ann.get("/me");
      for (const _tap of [1, 2]) await press(ann, page, "Bring back");
      assert.deepEqual([(await saved()).state, (await saved()).unrankedBy], [runs[1 - index].state, "restored"]);
      const tab = await openTab(), run = tab.continue();
      await tab.play(run, 1, [END]);
      const { seed, log } = islandProps((await ann.get(run.receipt.replay)).text).replay;
      assert.deepEqual(replay(countingRules, {}, seed, await openLog(log, countingRules)), run.state);

      assert.match((await ann.get("/me")).text, /Bring back/, "the two have changed places");
      site.advance(14 * DAY_MS);
      assert.doesNotMatch((await ann.get("/me")).text, /Bring back/);
    }
  });

  it("stores a game that began offline, with its replay and without a score", async () => {
    const tab = await openTab();
    network = "down";
    const run = await tab.start();
    await tab.play(run, 20);
    await tab.play(run, 1, [END]);
    assert.equal(tab.status, "waiting");
    network = "up";
    await tab.flush();
    assert.deepEqual([tab.status, run.unranked, run.receipt.best, kept()], ["saved", "offline", false, 0]);
    assert.match((await ann.get(run.receipt.replay)).text, /20 · Not ranked/);
    assert.match((await ann.get("/me")).text, /20 · Not ranked/);
    assert.doesNotMatch((await ann.get("/scores")).text, /Your best/);
  });

  it("promises and claims nothing for a game that leaves nothing to store, and still clears its save", async () => {
    const tab = await openTab(), run = await tab.start();
    run.unranked = "assist";
    await tab.play(run, 20);
    network = "down";
    await tab.play(run, 1, [END]);
    assert.equal(tab.status, "none");
    network = "up";
    await tab.flush();
    assert.deepEqual([tab.status, await saved(), kept()], ["none", undefined, 0]);
  });

  it("saves a game unranked, and says why, when the server's clock was set back", async () => {
    const tab = await openTab(), run = await tab.start();
    site.advance(-10_000);
    await tab.play(run, 600);
    const { state, unrankedBy } = await saved();
    assert.deepEqual([tab.status, state, unrankedBy, run.unranked], ["saved", run.state, "clock", "clock"]);
  });

  it("keeps a game that the server refuses, through later saves and visits", async () => {
    const tab = await openTab(), [refused, next] = [await tab.start(), await tab.start()];
    await tab.play(refused, 5, [300]);
    await tab.play(next, 5);
    const later = await openTab();
    await later.flush();
    assert.deepEqual([later.status, later.conflicting.run.id, (await saved()).id], ["refused", refused.id, next.id]);
  });

  for (
    const [what, meanwhile] of Object.entries({
      "went on": () => {},
      "ended": ({ newer, theirs }) => newer.play(theirs, 1, [END]),
      "was replaced": async ({ newer }) => newer.play(await newer.start(), 1),
    })
  ) {
    it(`stores an older tab's ending, with its whole replay and no rank, of a game that ${what} elsewhere`, async () => {
      const game = await overtakenGame(), { older, mine } = game;
      await meanwhile(game);
      const before = await saved();
      await older.play(mine, 1, [POINT, POINT, END]);
      assert.deepEqual([older.status, kept(), mine.receipt.best, await saved()], ["saved", 0, false, before]);
      const { seed, log } = islandProps((await ann.get(mine.receipt.replay)).text).replay;
      assert.deepEqual(replay(countingRules, {}, seed, await openLog(log, countingRules)), mine.state);
      assert.match((await ann.get("/me")).text, /12 · Not ranked/);
    });
  }

  it("sends what release 1 left unsent", async () => {
    const id = "1".repeat(20), state = { tick: 1, over: false, seed: 5, score: 1, wonAt: null };
    const run = { id, seed: 5, issued: false, version: 2, options: { mode: "points" }, unranked: true, state };
    const place = { digestBefore: 0, sent: { tick: 0, digest: 0 } };
    const rest = { tick: 1, replaces: "", settled: false, format: 1, player: "", keptAt: Date.now(), log: "AQI=" };
    localStorage.setItem(`recess:run:counting:${id}`, JSON.stringify({ run: { ...run, ...place }, ...rest }));
    await (await openTab()).flush();
    assert.deepEqual([(await saved()).state, (await saved()).unrankedBy], [state, "offline"]);
  });

  it("keeps each player's unsent games apart when a device switches", async () => {
    const ben = site.visitor();
    await (await openTab(() => ben)).start();
    let playing = ann;
    const tab = await openTab(() => playing), run = await tab.start();
    playing = ben;
    await tab.play(run, 10);
    assert.deepEqual([tab.status, (await openTab(() => ben)).pending, await saved(ben)], [
      "otherPlayer",
      [],
      undefined,
    ]);
    await (await openTab()).flush();
    assert.equal((await saved()).tick, 10);
  });

  it("throws away damaged entries", async () => {
    const damaged = ["{", "7", JSON.stringify({ keptAt: Date.now(), player: "", log: "€", run: {} })];
    damaged.forEach((text, index) => localStorage.setItem(`recess:run:counting:${index}`, text));
    assert.deepEqual([(await openTab()).pending, kept()], [[], 0]);
  });
});
