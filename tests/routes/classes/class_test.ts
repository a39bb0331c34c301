import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { deletePlayer, handIn, hiddenOf, makeClass, questionsOf, sitClass } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";

describe("a class by link", () => {
  const site = useSite();
  let teacher, room;
  beforeEach(async () => room = await makeClass(teacher = site.visitor()));
  const results = async () => textOf((await teacher.get(`${room.path}/results`)).text);
  const attemptPath = async () =>
    (await teacher.get(`${room.path}/results`)).text.match(/\/classes\/[^"]*\/attempts\/[^"]*/)[0];

  it("is found by its code however that is typed, and guesses are rate-limited but handing in is not", async () => {
    const pupil = site.visitor();
    assert.equal((await pupil.get(`/c?code=${room.code.toLowerCase().replace(/.../, "$& ")}`)).path, room.link);
    const page = await pupil.post(room.link, { name: "Ann" });
    let guess = await pupil.get("/c?code=nope");
    assert.match(roleText(guess.text, "alert"), /No class has this code/);
    for (let sent = 0; sent < 300 && guess.status !== 429; sent++) guess = await pupil.get("/c?code=nope");
    assert.equal(guess.status, 429);
    assert.match((await handIn(pupil, page)).text, /Accuracy: 100%/);
  });

  it("sends a pupil no seed, answer, secret link or way to a game, until the teacher shows answers", async () => {
    const { path, link, secret } = await makeClass(teacher, { text: "731 × 419 =", seed: 987654321 });
    await sitClass(site.visitor(), link, "Zebedee");
    const pupil = site.visitor();
    const pages = [
      await pupil.get(link),
      await pupil.get(`${link}/projector`),
      await pupil.post(link, { name: "Ann" }),
    ];
    pages.push(
      await handIn(pupil, pages[2], 1),
      await pupil.post(`${link}/again`),
      await pupil.get("/c/NOPE/projector"),
    );
    for (const { text, path } of pages) {
      assert.doesNotMatch(path + text, new RegExp(`306289|seed|Zebedee|${secret}|<a [^>]*href="/(?!c["/])`));
    }
    assert.doesNotMatch((await pupil.get("/me/data")).text, /731 ×/);
    await teacher.post(path, { showAnswers: "on" });
    assert.match((await handIn(pupil, pages[4], 1)).text, /306289/);
  });

  it("keeps apart two pupils with one name who take turns on one tablet", async () => {
    const tablet = site.visitor();
    const form = [...hiddenOf(await tablet.get(room.link)), ["name", "Ann"]];
    const [first] = await Promise.all([tablet.post(room.link, form), tablet.post(room.link, form)]);
    await handIn(tablet, first, 1);
    assert.equal((await tablet.post(`${room.link}/leave`)).path, room.link);
    assert.equal((await handIn(tablet, first)).path, room.link);
    const second = await tablet.post(room.link, form);
    assert.deepEqual(questionsOf(second), questionsOf(first));
    await handIn(tablet, second, 2);
    assert.match(
      await results(),
      /2 \/ 2 finished 70% .* Ann 80% .* Ann \(2\) 60% .*Missed by 2 of 2 Wrong answers: 9999 \(2 pupils/,
    );
  });

  it("counts the first try or the best, as the teacher chooses, of five at most", async () => {
    const pupil = site.visitor();
    await sitClass(pupil, room.link, "Ann", 3);
    for (const wrong of [1, 2, 2, 2]) await handIn(pupil, await pupil.post(`${room.link}/again`), wrong);
    assert.equal((await pupil.post(`${room.link}/again`)).status, 403);
    assert.match(await results(), /1 \/ 1 finished 40%/);
    await teacher.post(room.path, { retriesCount: "on" });
    assert.match(await results(), /1 \/ 1 finished 80%/);
  });

  it("leads a pupil who has finished back to their marks, and counts them once", async () => {
    const tablet = site.visitor();
    const marked = await sitClass(tablet, room.link, "Ann", 1);
    assert((await tablet.get(room.link)).text.includes(`href="${marked.path}">Marks of Ann`));
    const door = await tablet.post(`${room.link}/leave`);
    for (const { text } of [door, await tablet.get(marked.path)]) assert.doesNotMatch(textOf(text), /Ann|80%/);
    assert.match((await tablet.post(room.link, { name: "ann", same: "ask" })).text, /already joined/);
    assert.match((await tablet.post(room.link, { name: "ann", same: "yes" })).text, /Accuracy: 80%/);
    assert.match(await results(), /1 \/ 1 finished/);
  });

  it("keeps each of two tabs its own pupil's, through a reload and another try", async () => {
    const tablet = site.visitor();
    const ann = await sitClass(tablet, room.link, "Ann", 1);
    await sitClass(tablet, room.link, "Bo", 2);
    const reloaded = await tablet.get(ann.path);
    assert.match(reloaded.text, /Accuracy: 80%/);
    await handIn(tablet, await tablet.post(reloaded.text.match(/formaction="([^"]*again[^"]*)"/)[1]));
    assert.match(await results(), /Ann Try 2 not counted 100%/);
  });

  it("tells a pupil whose answers were removed", async () => {
    const pupil = site.visitor();
    const { path } = await sitClass(pupil, room.link, "Ann");
    await teacher.post(`${await attemptPath()}/remove`);
    assert.match(roleText((await pupil.get(path)).text, "status"), /teacher has removed your answers/);
  });

  it("gives no two pupils one label, on any page", async () => {
    for (const name of ["Anna (2)", "Anna", "Anna"]) {
      site.advance(1000);
      await sitClass(site.visitor(), room.link, name);
    }
    assert.match(await results(), /Anna 100%.* Anna \(2\) 100%.* Anna \(3\) 100%/);
    const last = (await teacher.get(`${room.path}/results`)).text.match(/\/classes\/[^"]*\/attempts\/[^"]*/g).at(-1);
    assert.match(textOf((await teacher.get(last)).text), /Anna \(3\) Accuracy/);
  });

  it("keeps the answers until it is closed, and lets no older settings tab turn them back on", async () => {
    const { path, link } = await makeClass(teacher, { text: "731 × 419 =" });
    const shown = ({ text }) => text.match(/name="shown" value="([^"]*)"/)[1].replaceAll("&amp;", "&");
    const older = await teacher.post(path, { shown: shown(await teacher.get(path)), showAnswers: "on" });
    const pupil = site.visitor();
    const marked = await sitClass(pupil, link, "x", 1);
    assert.doesNotMatch(marked.text, /306,?289/);
    await teacher.post(`${path}/closed`, { closed: "yes" });
    assert.match((await pupil.get(marked.path)).text, /306,?289/);
    await teacher.post(path, { shown: shown(older), when: "closed" });
    const renamed = await teacher.post(path, { shown: shown(older), showAnswers: "on", when: "closed", title: "4B" });
    assert.match(renamed.text, /<h1>4B/);
    assert.doesNotMatch((await pupil.get(marked.path)).text, /306,?289/);
  });

  it("lets a school in at once, and is full at 400 without reading its attempts", async () => {
    const opened = await Promise.all(Array.from({ length: 300 }, () => site.visitor().get(room.link)));
    assert(opened.every(({ status }) => status === 200));
    const join = (name) =>
      site.visitor().request(room.link, { method: "POST", body: new URLSearchParams({ name }), redirect: "manual" });
    for (let pupil = 0; pupil < 400; pupil++) assert.equal((await join(`P${pupil}`)).status, 303);
    const lists = site.database.lists;
    assert.equal((await join("One more")).status, 403);
    assert.equal(site.database.lists, lists);
    await teacher.post(`${await attemptPath()}/remove`);
    assert.equal((await join("One more")).status, 303);
  });

  it("writes a CSV for Excel, in which a name stays text", async () => {
    await sitClass(site.visitor(), room.link, '=1+1,"李"', 1);
    const { text } = await teacher.get(`${room.path}/results.csv`);
    assert.match(text, /^\uFEFF"Name",.*\r\n"'=1\+1,""李""",1,"yes",4,5,"80%",\d+,"no","[-\d :]+",0,1,1,1,1\r\n$/);
    assert.match((await teacher.get(`${room.path}/results.csv`, { "accept-language": "hu" })).text, /^\uFEFF"Név";/);
  });

  it("takes no new pupil once closed, but marks and flags one who had started", async () => {
    const pupil = site.visitor();
    const page = await pupil.post(room.link, { name: "Ann" });
    await teacher.post(`${room.path}/closed`, { closed: "yes" });
    assert.equal((await site.visitor().post(room.link, { name: "Bo" })).status, 403);
    assert.match((await handIn(pupil, page)).text, /Accuracy: 100%.*came in late/);
  });

  it("lets the teacher open and remove an attempt, and delete the class whole", async () => {
    for (const name of ["Ann", "Bo"]) await sitClass(site.visitor(), room.link, name, 1);
    assert.match(textOf((await teacher.get(await attemptPath())).text), /Ann Accuracy: 80%.*9999/);
    assert.doesNotMatch(textOf((await teacher.post(`${await attemptPath()}/remove`)).text), /Ann/);
    await teacher.post(`${room.path}/delete`);
    assert.deepEqual((await site.entries()).map(({ key }) => key[0]), ["profile"]);
  });

  it("is listed, downloaded and deleted with its teacher's data", async () => {
    await sitClass(site.visitor(), room.link, "Zebedee");
    assert((await teacher.get("/me")).text.includes(room.path));
    assert.match((await teacher.get("/me/data")).text, /Zebedee/);
    await deletePlayer(teacher);
    assert.deepEqual(await site.entries(), []);
  });

  it("refuses every teacher's route without the secret, and a pupil's without theirs", async () => {
    const pupil = site.visitor();
    await pupil.post(room.link, { name: "Ann" });
    const attempt = (await attemptPath()).slice(room.path.length);
    const rival = site.visitor();
    const wrong = `/classes/${room.code}/${(await makeClass(rival)).secret}`;
    const before = await site.entries();
    for (const visitor of [rival, pupil]) {
      for (const end of ["", "/results", "/results.csv", attempt]) {
        assert.equal((await visitor.get(wrong + end)).status, 404);
      }
      for (const end of ["", "/closed", "/delete", `${attempt}/remove`]) {
        assert.equal((await visitor.post(wrong + end, { closed: "yes" })).status, 404);
      }
      assert(!(await visitor.get("/classes")).text.includes(room.secret));
    }
    assert.equal((await rival.get(`${room.link}/quiz`)).path, room.link);
    assert.equal((await rival.post(`${room.link}/quiz`, { pupil: room.secret, try: 1 })).status, 404);
    assert.equal((await rival.post(`${room.link}/again`)).status, 404);
    assert.deepEqual(await site.entries(), before);
  });

  it("shows results in three database calls, with 100,000 other attempts stored as with none", async () => {
    await sitClass(site.visitor(), room.link, "Ann");
    const calls = async () => -site.database.calls + (await results(), site.database.calls);
    assert.equal(await calls(), 3);
    for (let batch = 0; batch < 100; batch++) {
      const atomic = site.kv.atomic();
      for (let pupil = 0; pupil < 1000; pupil++) atomic.set(["class-attempt", `${batch}`, pupil], 0);
      await atomic.commit();
    }
    assert.equal(await calls(), 3);
  });

  it("answers a poll with nothing until something changes, and stops when idle", async () => {
    const { text } = await teacher.get(`${room.path}/results`);
    const poll = () =>
      teacher.get(text.match(/hx-get="([^"]*)"/)[1].replace("&amp;", "&"), { "hx-request-type": "partial" });
    assert.equal((await poll()).status, 204);
    await site.visitor().post(room.link, { name: "Ann" });
    assert.match((await poll()).text, /Still working.*data-live/);
    site.advance(11 * 60_000);
    assert.doesNotMatch((await poll()).text, /data-live/);
  });
});
