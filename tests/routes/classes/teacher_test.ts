import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { changeClass } from "../../../routes/classes/term/lifetime.ts";
import { classes } from "../../../routes/classes/mod.ts";
import { FEATURES } from "../../../routes/app.ts";
import { finishMoves } from "../../../routes/_shell/visitor/moves.ts";
import { linksOf, press } from "../../support/forms.ts";
import { handIn, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { doWork, makeTerm, setWork, signIn } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const pinsIn = ({ text }) => text.match(/(?<=class="pin">)\d+/g);

describe("a teacher", () => {
  const site = useSite();
  let teacher, first, second;
  beforeEach(async () => {
    first = await makeTerm(teacher = site.visitor(), ["Ada", "Bo"]);
    second = await makeTerm(teacher, ["Cy"]);
  });
  const read = async (path, visitor = teacher) => textOf((await visitor.get(path)).text);
  const statuses = (visitor) => Promise.all([first, second].map(async ({ path }) => (await visitor.get(path)).status));
  async function opened(secret, path = "/teach") {
    const device = site.visitor();
    await device.post(`${path}/key`, { secret });
    return device;
  }

  it("has one link and one PIN for all their classes, also those made later on another device", async () => {
    assert.deepEqual([first.secret, first.teacherPin], [second.secret, second.teacherPin]);
    const laptop = await opened(first.secret), third = await makeTerm(teacher);
    assert(linksOf(await laptop.get("/teach")).includes(third.path));
    await signIn(laptop, first, "Ada");
    assert.deepEqual(await statuses(laptop), [403, 403]);
    await laptop.post(`${second.path}/unlock`, { pin: first.teacherPin });
    assert.deepEqual(await statuses(laptop), [200, 200]);
    await teacher.post(`${first.path}/link`);
    assert.deepEqual([await statuses(laptop), await statuses(teacher)], [[404, 404], [200, 200]]);
    const apart = await teacher.post("/teach/new", { title: "4C", names: "Di", confirm: "", apart: "on" });
    assert.deepEqual(await statuses(await opened(apart.text.match(/key#(\w+)/)[1])), [404, 404]);
  });

  it("never lets a link that was given out for one class open another", async () => {
    const other = site.visitor(), old = await makeTerm(other);
    await changeClass(site.store, old.code, () => ({ isLinked: undefined }));
    const fresh = await makeTerm(other);
    assert.notEqual(fresh.secret, old.secret);
    await press(other, await other.get("/teach"), "Use one link for all");
    const [byOld, byNew] = [await opened(old.secret, old.path), await opened(fresh.secret)];
    const opens = (device) => Promise.all([old, fresh].map(async ({ path }) => (await device.get(path)).status));
    assert.deepEqual([await opens(byOld), await opens(byNew)], [[200, 404], [200, 200]]);
    assert(!(await byOld.get(`${old.path}/settings`)).text.includes(fresh.teacherPin));
  });

  it("gives a colleague one class, without the power to delete it, until it is handed over", async () => {
    const shared = await press(teacher, await teacher.get(`${first.path}/settings`), "Make a colleague’s link");
    const colleague = await opened(shared.text.match(/teach\/\w{6}\/key#(\w+)/)[1], first.path),
      [, pin] = pinsIn(shared);
    assert.deepEqual(await statuses(colleague), [200, 404]);
    await setWork(colleague, first, "Theirs");
    const settings = await colleague.get(`${first.path}/settings`);
    assert.deepEqual([pinsIn(settings), settings.text.includes(first.secret)], [[pin], false]);
    for (const end of ["delete", "link", "archive", "move-up", "colleague", `pupils/${first.pupils.Ada.id}/remove`]) {
      assert.match(roleText((await colleague.post(`${first.path}/${end}`)).text, "alert"), /own teacher/, end);
    }
    await colleague.post(`${first.path}/lock`);
    assert.equal((await colleague.post(`${first.path}/unlock`, { pin })).status, 200);
    await press(teacher, shared, "Hand the class over");
    assert.deepEqual(await statuses(await opened(first.secret)), [404, 200]);
    assert.equal((await colleague.post(`${first.path}/delete`)).path, "/teach");
  });

  it("moves a pupil with their marks and saves, wherever the server stops", async () => {
    const tablet = site.visitor(), { id, pin } = first.pupils.Ada;
    await signIn(tablet, first, "Ada");
    await setWork(teacher, first, "Sums", { skill: "add-20" });
    await doWork(tablet, first, "Sums", 3);
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    const move = () =>
      teacher.request(`${first.path}/pupils/${id}/move`, {
        method: "POST",
        body: new URLSearchParams({ to: second.code }),
        redirect: "manual",
      });
    for (let calls = 4, status; status !== 303; calls += 3) {
      site.database.failAt = site.database.calls + calls;
      ({ status } = await move());
      site.database.failAt = undefined;
      if (calls < 25) continue;
      await finishMoves({ store: site.store, features: FEATURES });
      await classes.upkeep({ store: site.store, features: FEATURES });
    }
    assert.deepEqual((await site.entries()).filter(({ key }) => key[1] === first.code && key.includes(id)), []);
    assert.match(await read(`${second.path}/marks`), /Sums .* Ada 70% 70% Cy – Average/);
    assert.equal((await tablet.get("/tictactoe")).status, 403);
    const desk = await tablet.post(second.link, { name: "Ada", pin });
    assert.match((await tablet.get(linksOf(desk).find((link) => link.includes("?pupil")))).text, /Accuracy: 70%/);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).path, "/tictactoe?moves=5");
  });

  it("gives a pupil who is moved back their marks in the same work, and nothing to do twice", async () => {
    const [teacher, device] = [site.visitor(), site.visitor()];
    const [home, away] = [await makeTerm(teacher, ["Ada"]), await makeTerm(teacher, ["Bo"])];
    await signIn(device, home, "Ada");
    for (const [title, fields] of [["Own", {}], ["Same", { same: "on" }]]) {
      await setWork(teacher, home, title, fields);
      await doWork(device, home, title, 3);
    }
    const read = async (page) => textOf((await teacher.get(home.path + page)).text);
    const pages = () => Promise.all(["/marks", "/skills"].map(read)), before = await pages();
    await teacher.post(`${home.path}/pupils/${home.pupils.Ada.id}/move`, { to: away.code });
    assert.doesNotMatch((await teacher.get(away.path)).text, /class="piece/);
    await teacher.post(`${away.path}/pupils/${home.pupils.Ada.id}/move`, { to: home.code });
    assert.deepEqual(await pages(), before);
    assert.match(textOf((await signIn(device, home, "Ada")).text), /Nothing to do/);
  });

  it("moves a class up once, keeping its marks unless asked, or archives it", async () => {
    const tablet = site.visitor(), settings = () => teacher.get(`${first.path}/settings`);
    await teacher.post(`${first.path}/year`, { age: 8 });
    await signIn(tablet, first, "Ada");
    for (const title of ["Done", "Left"]) await setWork(teacher, first, title, { same: "on" });
    await doWork(tablet, first, "Done", 1);
    const page = await settings();
    for (const _ of ["once", "twice"]) await press(teacher, page, "Move up to Grade 4");
    assert.match(await read(first.link, tablet), /Nothing to do.*Done 90%/);
    await press(teacher, await settings(), "Move up to Grade 5", { clear: "on" });
    assert.deepEqual((await site.entries()).filter(({ key }) => /^term-(work|paper|sitting)/.test(key[0])), []);
    await press(teacher, await settings(), "Archive");
    assert.match(roleText((await signIn(tablet, first, "Ada")).text, "alert"), /has ended/);
    assert.match(await read("/teach"), /1 pupil .* Archived 3B 2 pupils/);
    await press(teacher, await settings(), "Bring it back");
    assert.equal((await signIn(tablet, first, "Ada")).status, 200);
  });
});

describe("a family", () => {
  const site = useSite();

  it("takes in the device's players, switches by a tap, and keeps the games for after practice", async () => {
    const tablet = site.visitor();
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    const form = await tablet.get("/teach/family"),
      [, player] = form.text.match(/Someone new<\/option><option value="([^"]+)"/);
    const children = { "name-0": "Ada", "age-0": 8, "player-0": player, "name-1": "Bo", afterPractice: "on" };
    assert.match(roleText((await press(tablet, form, "Start", children)).text, "alert"), /Choose an age/);
    const home = await press(tablet, form, "Start", { ...children, "age-1": 5 }), [pin] = pinsIn(home);
    assert.doesNotMatch(textOf(home.text), /pupil|teacher|class/i);

    const door = await tablet.get(linksOf(await tablet.get("/")).find((link) => link.startsWith("/class/")));
    const desk = await press(tablet, door, "Ada");
    assert.equal((await tablet.get("/tetris")).status, 403);
    await press(tablet, desk, /^Daily practice/);
    for (let page = await tablet.post("/quiz/practice"); questionsOf(page).length > 0;) {
      page = await handIn(tablet, page, 0, [["ms", "45000"]]);
    }
    assert.equal((await tablet.get("/tetris")).status, 200);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).path, "/tictactoe?moves=5");
    await press(tablet, await press(tablet, desk, "Someone else’s turn"), "Bo");
    let bosHome;
    assert(await site.countTrips(async () => bosHome = await tablet.get("/")) <= 3);
    assert.match(bosHome.text, /<h1><bdi>Bo</);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).status, 422);

    assert.equal((await tablet.get(home.path)).status, 403);
    assert.match(textOf((await tablet.post(`${home.path}/unlock`, { pin })).text), /Ada ✓ (– ){6}Bo (– ){7}/);
    const stranger = site.visitor(), tap = door.text.match(/formaction="([^"]+)"/)[1];
    assert.doesNotMatch((await stranger.get(door.path)).text + (await stranger.post(tap)).text, /\b(Ada|Bo)\b/);
    assert(!stranger.cookies.has("signed-in"));
  });

  it("has a link of its own, which opens no class of a parent who teaches", async () => {
    const [parent, phone] = [site.visitor(), site.visitor()];
    const before = await makeTerm(parent);
    const home = await parent.post("/teach/family", { "name-0": "Mia", "age-0": 7 });
    const after = await makeTerm(parent);
    await parent.post("/teach/unite");
    await phone.post("/teach/key", { secret: home.text.match(/key#(\w+)/)[1] });
    const statuses = await Promise.all([before, home, after].map(async ({ path }) => (await phone.get(path)).status));
    assert.deepEqual([statuses, after.secret], [[404, 200, 404], before.secret]);
    assert.doesNotMatch((await parent.get(`${before.path}/work`)).text, /My family/);
  });

  it("says pupil, teacher or class on none of its pages", async () => {
    const [parent, child] = [site.visitor(), site.visitor()];
    const { path, text } = await parent.post("/teach/family", { "name-0": "Mia", "age-0": 7 });
    const family = { path, link: path.replace("teach", "class") };
    await child.post("/teach/key", { secret: text.match(/key#(\w+)/)[1] });
    await press(child, await child.get(family.link), "Mia");
    await setWork(parent, family, "Sums", { same: "on" });
    await doWork(child, family, "Sums", 6);
    for (const [device, ...first] of [[parent, path], [child, family.link, "/me", path]]) {
      const seen = new Set(first);
      for (const address of seen) {
        const page = await device.get(address);
        assert.doesNotMatch(textOf(page.text), /\b(pupils?|teachers?|class(es|mate)?)\b/i, address);
        for (const link of linksOf(page)) {
          if (link.startsWith(first[0]) && !/week|work\?|data/.test(link)) seen.add(link);
        }
      }
    }
  });

  it("says none of those either when a child is removed, or all of it is deleted", async () => {
    const [parent, mia, tom] = [site.visitor(), site.visitor(), site.visitor()];
    const home = await parent.post("/teach/family", { "name-0": "Mia", "age-0": 7, "name-1": "Tom", "age-1": 9 });
    const link = home.path.replace("teach", "class");
    for (const [device, name] of [[mia, "Mia"], [tom, "Tom"]]) {
      await device.post("/teach/key", { secret: home.text.match(/key#(\w+)/)[1] });
      await press(device, await device.get(link), name);
    }
    const [first] = linksOf(await parent.get(`${home.path}/pupils`)).filter((link) => /pupils\/\w+$/.test(link));
    await parent.post(`${first}/remove`);
    const removed = await mia.get("/me"), deleted = await parent.post(`${home.path}/delete`);
    assert.equal(roleText(deleted.text, "status"), "The family’s data was deleted.");
    const gone = [await tom.get("/me"), await mia.get(link), await parent.get(home.path)];
    assert(!mia.cookies.has("family"), "the home page no longer leads to it");
    assert.match(textOf(removed.text), /a parent took you off/);
    for (const { text } of gone) assert.match(textOf(text), /have been deleted|cannot open these pages/);
    for (const { text } of [removed, ...gone]) assert.doesNotMatch(textOf(text), /\b(pupil|teacher|class)/i);
  });
});

describe("the sample class", () => {
  const site = useSite();

  it("says that its marks are made up, works like any class, and is gone in a day", async () => {
    const visitor = site.visitor(), home = await press(visitor, await visitor.get("/teach"), "Try a sample class");
    assert.match(textOf(home.text), /made-up marks.*8 of 10.*Who needs help today \w+ /);
    assert.match(textOf((await visitor.get(`${home.path}/skills`)).text), /made-up marks.*Set follow-up work/);
    await setWork(visitor, home, "Mine");
    site.advance(DAY_MS + 1000);
    assert.deepEqual((await site.entries()).filter(({ value }) => value.expiresAt > site.now()), []);
  });

  it("has no work at the weekend when it is opened on a Friday", async () => {
    site.freeze(Date.UTC(2027, 0, 8, 12));
    const visitor = site.visitor();
    await press(visitor, await visitor.get("/teach"), "Try a sample class");
    const days = (await site.entries()).filter(({ key }) => key[0] === "term-work").map(({ value }) =>
      value.data.opens
    );
    assert.deepEqual(days.map((day) => new Date(day * DAY_MS).getUTCDate()), [5, 6, 7, 8, 11, 12, 13]);
  });
});
