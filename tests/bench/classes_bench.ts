// The mark book's cost as marks grow, and how quickly a projector and a waiting player follow another process.
import assert from "node:assert/strict";
import { SKILL_IDS } from "../../engines/maths/mod.ts";
import { terms } from "../../routes/classes/term/tables.ts";
import { markRecords, MAX_WORKS, practiceDays, works } from "../../routes/classes/work/tables.ts";
import { spawnServer } from "../support/process.ts";
import { handIn, questionsOf } from "../support/quiz.ts";
import { createSite } from "../support/site.ts";
import { follow, until } from "../support/streams.ts";
import { makeTerm, openRoom } from "../support/term.ts";
import { serveRemoteDatabase } from "../support/kv_connect.ts";
import { moveInMatch, startMatch } from "../support/tictactoe.ts";
import { percentile, report } from "./report.ts";

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

const PRACTISED = Array.from({ length: 200 }, (_, index) => 20_000 + index);

/** Three pieces of work a day, up to today. */
async function markBook(pieces, kindOf = () => "quiz", page = "/marks") {
  const site = await createSite();
  const teacher = site.visitor();
  const { code, path } = await makeTerm(teacher, Array.from({ length: 35 }, (_, index) => `Pupil ${index}`));
  const dayOf = (index) => Math.floor(Date.now() / 86_400_000 - (pieces - 1 - index) / 3);
  const ids = Array.from({ length: pieces }, (_, index) => `${index}`.padStart(8, "0"));
  for (const [index, id] of ids.entries()) {
    const work = {
      id,
      title: `Work ${index}`,
      kind: kindOf(index),
      createdAt: index,
      opens: dayOf(index),
      due: dayOf(index) + 4,
      eachOwn: false,
    };
    await site.store.set(works, [code, id], work);
  }
  const term = await site.store.get(terms, [code]);
  for (const [place, { id }] of term.pupils.entries()) {
    const tries = ids.map((work, at) => {
      const score = { right: (place * 7 + at) % 11, total: 10 };
      return {
        work,
        number: 1,
        mark: { ...score, at, day: dayOf(at), skills: [{ ...score, skill: SKILL_IDS[at % 40] }] },
      };
    });
    await site.store.set(markRecords, [code, id], tries);
    await site.store.set(practiceDays, [code, id], PRACTISED);
  }
  const times = [], calls = site.database.calls;
  for (let round = 0; round < 21; round++) {
    const start = performance.now();
    assert.match((await teacher.get(path + page)).text, /Pupil \d/);
    times.push(performance.now() - start);
  }
  const callsEach = (site.database.calls - calls) / 21;
  await site.close();
  return { ms: percentile(times, 0.5), calls: callsEach };
}

const [large, small] = [await markBook(200), await markBook(20)];
const mixed = await markBook(200, (index) => ["practice", "check"][index % 20] ?? "quiz");
report(
  "Mark book of 35 pupils and 200 quizzes",
  `${large.ms.toFixed(0)} ms, ${large.calls} calls`,
  "100 ms, 10 round trips",
);
report(
  "The same with practice and tables checks among them",
  `${mixed.ms.toFixed(0)} ms, ${mixed.calls} calls`,
  "100 ms, 10 round trips",
);
const week = await markBook(MAX_WORKS, (index) => ["practice", "check"][index % 20] ?? "quiz", "");
report(
  `Week view of 35 pupils who have each done ${MAX_WORKS} pieces`,
  `${week.ms.toFixed(0)} ms, ${week.calls} calls`,
  "50 ms, 6 round trips",
);
report("Ten times the marks cost", `${(large.ms / small.ms).toFixed(1)} times as much`, "10 at most");

/** 40 players answer once a second through a whole round, half on each process. */
async function room(servers) {
  const host = servers[0].visitor();
  const path = await openRoom(host, "/room", { mode: "goal" });
  const players = Array.from({ length: 40 }, (_, index) => servers[index % 2].visitor());
  await Promise.all(players.map((player) => player.post(`${path}/join`)));
  const stream = await follow(fetch, servers[0].url, host, await host.post(`${path}/start`));
  await until(async () => questionsOf(await players[0].get(path)).length > 0);
  const acknowledged = [], lags = [];
  const playing = Promise.all(players.map(async (player, index) => {
    await sleep(index * 25);
    for (let turn = 0, page = await player.get(path); turn < 55; turn++) {
      [page] = await Promise.all([
        handIn(player, page).finally(() => acknowledged.push(performance.now())),
        sleep(1000),
      ]);
    }
  }));
  let shown = 0;
  for (let event = ""; !event.includes("Play again");) {
    const count = Number((event = await stream.next()).match(/you got (\d+)/)?.[1] ?? 0);
    for (; shown < count; shown++) lags.push(performance.now() - (acknowledged[shown] ?? Infinity));
  }
  await Promise.all([playing, stream.close()]);
  report("Room: answers sent, and shown at the end", `${acknowledged.length}, ${shown}`, "none lost");
  report("Room: the longest that the projector was behind", `${Math.max(...lags).toFixed(0)} ms`, "1,000 ms");
}

async function moves(servers, where) {
  const lags = [];
  for (let match = 0; match < 20; match++) {
    const [host, guest] = servers.map((server) => server.visitor());
    const path = await startMatch(host, guest);
    const stream = await follow(fetch, servers[1].url, guest, await guest.get(path));
    await sleep(450 + match * 20);
    const start = performance.now();
    await Promise.all([moveInMatch(host, path, 4), stream.next()]);
    lags.push(performance.now() - start);
    await stream.close();
  }
  report(`A move reaches another process on ${where}, at most in`, `${Math.max(...lags).toFixed(0)} ms`, "1,000 ms");
}

const folder = Deno.makeTempDirSync();
await using remote = serveRemoteDatabase();
for (const [where, env] of [["a file", { RECESS_DB: `${folder}/db` }], ["the remote stand-in", remote.env]]) {
  const servers = [await spawnServer(env), await spawnServer(env)];
  try {
    await moves(servers, where);
    if (where === "a file") await room(servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
Deno.removeSync(folder, { recursive: true });
