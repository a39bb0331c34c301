import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { IDLE_MS } from "../../../routes/_shell/live.tsx";
import { GAP_MS, MAX_STREAMS } from "../../../routes/_shell/waiting/stream.ts";
import { serveRemoteDatabase } from "../../support/kv_connect.ts";
import { useScratch } from "../../support/process.ts";
import { deletePlayer } from "../../support/quiz.ts";
import { createSite, useSite } from "../../support/site.ts";
import { follow, until } from "../../support/streams.ts";
import { boardIn, moveInMatch, startMatch } from "../../support/tictactoe.ts";

const END = /^event: end/;

function countTimers() {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  const pending = new Set(), delays = new Set();
  globalThis.setTimeout = (call, ms) => {
    delays.add(ms);
    const timer = set(() => (pending.delete(timer), call()), ms);
    return pending.add(timer), timer;
  };
  globalThis.clearTimeout = (timer) => (pending.delete(timer), clear(timer));
  return { pending, delays, restore: () => Object.assign(globalThis, { setTimeout: set, clearTimeout: clear }) };
}

describe("a waiting page's stream", () => {
  const site = useSite();
  async function waiting() {
    const [host, guest] = [site.visitor(), site.visitor()];
    const path = await startMatch(host, guest);
    const page = await guest.get(path);
    return { host, path, open: () => follow(site.app, "http://recess.test", guest, page) };
  }

  it("brings each move, and one that was made before it connected", async () => {
    const { host, path, open } = await waiting();
    const early = await open();
    await moveInMatch(host, path, 4);
    for (const stream of [early, await open()]) assert.equal(boardIn(await stream.next()), "....X....");
  });

  it("ends after ten idle minutes, when its match is deleted, and when the server stops", async () => {
    const idle = await waiting();
    site.advance(IDLE_MS - 100);
    const stream = await idle.open();
    assert.match(await stream.next(), /stopped waiting/);
    assert.match(await stream.next(), END);

    const match = await waiting(), followed = await match.open();
    await match.host.post(`${match.path}/leave`);
    assert.match(await followed.next(), /has left this match.*data-live/, "they may yet come back");
    await followed.close();
    const deleted = await waiting(), ending = await deleted.open();
    await deletePlayer(deleted.host);
    assert.doesNotMatch(await ending.next(), /data-live/);
    assert.match(await ending.next(), END);

    const last = await (await waiting()).open();
    site.stop();
    assert.equal(await last.next(), undefined);
  });

  it("outlasts a database that fails for a while", async () => {
    const { host, path, open } = await waiting();
    await moveInMatch(host, path, 4);
    site.database.fault = "fail";
    const stream = await open();
    await until(() => site.log.length > 0);
    site.database.fault = undefined;
    assert.equal(boardIn(await stream.next()), "....X....");
  });

  it("looks less often while requests stand in line", async () => {
    const crowd = { hasLine: false, admit: (_, respond) => respond() };
    const crowded = await createSite({ crowd });
    const [host, guest] = [crowded.visitor(), crowded.visitor()];
    const page = await guest.get(await startMatch(host, guest));
    for (const [hasLine, gap] of [[false, GAP_MS.usual], [true, GAP_MS.crowded]]) {
      crowd.hasLine = hasLine;
      const timers = countTimers();
      const stream = await follow(crowded.app, "http://recess.test", guest, page);
      await until(() => crowded.store.listening > 0).finally(timers.restore);
      await stream.close();
      assert.deepEqual(Object.values(GAP_MS).filter((ms) => timers.delays.has(ms)), [gap]);
    }
    await crowded.close();
  });

  it("follows nothing but this site's own pages", async () => {
    for (const path of ["", "/live", "//other.test/", "http://other.test/", "/a/../live"]) {
      assert.equal((await site.visitor().get(`/live?path=${path}`)).status, 400, path);
    }
  });

  it("is capped, and leaves no timer or watch behind when a thousand and more come and go", async () => {
    const { open } = await waiting();
    const timers = countTimers();
    const streams = await Promise.all(Array.from({ length: MAX_STREAMS }, open));
    const { response } = await open();
    assert.deepEqual([response.status, response.headers.get("retry-after")], [503, "5"]);
    await until(() => site.store.listening === 1);
    await Promise.all(streams.map((stream) => stream.close()));
    await until(() => timers.pending.size === 0);
    timers.restore();
    assert.equal(site.store.listening, 0);
    assert.equal((await open()).response.status, 200);
  });
});

describe("two processes", () => {
  const scratch = useScratch();

  for (const kind of ["a file", "a remote database"]) {
    it(`on ${kind} push a move from one to a player who waits on the other`, async () => {
      await using remote = serveRemoteDatabase();
      const env = kind === "a file" ? {} : remote.env;
      const servers = [await scratch.serve(env), await scratch.serve(env)];
      const [host, guest] = servers.map((server) => server.visitor());
      const path = await startMatch(host, guest);
      const page = await guest.get(path);
      const open = () => follow(fetch, servers[1].url, guest, page);
      for (let batch = 0; batch < 50; batch++) {
        await Promise.all(Array.from({ length: 20 }, async () => (await open()).close()));
      }
      await until(() => remote.watchers.size === 0);

      const stream = await open();
      if (env.RECESS_DB) await until(() => remote.watchers.size === 1);
      await moveInMatch(host, path, 4);
      assert.equal(boardIn(await stream.next()), "....X....");
      assert.equal((await servers[1].stop()).error, "");
      assert.equal(await stream.next(), undefined);
      await until(() => remote.watchers.size === 0);
      await servers[0].stop();
    });
  }
});
