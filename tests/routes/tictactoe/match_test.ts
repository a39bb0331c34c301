import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { IDLE_MS } from "../../../routes/_shell/live.tsx";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { boardIn, moveInMatch, revisionIn, startMatch } from "../../support/tictactoe.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const HTMX = { "hx-request-type": "partial" };
const pollIn = (html) => html.match(/hx-get="([^"]*)"/)?.[1].replaceAll("&amp;", "&");

describe("a match with a friend", () => {
  const site = useSite();
  async function seated() {
    const [host, guest] = [site.visitor(), site.visitor()];
    return { host, guest, path: await startMatch(host, guest) };
  }

  it("gives the second seat to whoever presses Join first, and lets later visitors only watch", async () => {
    const [host, first, second] = [site.visitor(), site.visitor(), site.visitor()];
    const { path, text } = await host.post("/tictactoe/match");
    assert(text.includes(`value="http://recess.test${path}"`));
    assert.match(textOf((await site.visitor().get(path)).text), /invites you to play/);
    assert.match(textOf((await host.post(`${path}/join`)).text), /Waiting for a friend/);
    await first.post(`${path}/join`);
    assert.match(textOf((await second.post(`${path}/join`)).text), /You are watching/);
    for (const stranger of [second, site.visitor()]) {
      assert.equal((await moveInMatch(stranger, path, 0)).status, 403);
      assert.equal((await moveInMatch(stranger, path)).status, 403);
    }
  });

  it("enforces turns and free squares", async () => {
    const { host, guest, path } = await seated();
    assert.equal((await moveInMatch(guest, path, 0)).status, 409);
    await moveInMatch(host, path, 0);
    for (const [player, square] of [[host, 1], [guest, 0], [guest, 9], [guest, ""], [guest, undefined]]) {
      assert.equal((await moveInMatch(player, path, square)).status, 409);
    }
    assert.equal(boardIn((await host.get(path)).text), "X........");
  });

  it("applies a double click once, and tells a stale tab that the board has changed", async () => {
    const { host, guest, path } = await seated();
    const revision = revisionIn((await host.get(path)).text);
    const clicks = await Promise.all([1, 2].map(() => host.post(path, { revision, square: 4 })));
    assert.deepEqual(clicks.map((click) => click.path), [path, path]);
    await moveInMatch(guest, path, 0);
    const { text } = await host.post(path, { revision, square: 8 });
    assert.match(roleText(text, "alert"), /board had changed/);
    assert.equal(boardIn(text), "O...X....");
  });

  it("swaps sides for a rematch and keeps the tally", async () => {
    const { host, guest, path } = await seated();
    for (const [turn, square] of [0, 3, 1, 4, 2].entries()) await moveInMatch(turn % 2 ? guest : host, path, square);
    await moveInMatch(guest, path);
    assert.equal(boardIn((await moveInMatch(guest, path, 4)).text), "....X....");
    assert.match(textOf((await host.get(path)).text), /You \(O\) 1 Ties 0 \w+ \w+ \d\d \(X\) 0 .* won the last round/);
  });

  it("reloads only the waiting player's page, and stops after ten idle minutes", async () => {
    const { host, guest, path } = await seated();
    assert.doesNotMatch((await host.get(path)).text, /http-equiv="refresh"/);
    const { text } = await guest.get(path);
    assert.match(text, /<noscript><meta http-equiv="refresh"/);
    assert.equal((await guest.get(pollIn(text), HTMX)).status, 204);
    site.advance(IDLE_MS);
    const idle = await guest.get(pollIn(text), HTMX);
    assert.match(textOf(idle.text), /stopped waiting/);
    assert.equal(pollIn(idle.text), undefined);
    assert.doesNotMatch((await guest.get(`${path}?still=1`)).text, /http-equiv="refresh"/);
    assert(pollIn((await guest.get(path)).text));
  });

  it("remembers Stop refreshing through a move, until it is undone", async () => {
    const { host, path } = await seated();
    await host.post("/live", { still: "yes", path });
    assert.doesNotMatch((await moveInMatch(host, path, 4)).text, /http-equiv="refresh"/);
    assert.match((await host.post("/live", { still: "no", path })).text, /http-equiv="refresh"/);
    assert.equal((await host.post("/live", { still: "no", path: "//other.test/" })).path, "/");
  });

  it("tells a player that their friend has left, on My page too, and brings both back together", async () => {
    const { host, guest, path } = await seated();
    await host.post(`${path}/leave`);
    const { text } = await guest.get(path);
    assert.match(roleText(text, "status"), /has left this match/);
    assert.match(textOf((await guest.get("/me")).text), /has left this match/);
    assert.match(textOf((await host.get("/me")).text), /You left this match/);
    assert.equal((await guest.get(pollIn(text), HTMX)).status, 204);
    assert.match(textOf((await host.post(`${path}/join`)).text), /Your turn/);
    assert.equal(boardIn((await guest.get(pollIn(text), HTMX)).text), ".........");
  });

  it("does not let a player who left wait for a friend who has moved on", async () => {
    const { host, guest, path } = await seated();
    await host.post(`${path}/leave`);
    assert.equal((await press(guest, await guest.get(path), "New game")).path, "/tictactoe");
    for (const { text } of [await host.get(path), await host.post(`${path}/join`)]) {
      assert.match(roleText(text, "status"), /has left this match/);
    }
  });

  it("says kindly that it is over once a friend has deleted their data", async () => {
    const { host, guest, path } = await seated();
    await press(guest, await guest.get("/me/delete"), /Delete/);
    const text = textOf((await host.get(path)).text);
    assert.match(text, /This match is over .* New game/);
    assert.doesNotMatch(text, /did not work|4 ?1 ?0|Reference/);
  });

  it("shows a redrawn nickname", async () => {
    const { host, guest, path } = await seated();
    const [, nickname] = (await host.post("/me/nickname")).text.match(/<h1>(.*?)</);
    for (const address of [path, "/me"]) assert(textOf((await guest.get(address)).text).includes(nickname));
  });

  it("expires 30 days after its last move, and its link says so", async () => {
    const { host, path } = await seated();
    site.advance(29 * DAY_MS);
    await moveInMatch(host, path, 4);
    site.advance(29 * DAY_MS);
    assert.equal((await host.get(path)).status, 200);
    site.advance(DAY_MS);
    assert.match(roleText((await host.get(path)).text, "status"), /30 days without a move/);
    assert.match(roleText((await host.get(path.slice(0, -1))).text, "alert"), /not complete/);
  });
});
