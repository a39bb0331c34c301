import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hashToken, randomToken } from "../../routes/_shell/visitor/tokens.ts";
import { fillPath, PUPIL_NAME, ROUTES, storeEverything } from "../support/everything.ts";
import { useSite } from "../support/site.ts";

/** Addresses that anyone who has them may use: a match to watch, a replay, a class to join, and one's own practice. */
const OPEN_TO_ALL =
  /^GET \/(animals|looks)\/|^GET \/(class|room)\/:\w+$|\/class\/:term($|\/(pupils|leave|card))|^GET \/class\/:term\/work|^GET .*\/key$|^GET \/\w+\/match\/:id(\/news)?$|\/join$|\/replays\/|^\w+ \/c\/:term|\/practice\//;

/** The manual promises these while the database is down. */
const WITHOUT_DATABASE = [
  "/",
  "/tictactoe?moves=5&computer=easy",
  "/tictactoe/export",
  "/quiz",
  "/quiz/worksheet",
  "/quiz/worksheet.txt",
  "/quiz/import",
  "/tetris",
  "/shooter",
  "/shooter/invaders",
  "/shooter/bonfire",
  "/privacy",
];

describe("every route", () => {
  const site = useSite();

  it("refuses the wrong visitor, shows them nothing private, and lets them change nothing", async () => {
    const world = await storeEverything(site);
    const [ownerSecret] = world.owner.cookies.get("players").split("-");
    const attemptIds = [world.open, world.marked].map(({ path }) => path.match(/attempts\/(\w+)/)[1]);
    const secrets = [
      ownerSecret,
      hashToken(ownerSecret),
      world.classroom.secret,
      world.term.secret,
      PUPIL_NAME,
      ...attemptIds,
    ];
    const before = await site.entries();
    // The stranger knows every address but the teacher's secret, and sends what the owner's own forms would.
    const known = {
      ...world,
      classroom: { ...world.classroom, secret: randomToken() },
      term: { ...world.term, secret: randomToken() },
    };
    const fields = {
      slot: 2,
      delete: 2,

      revision: 2,
      square: 0,
      answer: 1,
      name: "Stranger",
      closed: "on",
    };

    for (const hasPlayer of [false, true]) {
      for (const { method, path } of ROUTES) {
        const stranger = site.visitor();
        if (hasPlayer) await stranger.post("/me/nickname");
        const address = fillPath(path, known);
        const run = Object.values(world.runs).find(({ url }) => url === address);
        const answer = await (method === "GET"
          ? stranger.get(address)
          : run
          ? stranger.postJson(address, { ...run.next, player: "" })
          : /^\/tetris\/match.*(ready|claim|play)$/.test(path)
          ? stranger.postJson(address, { seat: 0, round: 1, from: { tick: 0, digest: 0 }, log: "" })
          : stranger.post(address, path.startsWith("/me/") ? { player: hashToken(ownerSecret) } : fields));
        const route = `${method} ${path}`;
        assert(answer.status < 500, route);
        if (path.includes(":") && !OPEN_TO_ALL.test(route)) {
          assert([403, 404, 409].includes(answer.status), `${route}: ${answer.status}`);
        }
        assert.deepEqual(
          secrets.filter((secret) =>
            answer.text.includes(secret) && !address.includes(secret)
          ),
          [],
          route,
        );
      }
    }
    // Anyone with its code may join a class, which then counts them.
    for (
      const entry of before.filter(({ key }) =>
        !/^(term|room)-pulse$|^term-pin-miss$/.test(key[0]) && key.join() !== `term,${world.classroom.code}`
      )
    ) {
      assert.deepEqual(await site.kv.get(entry.key), entry);
    }
  });

  it("writes nothing when it is only read", async () => {
    const world = await storeEverything(site);
    site.advance(3_600_000);
    const before = await site.entries();
    for (const { path } of ROUTES.filter(({ method }) => method === "GET")) {
      for (const reader of [world.owner, world.pupil, site.visitor()]) await reader.get(fillPath(path, world));
    }
    assert.deepEqual(await site.entries(), before);
  });

  it("reports no success for a write while the database is down", async () => {
    const world = await storeEverything(site);
    site.database.fault = "fail";
    for (const { method, path } of ROUTES) {
      const calls = site.database.calls;
      const address = fillPath(path, world);
      const { status } = await world.owner.request(address, {
        method,
        redirect: "manual",
        body: method === "POST" ? new URLSearchParams({ slot: 1 }) : undefined,
      });
      assert.notEqual(status, 500, `${method} ${path}`);
      if (method === "POST" && site.database.calls > calls) assert.equal(status, 503, path);
    }
  });

  it("goes on serving the pages that need no database while it is down", async () => {
    const { owner } = await storeEverything(site);
    site.database.fault = "fail";
    for (const visitor of [owner, site.visitor()]) {
      for (const path of WITHOUT_DATABASE) assert.equal((await visitor.get(path)).status, 200, path);
    }
  });

  it("leaves an empty database once everyone has deleted their data", async () => {
    const { owner, friend, loner, term, second, family, classroom } = await storeEverything(site);
    for (const { path } of [term, second, classroom]) await owner.post(`${path}/delete`);
    await friend.post(`${family.path}/delete`);
    for (const visitor of [owner, friend, loner]) {
      await visitor.post("/me/delete", { player: hashToken(visitor.cookies.get("players").split("-")[0]) });
    }
    assert.deepEqual((await site.entries()).map(({ key }) => key), []);
  });
});
