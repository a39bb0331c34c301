import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { rooms, seats } from "../../../routes/classes/room/tables.ts";
import { press } from "../../support/forms.ts";
import { playerIdOf } from "../../support/practice.ts";
import { useScratch } from "../../support/process.ts";
import { filledIn, handIn, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { follow, until } from "../../support/streams.ts";
import { makeTerm, openRoom, signIn } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

describe("a game for the room", () => {
  const site = useSite();
  let host;
  beforeEach(() => host = site.visitor());
  async function join(room) {
    const player = site.visitor();
    await press(player, await player.get(`/c/${room.split("/").at(-1)}`), "Join");
    return player;
  }
  async function start(room) {
    await host.post(`${room}/start`);
    site.advance(3000);
  }
  const answer = async (player, room, wrong) => handIn(player, await player.get(room), wrong);

  it("is played by code with no class and no JavaScript, and ends with a winner and what was missed", async () => {
    const room = await openRoom(host);
    const players = [await join(room), await join(room)];
    assert.match((await players[0].get(room)).text, /http-equiv="refresh".*Wait for your teacher/);
    await start(room);
    const team = textOf((await players[0].get(room)).text).match(/Reds|Blues/)[0];
    for (let turn = 0; turn < 3; turn++) await answer(players[0], room);
    const [missed] = questionsOf(await players[1].get(room));
    await answer(players[1], room, 1);
    assert.match((await host.get(`${room}/projector`)).text, new RegExp(`The ${team} are ahead`));
    const late = await players[0].get(room);
    site.advance(63_000);
    await handIn(players[0], late);
    const end = textOf((await host.get(`${room}/projector`)).text);
    assert(end.includes(`The ${team} win! Together you got 3 right`) && end.includes(missed), end);
    assert.match((await players[1].get(room)).text, new RegExp(`The ${team} win`));
    await start(room);
    assert.match(textOf((await players[0].get(room)).text), /Right so far: 0|0 right/);
  });

  it("calls an answer from the last release's page out of date, and not wrong", async () => {
    const room = await openRoom(host), player = await join(room);
    await start(room);
    const before = await player.get(room), { round } = await site.store.get(rooms, [room.split("/").at(-1)]);
    const after = await player.post(room, { round, turn: 0, answer: "1000" });
    assert.match(after.text, /came from an older page, so it did not count/);
    assert.deepEqual(questionsOf(after), questionsOf(before));
    assert.deepEqual((await site.store.get(seats, [room.split("/").at(-1), playerIdOf(player)])).missed, []);
  });

  it("carries on for a late or reloaded player, counts a repeated answer once, and asks again after no number", async () => {
    const room = await openRoom(host, "/room", { mode: "goal" });
    await join(room);
    await start(room);
    const late = await join(room);
    const page = await late.get(room);
    const unread = await press(late, page, "Check", { answer: "rude" });
    for (const again of [unread, await late.get(room)]) assert.deepEqual(questionsOf(again), questionsOf(page));
    await Promise.all([handIn(late, page), handIn(late, page)]);
    assert.match((await host.get(`${room}/projector`)).text, /Together you got 1 of 5/);
  });

  it("is offered on a class's pages, and shows no name on the projector", async () => {
    const term = await makeTerm(host);
    const ada = site.visitor();
    const stream = await follow(site.app, "http://recess.test", ada, await signIn(ada, term, "Ada Bell"));
    const room = await openRoom(host, `${term.path}/room`);
    assert.match(await stream.next(), /Join the class game/);
    await stream.close();
    await press(ada, await ada.get(term.link), "Join the class game");
    await start(room);
    await answer(ada, room, 1);
    site.advance(63_000);
    assert.doesNotMatch((await host.get(`${room}/projector`)).text, /\bAda\b/);
  });

  it("gives the Big Triangle health for each player, and ends with it beaten or gone", async () => {
    const room = await openRoom(host, "/room", { mode: "boss" });
    const players = [await join(room), await join(room)];
    assert.match((await host.get(`${room}/projector`)).text, /Game code/);
    await start(room);
    for (let turn = 0; turn < 3; turn++) await answer(players[0], room);
    assert.equal((await host.get(`${room}/projector`)).text.match(/href="#fireball"/g).length, 3);
    site.advance(1000);
    assert.match(textOf((await answer(players[1], room)).text), /0:5\d.*Health: 6/);
    for (let turn = 0; turn < 6; turn++) await answer(players[1], room);
    site.advance(63_000);
    assert.match((await players[0].get(room)).text, /You beat the Big Triangle! Together you got 10 right/);
    await start(room);
    site.advance(63_000);
    assert.match((await host.get(`${room}/projector`)).text, /got away this time. Together you got 0 of 9/);
  });

  it("lets a team come back in the last ten seconds, and names no winner until the last answers are in", async () => {
    const room = await openRoom(host);
    const players = [await join(room), await join(room)];
    await start(room);
    for (let turn = 0; turn < 3; turn++) await answer(players[0], room);
    site.freeze();
    site.advance(51_000);
    const team = textOf((await answer(players[1], room)).text).match(/Reds|Blues/)[0];
    await answer(players[1], room);
    assert.match((await host.get(`${room}/projector`)).text, /every pull counts twice/);
    site.advance((await site.store.get(rooms, [room.split("/").at(-1)])).startsAt + 60_500 - site.now());
    assert.doesNotMatch(textOf((await host.get(`${room}/projector`)).text), /win!/);
    site.advance(2000);
    assert.match((await host.get(`${room}/projector`)).text, new RegExp(`The ${team} win! Together you got 5`));
  });

  it("answers in two round trips, with one read of the standing for the whole room", async () => {
    const room = await openRoom(host, "/room", { mode: "goal" });
    const players = [await join(room), await join(room), await join(room)];
    await start(room);
    site.freeze();
    const pages = await Promise.all(players.map((player) => player.get(room)));
    site.advance(1000);
    const { lists } = site.database;
    for (const [place, player] of players.entries()) {
      const send = async () => {
        const body = new URLSearchParams(filledIn(pages[place]));
        assert.match((await player.post(room, body, { "hx-request-type": "partial" })).text, /\d \/ 15/);
      };
      assert.equal(await site.countTrips(send), 2);
    }
    assert.equal(site.database.lists - lists, 1);
  });

  it("sends the projector its animals once, and again when somebody comes late", async () => {
    const room = await openRoom(host);
    const player = await join(room);
    await start(room);
    const page = await host.get(`${room}/projector`);
    const stream = await follow(site.app, "http://recess.test", host, page);
    await answer(player, room);
    const animals = (text) => text.split("<image").length - 1;
    assert.deepEqual([animals(page.text), animals(await stream.next())], [1, 0]);
    await join(room);
    await until(async () => animals(await stream.next()) === 2);
    await stream.close();
  });

  it("writes only the player's own seat for an answer", async () => {
    const room = await openRoom(host);
    const players = [await join(room), await join(room)];
    await start(room);
    const written = [];
    for (const player of players) {
      const before = new Set((await site.entries()).map(({ versionstamp }) => versionstamp));
      await answer(player, room);
      written.push(
        ...(await site.entries()).filter(({ versionstamp }) => !before.has(versionstamp)).map(({ key }) => `${key}`),
      );
    }
    assert.deepEqual([written.length, new Set(written).size], [2, 2]);
  });
});

describe("a game for the room on two processes", () => {
  const scratch = useScratch();

  it("loses no answer of 40 players who answer together, and the projector follows", async () => {
    const servers = [await scratch.serve(), await scratch.serve()];
    const host = servers[0].visitor();
    const room = await openRoom(host, "/room", { mode: "goal" });
    const players = Array.from({ length: 40 }, (_, index) => servers[index % 2].visitor());
    await Promise.all(players.map((player) => player.post(`${room}/join`)));
    const stream = await follow(fetch, servers[0].url, host, await host.post(`${room}/start`));
    await until(async () => questionsOf(await players[0].get(room)).length > 0);
    await Promise.all(players.map(async (player) => {
      for (let turn = 0, page = await player.get(room); turn < 5; turn++) page = await handIn(player, page);
    }));
    let shown;
    do shown = await stream.next(); while (!/got 200 of 200|Play again/.test(shown));
    assert.match(shown, /200/);
    assert.doesNotMatch(shown, /Play again/);
    await stream.close();
  });
});
