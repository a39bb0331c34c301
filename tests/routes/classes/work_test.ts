import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { drawCheck } from "../../../engines/maths/practice/mod.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { postsOf, press } from "../../support/forms.ts";
import { factorsOf } from "../../support/maths.ts";
import { handIn, hiddenOf, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { follow } from "../../support/streams.ts";
import { doWork, makeTerm, setWork, signIn, startWork } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

describe("set work", () => {
  const site = useSite();
  let teacher, term, ada, bo, cy;
  beforeEach(async () => {
    term = await makeTerm(teacher = site.visitor());
    [ada, bo, cy] = [site.visitor(), site.visitor(), site.visitor()];
    for (const [device, name] of [[ada, "Ada Bell"], [bo, "Bo Chen"], [cy, "Cy Dunn"]]) {
      await signIn(device, term, name);
    }
  });
  const read = async (visitor, path) => textOf((await visitor.get(path)).text);
  const toDo = async (device) =>
    postsOf(await device.get(term.link)).filter(({ action }) => action.endsWith("/start")).map(({ label }) => label);
  const date = (days) => new Date(site.now() + days * DAY_MS).toISOString().slice(0, 10);

  it("goes to the class, a group or one pupil, from the day that it opens", async () => {
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Bo Chen"].id, group: "Owls" });
    await setWork(teacher, term, "All");
    await setWork(teacher, term, "Owls", { who: "group:Owls" });
    const own = await setWork(teacher, term, "Cy", { who: `pupil:${term.pupils["Cy Dunn"].id}` });
    const later = await setWork(teacher, term, "Later", { opens: date(1) });
    assert.deepEqual(await Promise.all([ada, bo, cy].map(toDo)), [["All"], ["All", "Owls"], ["All", "Cy"]]);
    for (const id of [own, later]) assert.equal((await ada.post(`${term.link}/work/${id}/start`)).status, 404);
    site.advance(DAY_MS);
    assert.deepEqual(await toDo(ada), ["All", "Later"]);
  });

  it("names a bad date beside its field, and keeps what was typed", async () => {
    for (
      const [dates, cause] of [[{ due: "2027-02-30" }, /such as/], [
        { opens: date(2), due: date(1) },
        /before the work opens/,
      ]]
    ) {
      const { text } = await teacher.post(`${term.path}/work`, { title: "Kept", ...dates });
      assert.match(roleText(text, "alert"), cause);
      assert.match(text, /value="Kept"/);
    }
  });

  it("gives all the same questions and keeps the answers back, or each their own", async () => {
    const id = await setWork(teacher, term, "Same", { source: "own", text: "731 × 419 =" });
    await setWork(teacher, term, "Own", "skill=add-4-digit:1&skill=multiply-long:1&count=6");
    const marked = await doWork(ada, term, "Same", 1);
    assert.doesNotMatch(marked.text, /306,?289/);
    await doWork(bo, term, "Same");
    assert.doesNotMatch((await ada.get(marked.path)).text, /306,?289/);
    await doWork(cy, term, "Same");
    assert.match(await read(teacher, `${term.path}/work/${id}`), /Pupils can see the answers/);
    assert.match((await ada.get(marked.path)).text, /306,?289/);
    const [adas, again, bos] = [
      await startWork(ada, term, "Own"),
      await startWork(ada, term, "Own"),
      await startWork(bo, term, "Own"),
    ].map(questionsOf);
    assert.deepEqual([again, adas.filter((text) => text.includes("×")).length], [adas, 3]);
    assert.notDeepEqual(bos, adas);
  });

  it("shows the teacher, as it happens, who has not started, who is working and who has finished", async () => {
    const id = await setWork(teacher, term, "Monday", { due: date(0) });
    const stream = await follow(site.app, "http://recess.test", teacher, await teacher.get(`${term.path}/work/${id}`));
    await startWork(bo, term, "Monday");
    assert.match(
      textOf(await stream.next()),
      /2 Not started 1 Working 0 Finished .* Bo Chen Working Cy Dunn Not started/,
    );
    await stream.close();
    site.advance(DAY_MS);
    await doWork(ada, term, "Monday", 3);
    assert.match(await read(teacher, `${term.path}/work/${id}`), /1 Finished .* Ada Bell 70% \S+ Late .* Most missed/);
    assert.match(await read(ada, term.link), /Nothing to do.*Done Monday 70%/);
  });

  it("can be set again, with its questions or its options", async () => {
    for (
      const fields of [
        { source: "own", text: "28 ÷ 5 = □ r □\n3/4 ○ 2/3" },
        "skill=powers&skill=money&count=4",
        "source=skills&skill=tables&count=3",
      ]
    ) {
      const id = await setWork(teacher, term, "Once", fields);
      const first = await startWork(ada, term, "Once");
      await press(teacher, await teacher.get(`${term.path}/work/${id}/again`), "Assign", { title: "Twice" });
      const second = await startWork(ada, term, "Twice");
      assert.equal(questionsOf(second).length, questionsOf(first).length);
      for (const { key } of (await site.entries()).filter(({ key }) => key[0] === "term-work")) {
        await teacher.post(`${term.path}/work/${key[2]}/remove`);
      }
    }
    assert.deepEqual((await site.entries()).filter(({ key }) => /term-(work|paper|sitting)/.test(key[0])), []);
  });

  it("counts daily practice by the day, and adds the teacher's skills to it", async () => {
    await setWork(teacher, term, "Daily", { kind: "practice", "practise-skill": "doubles" });
    const today = await startWork(ada, term, "Daily");
    assert.match((await ada.get("/quiz/practice/settings")).text, /value="doubles" checked/);
    let page = await ada.post(today.path, postsOf(today).find(({ action }) => action === today.path).fields);
    page = await handIn(ada, page);
    assert.deepEqual(await toDo(ada), ["Daily"]);
    assert.match(await read(teacher, `${term.path}/marks`), /Ada Bell – – Bo/);
    while (questionsOf(page).length > 0) {
      site.advance(20_000);
      page = await handIn(ada, page);
    }
    assert.match(page.text, new RegExp(`href="${term.link}">My class.*href="${term.link}">Back to my class`, "s"));
    await handIn(ada, await ada.post(today.path)); // a second round does not undo the first
    assert.deepEqual([await toDo(ada), await toDo(bo)], [[], ["Daily"]]);
    site.advance(DAY_MS);
    assert.deepEqual(await toDo(ada), ["Daily"]);
    assert.match(await read(teacher, `${term.path}/marks`), /Ada Bell – 1 day Bo Chen – –/);
  });

  it("keeps a tables check as the class's own mark, of which the first counts", async () => {
    const id = await setWork(teacher, term, "Check", { kind: "check" });
    const page = await startWork(ada, term, "Check");
    assert.match(await read(teacher, `${term.path}/work/${id}`), /Ada Bell Working/);
    const hers = `${term.path}/work/${id}/pupils/${term.pupils["Ada Bell"].id}`;
    assert.match(await read(teacher, hers), /Ada Bell Check · Working/);
    const questions = drawCheck(Number(Object.fromEntries(hiddenOf(page)).seed)).questions.map(factorsOf);
    const answer = questions.map(([first, second]) => first * second);
    site.advance(200_000);
    await press(ada, page, "See my result", { answer: answer.with(0, ""), ms: 70_000 });
    assert.match(
      textOf((await press(ada, page, "See my result", { answer, ms: 1 })).text),
      /24 of 25 right Time: 1:10/,
    );
    assert.match(await read(teacher, `${term.path}/marks`), /Ada Bell 96% 96%/);
    const skills = await read(teacher, `${term.path}/skills`);
    assert.match(skills, new RegExp(`Facts to work on Set follow-up work ${questions[0].join(" × ")} = \\d+ Ada Bell`));
  });

  it("reads the mark book of 35 pupils in four calls, whatever kinds of work it holds", async () => {
    const large = await makeTerm(teacher, Array.from({ length: 35 }, (_, index) => `Pupil ${index}`));
    for (const kind of ["quiz", "practice", "check"]) await setWork(teacher, large, kind, { kind });
    const before = site.database.calls;
    await teacher.get(`${large.path}/marks`);
    assert.equal(site.database.calls - before, 4);
  });

  it("adds up in the mark book by work and by skill, with the change, and as CSV", async () => {
    for (const [title, wrong] of [["First", 8], ["Second", 2]]) {
      await setWork(teacher, term, title, { source: "skills", skill: "tables-9" });
      await doWork(ada, term, title, wrong);
      await doWork(bo, term, title, 10 - wrong);
      site.advance(1000);
    }
    assert.match(
      await read(teacher, `${term.path}/marks`),
      /Ada Bell 50% ↗ 80% 20% Bo Chen 50% ↘ 20% 80% Cy Dunn – – –/,
    );
    assert.match(
      await read(teacher, `${term.path}/skills`),
      /Who needs help with what .* Set follow-up work Ada Bell · Bo Chen Facts to work on/,
    );
    assert.match((await teacher.get(`${term.path}/marks.csv`)).text, /\r\n"Ada Bell","","50%","80%","20%",""\r\n/);
    assert.match(
      (await teacher.get(`${term.path}/skills.csv`, { "accept-language": "hu" })).text,
      /^\uFEFF"Név";.*"Bo Chen";"";"50%"/s,
    );
    const report = await read(teacher, `${term.path}/pupils/${term.pupils["Bo Chen"].id}/report`);
    assert.match(report, /^(?!.*Ada).*Work finished: 2 of 2.*To practise at home/);
  });

  it("is made in one press from mistakes, for those who made them", async () => {
    const id = await setWork(teacher, term, "First", { source: "skills", skill: "tables-9" });
    const asked = questionsOf(await startWork(bo, term, "First"));
    await doWork(ada, term, "First");
    await doWork(bo, term, "First", 6);
    const cys = questionsOf(await startWork(cy, term, "First"));
    await doWork(cy, term, "First", 2);
    await press(teacher, await teacher.get(`${term.path}/work/${id}`), "Set follow-up work");
    assert.deepEqual(questionsOf(await startWork(bo, term, "Again: First")), asked.slice(0, 6));
    assert.deepEqual(questionsOf(await startWork(cy, term, "Again: First")), cys.slice(0, 2));
    for (
      const { action, fields } of postsOf(await teacher.get(`${term.path}/skills`)).filter(({ label }) =>
        /follow-up/.test(label)
      )
    ) {
      await teacher.post(action, fields);
    }
    assert.deepEqual([(await toDo(ada)).length, (await toDo(bo)).length], [0, 3]);
  });

  it("can be done again when the teacher says so, and keeps the earlier try", async () => {
    const id = await setWork(teacher, term, "First");
    const older = await startWork(ada, term, "First");
    await handIn(ada, older, 9);
    const hers = await teacher.get(`${term.path}/work/${id}/pupils/${term.pupils["Ada Bell"].id}`);
    for (const _ of ["once", "twice"]) await press(teacher, hers, "Let them try again");
    const fresh = await startWork(ada, term, "First");
    await handIn(ada, older, 5);
    assert.match(await read(teacher, `${term.path}/marks`), /Ada Bell 10% 10%/);
    await handIn(ada, fresh, 1);
    assert.match(
      await read(teacher, `${term.path}/work/${id}`),
      /Ada Bell not counted 10% .* Ada Bell Try 2 90% \S+ Bo/,
    );
    assert.match(await read(teacher, hers.path), /Accuracy: 10%/);
  });

  it("counts a round by the class's calendar, whatever the tablet's, and keeps it through a change of group", async () => {
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Ada Bell"].id, group: "Owls" });
    await setWork(teacher, term, "Daily", { kind: "practice", who: "group:Owls", due: date(0) });
    const isMorning = new Date(site.now()).getUTCHours() < 11;
    ada.cookies.set("zone", isMorning ? "Pacific/Pago_Pago" : "Pacific/Kiritimati");
    let page = await ada.post("/quiz/practice");
    while (questionsOf(page).length > 0) {
      assert(await site.countTrips(async () => page = await handIn(ada, page, 0, [["ms", "45000"]])) <= 2);
    }
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Bo Chen"].id, group: "OWLS" });
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Ada Bell"].id, group: "Cats" });
    assert.match(await read(teacher, `${term.path}/marks`), /Everyone Cats Owls .* Ada Bell – 1 day Bo Chen – Cy/);
  });

  it("follows a group, and its new name, until it opens", async () => {
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Ada Bell"].id, group: "Owls" });
    await setWork(teacher, term, "Later", { who: "group:Owls", opens: date(1) });
    await teacher.post(`${term.path}/groups`, { from: "Owls", newName: "Hawks" });
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Bo Chen"].id, group: "hawks" });
    site.advance(DAY_MS);
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils["Cy Dunn"].id, group: "Hawks" });
    assert.deepEqual(await Promise.all([ada, bo, cy].map(toDo)), [["Later"], ["Later"], []]);
  });

  it("is set again for the same pupils, and its page leads to the class once it is removed", async () => {
    const who = `pupil:${term.pupils["Ada Bell"].id},${term.pupils["Cy Dunn"].id}`;
    const path = `${term.path}/work/${await setWork(teacher, term, "Once", { who })}`;
    await press(teacher, await teacher.get(`${path}/again`), "Assign", { title: "Twice" });
    await teacher.post(`${path}/remove`);
    assert.deepEqual(await Promise.all([ada, bo, cy].map(toDo)), [["Twice"], [], ["Twice"]]);
    assert.equal((await teacher.get(path)).path, term.path);
  });
});
