import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { finishChores } from "../../../routes/classes/term/chores.ts";
import { finishErasures } from "../../../routes/classes/term/lifetime.ts";
import { cardPath } from "../../../routes/classes/pupil/card.tsx";
import { terms } from "../../../routes/classes/term/tables.ts";
import { FEATURES } from "../../../routes/app.ts";
import { fillPath, ROUTES, storeEverything, TERM_NAME } from "../../support/everything.ts";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { doWork, makeTerm, setWork, signIn, startWork } from "../../support/term.ts";
import { playingName, roleText, textOf } from "../../support/visitor.ts";

describe("a class for the term", () => {
  const site = useSite();
  let teacher, term;
  beforeEach(async () => term = await makeTerm(teacher = site.visitor()));
  const stored = async () => JSON.stringify(await site.entries());

  it("shows a file's names for mending, and stores no other column, nor anything before Create", async () => {
    const before = await stored();
    const form = new FormData();
    form.set("file", new File(["Name,Allergy\nIda Moss,Peanuts\nida moss,None"], "list.csv"));
    const checked = await teacher.post("/teach/new", form);
    assert.match(textOf(checked.text), /More than one pupil has this name, so add an initial: Ida Moss/);
    assert.equal(await stored(), before);
    assert.match(roleText((await press(teacher, checked, "Create class")).text, "alert"), /Type a name first/);
    await press(teacher, checked, "Create class", { title: "4C" });
    assert.match(await stored(), /^(?!.*Peanuts).*Ida Moss/);
  });

  it("holds 200 pupils with the longest names, and refuses more by name", async () => {
    const names = Array.from({ length: 200 }, (_, index) => `${index}`.padEnd(40, "李"));
    const full = await makeTerm(teacher, names);
    await teacher.post(`${full.path}/pupils`, [
      ["group", "李".repeat(20)],
      ...Object.values(full.pupils).map(({ id }) => ["pupil", id]),
    ]);
    const { text } = await teacher.post(`${full.path}/add`, { names: "One More", confirm: "" });
    assert.match(roleText(text, "alert"), /holds 200 pupils, and this would make 201/);
    assert.match(text, /One More<\/textarea>/);
  });

  it("makes a pupil one player on every device, and shows their name nowhere else", async () => {
    const [tablet, home] = [site.visitor(), site.visitor()];
    assert.equal((await tablet.get(`/c?code=${term.code.toLowerCase()}`)).path, term.link);
    await signIn(tablet, term, "Ada Bell");
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    await signIn(home, term, "Ada Bell");
    assert.equal((await home.post("/tictactoe/load", { slot: 1 })).path, "/tictactoe?moves=5");
    for (const path of ["/", "/me", "/me/data", "/scores", "/quiz/practice/report", "/tictactoe"]) {
      assert.doesNotMatch((await home.get(path)).text, /\bAda\b/, path);
    }
  });

  it("leaves nothing of one pupil on a tablet for the next, who may not hand in their work", async () => {
    await setWork(teacher, term, "Monday");
    const tablet = site.visitor();
    await signIn(tablet, term, "Ada Bell");
    const adas = await startWork(tablet, term, "Monday");
    const desk = await tablet.get(term.link);
    await signIn(tablet, term, "Bo Chen");
    assert.equal(tablet.cookies.get("players").split(".").length, 1);
    assert.equal((await tablet.get(adas.path)).path, term.link);
    assert.equal((await press(tablet, adas, "Submit answers")).status, 409);
    assert.match((await press(tablet, desk, "Next pupil")).text, /Bo Chen.*To do/);
    assert.match((await press(tablet, await tablet.get(term.link), "Next pupil")).text, /Tap your name/);
    assert(!tablet.cookies.has("players"));
  });

  it("slows wrong PINs for that pupil alone, and lets their card through", async () => {
    site.freeze();
    const device = site.visitor();
    await signIn(device, term, "Cy Dunn");
    const wrong = term.pupils["Ada Bell"].pin === "0000" ? "1111" : "0000";
    for (let miss = 0; miss < 5; miss++) {
      assert.match(roleText((await signIn(device, term, "Ada Bell", wrong)).text, "alert"), /not the right PIN/);
      site.advance(miss === 3 ? 5000 : 0);
    }
    assert.match(roleText((await signIn(device, term, "Ada Bell")).text, "alert"), /Wait 10 seconds/);
    assert.match((await signIn(device, term, "Bo Chen")).text, /To do/);
    const record = await site.store.get(terms, [term.code]);
    const card = await device.post(`${term.link}/card`, { secret: cardPath(record, record.pupils[0]) });
    const desk = await press(device, card, "Go");
    assert.match(desk.text, /Ada Bell.*To do/);
    await press(device, desk, "Next pupil");
    assert.equal((await press(device, card, "Go")).status, 422, "Back does not bring the card to the next child");
    assert.doesNotMatch(card.path, /card/);
  });

  it("signs a pupil out everywhere when their PIN is reset", async () => {
    const device = site.visitor();
    await signIn(device, term, "Ada Bell");
    const { text } = await press(
      teacher,
      await teacher.get(`${term.path}/pupils/${term.pupils["Ada Bell"].id}`),
      "Reset PIN",
    );
    assert.match(roleText((await device.get(term.link)).text, "status"), /signed out/);
    assert.equal((await signIn(device, term, "Ada Bell")).status, 422);
    assert.match((await signIn(device, term, "Ada Bell", text.match(/class="pin">(\d+)/)[1])).text, /To do/);
  });

  it("locks the teacher's own device once a pupil has used it, until the teacher's PIN is given", async () => {
    await signIn(teacher, term, "Ada Bell");
    await teacher.post(`${term.link}/leave`, { pupil: term.pupils["Ada Bell"].id });
    const pupilsOwn = await makeTerm(teacher);
    assert.equal((await teacher.get(pupilsOwn.path)).status, 200);
    for (const path of [`${term.path}/cards`, `${term.path}/key/${term.secret}`]) {
      const { status, text } = await teacher.get(path);
      assert.deepEqual([status, /Bo Chen/.test(text)], [403, false]);
    }
    assert.equal((await teacher.post(`${term.path}/delete`)).status, 403);
    assert.equal((await teacher.post(`${term.path}/unlock`, { pin: term.teacherPin })).status, 200);
  });

  it("passes to a colleague, who replaces the link and so shuts the old one out", async () => {
    const colleague = site.visitor();
    assert.equal((await colleague.get(`${term.path}/key/${term.secret}`)).path, term.path);
    const { text } = await press(colleague, await colleague.get(`${term.path}/settings`), "Replace the link");
    assert.equal((await teacher.get(term.path)).status, 404);
    const [link, secret] = text.match(/http:[^"]+\/key#(\w+)/);
    assert.equal((await site.visitor().post(`${term.path}/key`, { secret: link })).path, term.path);
    assert(!(await stored()).includes(secret));
  });

  it("holds the games back as the teacher decides, and never the quiz or a save", async () => {
    await setWork(teacher, term, "Today");
    await setWork(teacher, term, "Later", { due: new Date(site.now() + 5 * DAY_MS).toISOString().slice(0, 10) });
    const device = site.visitor();
    await signIn(device, term, "Ada Bell");
    const statuses = () =>
      Promise.all(["/tetris", "/tictactoe", "/quiz"].map(async (path) => (await device.get(path)).status));
    const allow = (games) => teacher.post(`${term.path}/settings`, { title: "3B", games });
    assert.deepEqual(await statuses(), [200, 200, 200]);
    await allow("afterWork");
    assert.deepEqual(await statuses(), [403, 403, 200]);
    await doWork(device, term, "Today");
    assert.deepEqual(await statuses(), [200, 200, 200]);
    await allow("none");
    assert.deepEqual(await statuses(), [403, 403, 200]);
    assert.equal((await device.postJson("/tetris/runs", { player: playingName(device.cookies) })).status, 201);
    assert.equal((await device.postJson("/tetris/runs", { player: "" })).status, 403);
  });

  it("is kept, with its first marks, for 400 days after its last use", async () => {
    await setWork(teacher, term, "First");
    const device = site.visitor();
    await signIn(device, term, "Ada Bell");
    await doWork(device, term, "First", 1);
    for (let year = 0; year < 2; year++) {
      site.advance(399 * DAY_MS);
      // No pupil waits while the work and marks are renewed.
      const lists = site.database.lists;
      await device.request(`${term.link}/pupils/${term.pupils["Bo Chen"].id}`, {
        method: "POST",
        body: new URLSearchParams({ pin: term.pupils["Bo Chen"].pin, for: "anyone" }),
        redirect: "manual",
      });
      assert.equal(site.database.lists, lists);
      await finishChores(site.store);
    }
    site.advance(399 * DAY_MS);
    assert.match(textOf((await teacher.get(`${term.path}/marks`)).text), /Ada Bell 90% 90%/);
    site.advance(3 * DAY_MS);
    assert.equal((await teacher.get(term.path)).status, 404);
  });

  it("can be downloaded whole, without its secrets", async () => {
    await setWork(teacher, term, "First", { count: 2 });
    const device = site.visitor();
    await signIn(device, term, "Ada Bell");
    await doWork(device, term, "First", 1);
    const { json, text } = await teacher.get(`${term.path}/data`);
    assert.deepEqual(json.pupils.map(({ name }) => name), Object.keys(term.pupils));
    assert.equal(json.pupils[0].answers[json.works[0].id].submission.verdicts, "wr");
    assert.doesNotMatch(text, /"(pin|seed|secretHash|teacherPin)"/);
  });

  it("is read for a download only as fast as the teacher takes it", async () => {
    const { path } = await makeTerm(teacher, Array.from({ length: 40 }, (_, index) => `Pupil ${index}`));
    const cookie = [...teacher.cookies].map((pair) => pair.join("=")).join("; "), before = site.database.lists;
    const response = await site.app(new Request(`http://recess.test${path}/data`, { headers: { cookie } }));
    await setTimeout(50);
    const early = site.database.lists - before;
    assert.equal((await response.json()).pupils.length, 40);
    assert(site.database.lists - before - early > 70, "most pupils should be read after the pause");
  });

  it("erases a pupil, or the class, whole, at whichever call the server stops", async () => {
    await setWork(teacher, term, "First", { count: 2 });
    const device = site.visitor();
    await signIn(device, term, "Ada Bell");
    await doWork(device, term, "First", 1);
    await device.post("/tictactoe/save?moves=5", { slot: 1 });
    const whole = await site.entries();
    const { id } = term.pupils["Ada Bell"];
    for (const [address, left] of [[`/pupils/${id}/remove`, /^term(-work|-pulse|-link)?$/], ["/delete", /^$/]]) {
      for (let calls = 3, status = 503; status === 503; calls += 7) {
        for (const { key, value } of whole) await site.kv.set(key, value);
        site.database.failAt = site.database.calls + calls;
        const copy = site.visitor({ cookie: `teacher=${term.code}-${term.secret}` });
        ({ status } = await copy.request(term.path + address, { method: "POST", redirect: "manual" }));
        site.database.failAt = undefined;
        assert.doesNotMatch(await stored(), /\bAda\b/);
        await finishErasures({ store: site.store, features: FEATURES });
        assert.deepEqual((await site.entries()).filter(({ key }) => !left.test(key[0])).map(({ key }) => key), []);
      }
    }
  });
});

describe("a class's routes", () => {
  const site = useSite();

  it("refuse a classmate, a removed pupil, another class's teacher and a replaced link", async () => {
    const world = await storeEverything(site);
    const { owner, term, classmate } = world;
    const [removed, rival, replaced] = [site.visitor(), site.visitor(), site.visitor()];
    await owner.post(`${term.path}/add`, { names: "Leaver", confirm: "" });
    const leaver = (await site.store.get(terms, [term.code])).pupils.at(-1);
    await removed.post(`${term.link}/pupils/${leaver.id}`, { pin: leaver.pin });
    await owner.post(`${term.path}/pupils/${leaver.id}/remove`);
    const other = await makeTerm(rival);
    rival.cookies.set("teacher", `${term.code}-${other.secret}`);
    assert.equal((await replaced.get(`${term.path}/key/${term.secret}`)).status, 200);
    await owner.post(`${term.path}/link`);

    const guarded = ROUTES.filter(({ path }) =>
      /^\/teach\/:|^\/class\/:term\/work|\/room\/:room\/(start|projector)/.test(path)
    );
    const fields = {
      title: "Taken",
      name: "Taken",
      names: "Taken",
      confirm: "",
      work: world.work,
      answer: 1,
      pin: term.teacherPin,
    };
    const before = await site.entries();
    for (const [who, visitor] of Object.entries({ classmate, removed, rival, replaced })) {
      for (const { method, path } of guarded) {
        if (path.endsWith("/key")) continue; // an empty field for the link
        // A classmate may start their own copy of the work.
        if (visitor === classmate && path.endsWith("/work/:work/start")) continue;
        const address = `${fillPath(path, world)}?pupil=${term.pupils[TERM_NAME].id}`;
        const { status, text } = await visitor.request(address, {
          method,
          body: method === "POST" ? new URLSearchParams(fields) : undefined,
          redirect: "manual",
        });
        assert(
          [302, 307, 403, 404].includes(status) && !text.includes(TERM_NAME),
          `${who}: ${method} ${path} ${status}`,
        );
        assert(status !== 307 || visitor === removed, `${who}: ${path}`);
        assert(status !== 302 || path === "/class/:term/work/:work", `${who}: ${path}`);
      }
    }
    assert.deepEqual(await site.entries(), before);
  });
});
