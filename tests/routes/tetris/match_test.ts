import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Act } from "../../../engines/tetris/actions.ts";
import { createComputer, SKILLS } from "../../../engines/tetris/versus/computer.ts";
import { duelRules } from "../../../engines/tetris/versus/duel.ts";
import { openLog } from "../../../islands/shared/session/playback.ts";
import { islandProps } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";
import { beginRound, device, startLinkMatch } from "../../support/versus.ts";
import { replay } from "../../support/replay.ts";

const TWO_SECONDS = 120;
const drop = () => [Act.hardDrop];

describe("a Tetris match by link", () => {
  const site = useSite();

  async function begin(terms) {
    site.freeze();
    const [host, guest] = [site.visitor(), site.visitor()], path = await startLinkMatch(host, guest, terms);
    return { host, guest, path, devices: await beginRound(host, guest, path) };
  }

  /** Lets two seconds pass again and again, in which these devices play, until the round ends. Gives the match. */
  async function playFor(seconds, ...players) {
    let match;
    for (let passed = 0; passed < seconds && !match?.outcome; passed += 2) {
      site.advance(2000);
      for (const play of players) ({ match } = (await play()).json);
    }
    return match;
  }

  it("invites, seats two, lets others watch, and begins when both are ready", async () => {
    const [host, guest, watcher] = [site.visitor(), site.visitor(), site.visitor()];
    const { path, text } = await host.post("/tetris/match", { firstTo: 3, handicap: 2 });
    assert.match(text, /QR code of the invitation.*Invitation link/s);
    assert.equal((await device(host, path, 0).ready()).json.match.ready[0], false, "there is nobody to play yet");
    await guest.post(`${path}/join`);
    await watcher.post(`${path}/join`);
    const seats = await Promise.all(
      [host, guest, watcher].map(async (who) => islandProps((await who.get(path)).text).seat),
    );
    assert.deepEqual(seats, [0, 1, null]);
    assert.equal((await device(watcher, path, 1).ready()).status, 403);
    assert.equal((await device(host, path, 1).ready()).status, 403);

    for (const _press of [1, 2]) assert.equal((await device(host, path, 0).ready()).json.match.round, 0);
    const { match, sides } = (await device(guest, path, 1).ready()).json;
    assert.deepEqual([match.round, sides.map(({ state }) => state.level)], [1, [7, 1]]);
    assert.deepEqual(sides[0].state.queue, sides[1].state.queue);
    assert.equal((await host.post("/tetris/match", { firstTo: 4, handicap: 0 })).status, 400);
  });

  it("carries attacks across, and its replay ends as the server said", async () => {
    const { path, devices: [host, guest] } = await begin();
    const [strong, weak] = [4, 1].map((level) => createComputer(SKILLS[level], 1));
    const match = await playFor(600, () => host.play(TWO_SECONDS, strong), () => guest.play(TWO_SECONDS, weak));
    assert.deepEqual([match.outcome, match.wins], [{ winner: 0, forfeit: false }, [1, 0]]);

    const { sides } = (await site.visitor().get(`${path}/news`)).json;
    const { options, seed, log } = islandProps((await site.visitor().get(`${path}/replays/1`)).text).replay;
    const replayed = replay(duelRules, options, seed, await openLog(log, duelRules));
    assert(sides[1].state.garbage.attacksReceived > 0);
    assert.deepEqual([replayed.outcome, replayed.sides[1]], [0, sides[1].state]);
    assert.equal((await site.visitor().get(`${path}/replays/2`)).status, 404);
  });

  it("is won at the chosen number of rounds, and a rematch starts from nothing", async () => {
    const { host, guest, path, devices } = await begin({ firstTo: 1 });
    assert.deepEqual((await devices[0].play(60, drop)).json.match.wins, [0, 1]);
    assert.deepEqual((await devices[1].play(60, drop)).json.match.wins, [0, 1], "a later top-out changes nothing");
    const [again] = await beginRound(host, guest, path);
    const { match } = (await again.play(1)).json;
    assert.deepEqual([match.round, match.wins], [2, [0, 0]]);
  });

  it("takes a repeated upload once, and tells a tab that another has played", async () => {
    const { host, path, devices: [tab] } = await begin();
    const { upload } = await tab.play(3, drop);
    assert.equal((await tab.send("play", upload)).json.sides[0].state.statistics.pieces, 3);
    const other = device(host, path, 0);
    await other.load();
    assert.deepEqual([(await other.play(1, drop)).heard, (await tab.play(5)).heard], [true, false]);
  });

  it("refuses play that is ahead of the clock, takes rows that were not sent, or is no log", async () => {
    const { devices: [host, guest] } = await begin();
    assert.equal((await host.play(1200)).status, 422);
    assert.equal((await guest.play(1, () => [], [4])).status, 422);
    assert.equal((await guest.send("play", { from: { tick: 0, digest: 0 }, log: "%%" })).status, 400);
  });

  it("is forfeited by a player who stays away, or holds their game still", async () => {
    for (const ticksOfGuest of [0, 1]) {
      const { devices: [host, guest] } = await begin();
      const players = [...ticksOfGuest ? [() => guest.play(1)] : [], () => host.play(TWO_SECONDS)];
      assert.equal((await playFor(18, ...players)).outcome, null);
      assert.deepEqual((await playFor(4, ...players)).outcome, { winner: 0, forfeit: true });
    }
  });

  it("counts every round of a match in its figures, and none in a rematch", async () => {
    const { host, guest, path, devices } = await begin();
    const pieces = [], counted = [];
    for (let [loser] = devices; pieces.length < 3; [loser] = await beginRound(host, guest, path)) {
      const { state, json } = await loser.play(60, drop);
      pieces.push(state.statistics.pieces);
      counted.push(json.match.figures[0].pieces);
    }
    assert.deepEqual(counted, [pieces[0], pieces[0] + pieces[1], pieces[2]]);
  });

  it("begins no round for a player who was ready and has gone to look at something else", async () => {
    const { devices: [host, guest] } = await begin();
    await host.play(60, drop);
    await host.ready();
    await host.send("unready");
    assert.equal((await guest.ready()).json.match.startedAt, null);
    assert.deepEqual((await host.send("unready")).json.match.ready, [false, true]);
    assert.equal((await host.ready()).json.match.round, 2);
  });

  it("can be claimed by a player who has waited half a minute for the next round", async () => {
    const { devices: [host, guest] } = await begin();
    await host.play(60, drop);
    await host.ready();
    site.advance(29_000);
    assert.deepEqual((await host.send("claim")).json.match.wins, [0, 1]);
    site.advance(1000);
    assert.deepEqual((await guest.send("claim")).json.match.wins, [0, 1]);
    const { wins, outcome } = (await host.send("claim")).json.match;
    assert.deepEqual([wins, outcome], [[2, 1], { winner: 0, forfeit: true }]);
  });

  it("is not forfeited for a break that both suffered", async () => {
    const { devices: [host, guest] } = await begin();
    site.advance(29_000);
    assert.equal((await host.play(29 * 60)).json.match.outcome, null);
    assert.equal((await guest.play(29 * 60)).json.match.outcome, null);
    assert.equal((await playFor(30, () => host.play(TWO_SECONDS), () => guest.play(TWO_SECONDS))).outcome, null);
  });
});
