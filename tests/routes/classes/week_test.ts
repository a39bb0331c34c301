import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { migrate } from "../../../routes/_store/migrations.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { FEATURES } from "../../../routes/app.ts";
import { terms } from "../../../routes/classes/term/tables.ts";
import { markRecords, practiceDays, works } from "../../../routes/classes/work/tables.ts";
import { linksOf, postsOf, press } from "../../support/forms.ts";
import { handIn, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { doWork, makeTerm, setWork, signIn, startWork } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const MONDAY = Date.UTC(2027, 0, 4, 9);

describe("a teacher's week", () => {
  const site = useSite();
  let teacher, term, ada, bo;
  beforeEach(async () => {
    site.freeze(MONDAY);
    term = await makeTerm(teacher = site.visitor(), ["Ada", "Bo"]);
    [ada, bo] = [site.visitor(), site.visitor()];
    await signIn(ada, term, "Ada");
    await signIn(bo, term, "Bo");
  });
  const read = async (path, visitor = teacher) => textOf((await visitor.get(path)).text);
  const toDo = async (device) =>
    postsOf(await device.get(term.link)).filter(({ action }) => action.endsWith("/start")).map(({ label }) => label);
  const workPath = async (title, fields) => `${term.path}/work/${await setWork(teacher, term, title, fields)}`;
  const pupilPath = (work, name) => `${work}/pupils/${term.pupils[name].id}`;
  const support = (name, fields) => teacher.post(`${term.path}/pupils/${term.pupils[name].id}/support`, fields);
  const OWN = { source: "own", text: "1) 731 × 419 =\n2) How many legs have 3 cats? = 11" };

  it("shows days across and groups down, who needs help, and earlier work that is unfinished", async () => {
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils.Bo.id, group: "Owls" });
    await setWork(teacher, term, "First");
    await doWork(ada, term, "First", 6);
    const add = linksOf(await teacher.get(term.path)).find((link) => /01-06.*Owls/.test(link));
    await press(teacher, await teacher.get(add), "Assign", { title: "Second" });
    assert.match(await read(term.path), /Today Tue, Jan 5 .* Everyone First 1 of 2 (\+ ){5}Owls \+ \+ Second \+/);
    site.advance(DAY_MS);
    assert.match(
      await read(term.path),
      /Owls \+ Second .* needs help today Ada First 40% Earlier work, not finished First 1 of 2/,
    );
  });

  it("moves work with its due day, repeats it, and copies it to next week and to another class", async () => {
    const other = await makeTerm(teacher, ["Cy"]);
    const work = await workPath("Sums", { ...OWN, due: "2027-01-05" });
    await press(teacher, await teacher.get(work), "Wed, Jan 6");
    assert.match(await read(work), /Opens Jan 6, 2027 Due Jan 7, 2027/);
    const page = await teacher.get(work);
    for (const label of ["Copy to next week", "Copy to next week", "Copy to 3B"]) await press(teacher, page, label);
    await setWork(teacher, term, "Weekly", { weeks: 3, also: other.code });
    const columns = async ({ path }) =>
      (await teacher.get(`${path}/marks.csv`)).text.match(/\w+ \(2027-[\d-]+/g).join();
    const weekly = (day) => `Weekly (2027-01-${day}`;
    assert.equal(await columns(term), `${weekly(18)},Sums (2027-01-13,${weekly(11)},Sums (2027-01-06,${weekly("04")}`);
    assert.equal(await columns(other), `${weekly(18)},${weekly(11)},Sums (2027-01-06,${weekly("04")}`);
    site.advance(9 * DAY_MS);
    assert.equal((await toDo(ada)).length, 4);
    assert.equal((await site.visitor().post(`${work}/copy`, { to: other.code })).status, 404);
  });

  it("offers a plan from the class's year, which stays on a weak topic and reviews it later", async () => {
    const offered = (page) =>
      postsOf(page).find(({ label }) => label === "Set this week").fields.filter(([name]) => name === "skill").map((
        [, skill],
      ) => skill);
    const plan = await press(teacher, await teacher.get(`${term.path}/plan`), /Age 8/), first = offered(plan);
    assert.deepEqual([first.length, new Set(first).size, first[0]], [5, 4, first[1]]);
    await press(teacher, plan, "Set this week", { skill: first.with(2, "") });
    assert.equal((await teacher.get(term.path)).text.match(/class="piece quiz/g).length, 4);
    assert.equal((await toDo(ada)).length, 2);
    await handIn(
      ada,
      await ada.post(postsOf(await ada.get(term.link)).find(({ action }) => /start/.test(action)).action),
      9,
    );
    site.advance(7 * DAY_MS);
    assert.equal(offered(await teacher.get(`${term.path}/plan`))[0], first[0]);
    site.advance(21 * DAY_MS);
    assert.match(await read(`${term.path}/plan`), /Due for review/);
  });

  it("previews the very questions, swaps one, and sets those", async () => {
    const form = await teacher.get(`${term.path}/work`);
    const listed = ({ text }) => textOf(text.match(/class="work-preview.*/s)[0]).match(/\d+ [+−] \d+ =/g);
    assert.equal(listed(await press(teacher, form, "Preview")).length, 6);
    const shown = await press(teacher, form, "Preview", { same: "on", title: "Seen", count: 4 });
    const swap = postsOf(shown).filter(({ label }) => /^Swap/.test(label))[1];
    const swapped = await teacher.post(swap.action, swap.fields);
    assert.deepEqual(listed(swapped).map((text, at) => text === listed(shown)[at]), [true, false, true, true]);
    await press(teacher, swapped, "Assign");
    for (const device of [ada, bo]) {
      assert.deepEqual(questionsOf(await startWork(device, term, "Seen")), listed(swapped));
    }
  });

  it("edits the title, dates and audience at any time, and the questions until someone starts", async () => {
    const work = await workPath("Old", { same: "on" });
    const key = await read(`${work}/key`);
    await press(teacher, await teacher.get(`${work}/edit`), "Save", { due: "2027-01-08" });
    assert.equal(await read(`${work}/key`), key);
    const form = await press(teacher, await teacher.get(`${work}/edit`), "Save", { count: 4 }).then(() =>
      teacher.get(`${work}/edit`)
    );
    assert.match((await doWork(ada, term, "Old", 1)).text, /3 of 4 right/);
    const refused = await press(teacher, form, "Save", { count: 9, title: "New", except: term.pupils.Bo.id });
    assert.match(roleText(refused.text, "alert"), /started meanwhile/);
    await press(teacher, refused, "Save");
    assert.match(await read(`${term.path}/marks`), /New .* Ada 75% 75% Bo – Average/);
  });

  it("keeps a teacher's own questions as they are through an edit, and corrects their key with the marks", async () => {
    const work = await workPath("Cats", OWN);
    const papers = async () =>
      (await site.entries()).filter(({ key }) => key[0] === "term-paper").map(({ versionstamp }) => versionstamp);
    const before = await papers();
    await press(teacher, await teacher.get(`${work}/edit`), "Save", { title: "Legs" });
    assert.deepEqual(await papers(), before);
    for (const [device, legs] of [[ada, 12], [bo, 11]]) {
      await press(device, await startWork(device, term, "Legs"), "Submit answers", { answer: [306289, legs] });
    }
    assert.match(await read(`${term.path}/marks`), /Ada 50% 50% Bo 100% 100%/);
    assert.match(
      roleText((await teacher.post(`${work}/key`, { place: 1, "key-1": "" })).text, "alert"),
      /cannot be marked/,
    );
    await teacher.post(`${work}/key`, { place: 1, "key-1": "12" });
    assert.match(await read(`${term.path}/marks`), /Ada 100% 100% Bo 50% 50%/);
  });

  it("says when a new key is not what its sum works out as, and takes it only if the teacher insists", async () => {
    const work = await workPath("Sums", { source: "own", text: "1) 7 + 6 =\n2) 7 ÷ 2 =" });
    await press(ada, await startWork(ada, term, "Sums"), "Submit answers", { answer: [13, 3.5] });
    const correct = (key, place = 0) => teacher.post(`${work}/key`, { place, [`key-${place}`]: key });
    const mark = async () => (await read(`${term.path}/marks`)).match(/Ada (\d+)%/)[1];
    const warned = await correct("12");
    assert.deepEqual([roleText(warned.text, "alert").split(".")[0], await mark()], [
      "This works out as 13, not 12",
      "100",
    ]);
    assert.equal((await press(teacher, warned, "Use my answer anyway", { "key-0": "11" })).status, 422);
    await press(teacher, warned, "Use my answer anyway");
    assert.equal(await mark(), "50");
    assert.match(roleText((await correct("14")).text, "alert"), /works out as 13, not 14/);
    await correct("13");
    assert.equal(await mark(), "100");
    assert.match(textOf((await correct("3 r 1", 1)).text), /7 \+ 6 = 13 .* 7 ÷ 2 = 3 r 1/);
  });

  it("shows a follow-up's answers no sooner than those of the shared questions that it repeats", async () => {
    const work = await workPath("Sums", { source: "own", text: "731 × 419 =" });
    const miss = async (device, title) =>
      press(device, await startWork(device, term, title), "Submit answers", { answer: 1 });
    const followUp = async (path, field) => {
      site.advance(1000);
      const { action, fields } = postsOf(await teacher.get(path)).find(({ label, fields }) =>
        label === "Set follow-up work" && fields.some(([name]) => name === field)
      );
      await teacher.post(action, fields);
      return miss(ada, "Again");
    };
    await miss(ada, "Sums");
    const pages = [await followUp(work, "work"), await followUp(`${term.path}/skills`, "facts")];
    const [second] = linksOf(await teacher.get(`${term.path}/marks`)).filter((link) => /work\/\w+$/.test(link));
    pages.push(await followUp(second, "work"));
    const addresses = linksOf(await ada.get(term.link)).filter((link) => /work\/\w+\?/.test(link));
    const shown = () => Promise.all(addresses.map(async (link) => /306,?289|Correct my/.test(await read(link, ada))));
    assert(pages.every(({ text }) => /once everyone has finished/.test(text)));
    assert.deepEqual(await shown(), [false, false, false, false]);
    await miss(bo, "Sums");
    assert.deepEqual(await shown(), [true, true, true, true]);
  });

  it("takes a corrected key to follow-up work, later weeks and other classes, and to no other question", async () => {
    const other = await makeTerm(teacher, ["Cy"]);
    const work = await workPath("Cats", { ...OWN, weeks: 2, also: other.code });
    site.advance(1000);
    const dogs = await workPath("Dogs", { ...OWN, text: OWN.text.replace("cats", "dogs") });
    await press(ada, await startWork(ada, term, "Cats"), "Submit answers", { answer: [306289, 12] });
    site.advance(1000);
    await press(teacher, await teacher.get(work), "Set follow-up work");
    await press(ada, await startWork(ada, term, "Again"), "Submit answers", { answer: 12 });
    assert.match(await read(`${term.path}/marks`), /Ada 33% \S+ 0% – 50% Bo/);
    await teacher.post(`${work}/key`, { place: 1, "key-1": "12" });
    assert.match(await read(`${term.path}/marks`), /Ada 100% 100% – 100% Bo/);
    for (const week of [`${term.path}/week/1`, other.path, `${other.path}/week/1`]) {
      const copy = linksOf(await teacher.get(week)).find((link) => /work\/\w+$/.test(link));
      assert.match(await read(`${copy}/key`), /3 cats\? 12/);
    }
    assert.match(await read(`${dogs}/key`), /3 dogs\? 11/);
  });

  it("draws shared questions afresh for a later week, and never doubles practice that goes on", async () => {
    await setWork(teacher, term, "Sums", { same: "on", weeks: 2 });
    await setWork(teacher, term, "Daily", { kind: "practice", weeks: 3 });
    await press(teacher, await teacher.get(term.path), "Copy to next week");
    const inBook = async () =>
      linksOf(await teacher.get(`${term.path}/marks`)).filter((link) => /work\/\w+$/.test(link));
    assert.equal((await inBook()).length, 2, "the mark book has no columns for work that is yet to open");
    site.advance(21 * DAY_MS);
    const paths = await inBook();
    const keys = await Promise.all(paths.map((path) => read(`${path}/key`)));
    assert.deepEqual([paths.length, new Set(keys.filter((text) => /=/.test(text))).size], [4, 3]);
  });

  it("plans only what is not set yet, and keeps to the week that was asked for", async () => {
    const offered = (page) =>
      postsOf(page).find(({ label }) => label === "Set this week").fields
        .flatMap(([name, value]) => name === "skill" ? value && "quiz" : name === "extra" ? value : []);
    const ahead = await press(teacher, await teacher.get(`${term.path}/plan?weeks=2`), /Age 8/);
    assert.match(textOf(ahead.text), /Mon, Jan 18/);
    await press(teacher, await teacher.get(`${term.path}/plan`), "Set this week");
    site.advance(2 * DAY_MS);
    assert.deepEqual(offered(await teacher.get(`${term.path}/plan`)), ["", "", "", "quiz", "quiz"]);
  });

  it("follows up a skill at each pupil's own level, not across all of its levels", async () => {
    await setWork(teacher, term, "Short", { skill: "multiply-short:2" });
    await doWork(ada, term, "Short", 8);
    await press(teacher, await teacher.get(`${term.path}/skills`), "Set follow-up work");
    await doWork(ada, term, "Again");
    const tries = await site.store.get(markRecords, [term.code, term.pupils.Ada.id]);
    assert.deepEqual(tries.map(({ mark }) => mark.skills[0].level), [2, 1]);
  });

  it("gives practice that goes on to a pupil who joins weeks later, and stops counting it once closed", async () => {
    const work = await workPath("Daily", { kind: "practice" });
    site.advance(14 * DAY_MS);
    await teacher.post(`${term.path}/add`, { names: "Cy", confirm: "" });
    assert.match(await read(work), /Cy Not started/);
    const today = Math.floor(site.now() / DAY_MS);
    await press(teacher, await teacher.get(work), "Close this work");
    await site.store.set(practiceDays, [term.code, term.pupils.Ada.id], [today - 1, today, today + 1]);
    site.advance(2 * DAY_MS);
    assert.match(await read(work), /Ada 2 days/);
  });

  it("never calls a mark from paper late, and asks for none from a pupil who is excused", async () => {
    const work = await workPath("Paper", { due: "2027-01-04" });
    await teacher.post(`${pupilPath(work, "Bo")}/excuse`, { excused: "yes" });
    site.advance(3 * DAY_MS);
    const form = await teacher.get(`${work}/marks`);
    assert.doesNotMatch(textOf(form.text), /\bBo\b/);
    await press(teacher, form, "Save", { [`mark-${term.pupils.Ada.id}`]: 7 });
    assert.match(await read(`${term.path}/marks`), /Ada 70% 70% Bo/);
  });

  it("keeps what was typed in each long form through a change of language, and stores none of it", async () => {
    const work = await workPath("Old"), mark = `mark-${term.pupils.Ada.id}`;
    await teacher.post(`${term.path}/year`, { age: 8 });
    const stored = (await site.entries()).length;
    for (
      const [path, typed, kept] of [
        [`${term.path}/work`, { title: "Typed" }, 'value="Typed"'],
        [`${work}/edit`, { title: "Typed" }, 'value="Typed"'],
        [`${work}/marks`, { [mark]: "7" }, 'value="7"'],
        [`${term.path}/plan`, { extra: "check" }, 'value="practice"/>'],
        ["/teach/family", { "name-0": "Typed", "age-0": 8 }, 'value="Typed"'],
      ]
    ) {
      const { text } = await press(teacher, await teacher.get(path), "Magyar", typed);
      assert(text.includes('<html lang="hu"') && text.includes(kept), path);
    }
    assert.equal((await site.entries()).length, stored);
  });

  it("joins the groups of a class that was stored with Red and red, whose work stays as it was given", async () => {
    const stored = await site.store.get(terms, [term.code]);
    const pupils = stored.pupils.map((pupil) => ({ ...pupil, group: pupil.name === "Ada" ? "Red" : "red" }));
    await site.store.set(terms, [term.code], { ...stored, pupils });
    const work = { id: "AAAAAAAA", title: "Old", kind: "check", createdAt: 1, opens: 1, eachOwn: true, group: "red" };
    await site.store.set(works, [term.code, work.id], work);
    await migrate(site.store, FEATURES);
    assert.match(await read(`${term.path}/marks`), /Everyone Red Name/);
    assert.deepEqual([await toDo(ada), await toDo(bo)], [[], ["Old"]]);
  });

  it("prints any work, and takes marks from paper, which can be mended and taken back", async () => {
    const work = await workPath("Paper", { skill: "tables-9" });
    await doWork(bo, term, "Paper", 2);
    await press(teacher, await teacher.get(work), "Set follow-up work");
    for (const fields of [OWN, { kind: "check" }, { kind: "practice" }]) await setWork(teacher, term, "More", fields);
    for (const path of new Set(linksOf(await teacher.get(term.path)).filter((link) => /work\/\w+$/.test(link)))) {
      assert.match((await teacher.get(`${path}/print`)).text, /class="sheet .*key-label/s, path);
    }
    const enter = async (mark) =>
      press(teacher, await teacher.get(`${work}/marks`), "Save", { [`mark-${term.pupils.Ada.id}`]: mark });
    assert.match(roleText((await enter(11)).text, "alert"), /0 to 10/);
    for (const mark of [3, 7]) await enter(mark);
    assert.match(await read(work), /Ada On paper 70% Bo 80%/);
    assert.match(await read(`${term.path}/skills`), /Ada 70%/);
    assert(!(await toDo(ada)).includes("Paper"));
    await enter("");
    assert.match(await read(work), /Ada Not started Bo 80%/);
  });

  it("explains misses at once and has them corrected, while the first mark stands", async () => {
    await setWork(teacher, term, "Own");
    const asked = await startWork(ada, term, "Own"), marked = await handIn(ada, asked, 5);
    assert.match(textOf(marked.text), /^(?!.*Good work).*Correct my mistakes.*Answer: /);
    const open = (page) => ada.get(linksOf(page).find((link) => link.includes("/corrections")));
    const first = await open(marked);
    assert.deepEqual(questionsOf(first), questionsOf(asked).slice(0, 5));
    const partly = await handIn(ada, first, 1);
    assert.match(textOf(partly.text), /Accuracy: 50%.*Mistakes corrected: 4 of 5/);
    assert.match(textOf((await handIn(ada, await open(partly))).text), /^(?!.*Correct my).*Accuracy: 50%.*5 of 5/);
  });

  it("releases shared answers once the rest are excused, who are then not counted as not started", async () => {
    const work = await workPath("Same", OWN);
    const marked = await press(ada, await startWork(ada, term, "Same"), "Submit answers", { answer: [1, 1] });
    assert.doesNotMatch(marked.text, /306,?289|Correct my/);
    assert.equal((await ada.get(marked.path.replace("?", "/corrections?"))).status, 404);
    await press(teacher, await teacher.get(pupilPath(work, "Bo")), "Excuse them");
    assert.match((await ada.get(marked.path)).text, /306,?289/);
    assert.match(await read(work), /0 Not started 0 Working 1 Finished 1 Excused/);
    assert.deepEqual([await toDo(bo), (await bo.post(marked.path.replace(/\?.*/, "/start"))).status], [[], 404]);
  });

  it("asks each pupil at their own level", async () => {
    await setWork(teacher, term, "First", { skill: "multiply-short:2" });
    await doWork(ada, term, "First", 0);
    await doWork(bo, term, "First", 8);
    const id = await setWork(teacher, term, "Own", { skill: "multiply-short:2", ownLevel: "on" });
    for (const device of [ada, bo]) await doWork(device, term, "Own");
    const { pupils } = (await teacher.get(`${term.path}/data`)).json;
    assert.deepEqual(pupils.map(({ ownPapers }) => ownPapers[id].questions[0].level), [3, 1]);
    assert.match(roleText((await teacher.post(`${term.path}/work`, { ownLevel: "on" })).text, "alert"), /no levels/);
  });

  it("gives standing support that no page names, and that holds through a paper under way", async () => {
    await support("Ada", { time: "none", readAloud: "on", pictures: "on", fewer: "on" });
    await support("Bo", { time: "more" });
    await setWork(teacher, term, "Timed", { skill: "add-20", minutes: 2, same: "on" });
    const [adas, bos] = [await startWork(ada, term, "Timed"), await startWork(bo, term, "Timed")];
    assert.match(adas.text, /^(?!.*id="clock").*data-reads-aloud.*class="explanation aid"/s);
    assert.match(bos.text, /^(?!.*(data-reads-aloud|explanation aid)).*data-limit-seconds="180"/s);
    assert.doesNotMatch(textOf(adas.text), /support|No clock|Half/i);
    await setWork(teacher, term, "Check", { kind: "check" });
    const check = await startWork(ada, term, "Check");
    await support("Ada", {});
    site.advance(170_000);
    assert.match(textOf((await handIn(ada, adas, 1)).text), /^(?!.*late).*4 of 5 right/);
    assert.match(textOf((await handIn(bo, bos)).text), /^(?!.*came in late).*10 of 10 right/);
    assert.match((await handIn(ada, check)).text, /13 of 13 right/);
  });
});
