import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { postsOf, press } from "../../support/forms.ts";
import { handIn, makeClass, questionsOf, sitClass } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { setWork } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

describe("a quiz by link", () => {
  const site = useSite();
  let teacher, quiz;
  beforeEach(async () => quiz = await makeClass(teacher = site.visitor()));
  const results = async () => textOf((await teacher.get(quiz.results)).text);
  const pinIn = ({ text }) => text.match(/class="pin">(\d+)/)[1];

  it("is found by its code however that is typed, and guesses are rate-limited but handing in is not", async () => {
    const pupil = site.visitor();
    assert.equal((await pupil.get(`/c?code=${quiz.code.toLowerCase().replace(/.../, "$& ")}`)).path, quiz.link);
    const page = await pupil.post(quiz.link, { name: "Ann" });
    let guess = await pupil.get("/c?code=nope");
    assert.match(roleText(guess.text, "alert"), /No class has this code/);
    for (let sent = 0; sent < 300 && guess.status !== 429; sent++) guess = await pupil.get("/c?code=nope");
    assert.equal(guess.status, 429);
    assert.match((await handIn(pupil, page)).text, /Accuracy: 100%/);
  });

  it("sends a pupil no seed, answer, classmate's name or way to a game", async () => {
    const { link, code, secret } = await makeClass(teacher, { text: "731 × 419 =", seed: 987654321 });
    await sitClass(site.visitor(), link, "Zebedee");
    const pupil = site.visitor();
    const pages = [
      await pupil.get(link),
      await pupil.get(`${link}/projector`),
      await pupil.post(link, { name: "Ann" }),
    ];
    pages.push(await handIn(pupil, pages[2], 1), await pupil.get(`/class/${code}`));
    pages.push(await press(pupil, pages[3], "Done: next pupil"), await pupil.get(`/class/${code}`));
    for (const { text, path } of pages) {
      assert.doesNotMatch(path + text, new RegExp(`306,?289|seed|Zebedee|${secret}|<a [^>]*href="/(?!c["/]|class/)`));
    }
    assert(!JSON.stringify(await site.entries()).includes(secret));
  });

  it("shows the answers once nobody can hand in for a mark, to a pupil who comes back by their PIN", async () => {
    const { link, code, results } = await makeClass(teacher, { text: "731 × 419 =" });
    const [tablet, slow, home] = [site.visitor(), site.visitor(), site.visitor()];
    const marked = await sitClass(tablet, link, "Ann", 1), begun = await slow.post(link, { name: "Bo" });
    await press(tablet, marked, "Done: next pupil");
    await teacher.post(results, { closed: "yes" });
    assert.equal((await home.post(link, { name: "Cy" })).status, 403);
    await home.post(`/class/${code}`, { name: "ann", pin: pinIn(marked) });
    assert.doesNotMatch((await home.get(marked.path)).text, /306,?289/);
    assert.match((await handIn(slow, begun)).text, /Accuracy: 100%.*came in late/);
    assert.match((await home.get(marked.path)).text, /306,?289/);
    await teacher.post(results, { showAnswers: "no" });
    assert.doesNotMatch((await home.get(marked.path)).text, /306,?289/);
  });

  it("gives no mark for a paper that comes in after the answers were shown", async () => {
    const pupil = site.visitor(), begun = await pupil.post(quiz.link, { name: "Ann" });
    await teacher.post(quiz.results, { closed: "yes" });
    site.advance(15 * 60_000);
    await handIn(pupil, begun);
    assert.match(await results(), /^(?!.*average accuracy).*Ann not counted 100%/);
  });

  it("keeps apart two pupils with one name on one tablet, and renames neither when the other is removed", async () => {
    const tablet = site.visitor();
    const form = [
      ...new Map([...postsOf(await tablet.get(quiz.link)).find(({ label }) => label === "Start").fields, [
        "name",
        "Anna",
      ]]),
    ];
    const [first] = await Promise.all([tablet.post(quiz.link, form), tablet.post(quiz.link, form)]);
    assert.equal((await press(tablet, await handIn(tablet, first, 1), "Done: next pupil")).path, quiz.link);
    assert.doesNotMatch(textOf((await tablet.get(first.path)).text), /Anna|80%/);
    const second = await tablet.post(quiz.link, form);
    assert.deepEqual(questionsOf(second), questionsOf(first));
    await handIn(tablet, second, 2);
    assert.match(await results(), /2 Finished 70% .* Anna 80% .* Anna \(2\) 60% .*Missed by 2 of 2 .* 9999 \(2 pupils/);
    await teacher.post(`${quiz.path}/pupils/${first.path.split("=").at(-1)}/remove`);
    assert.match(await results(), /1 Finished 60% .* Anna \(2\) 60%/);
  });

  it("lets a pupil carry on with an unfinished paper on their device, but never opens a finished one", async () => {
    const tablet = site.visitor();
    const anns = await tablet.post(quiz.link, { name: "Ann" });
    await sitClass(tablet, quiz.link, "Bo", 1);
    const door = await tablet.get(anns.path), carryOn = postsOf(door).find(({ label }) => /Carry on/.test(label));
    assert.deepEqual([door.path, carryOn.label], [quiz.link, "Carry on as Ann"]);
    const marked = await handIn(tablet, await press(tablet, door, "Carry on as Ann"), 2);
    await press(tablet, marked, "Done: next pupil");
    assert.doesNotMatch(textOf((await tablet.post(carryOn.action, carryOn.fields)).text), /Ann|60%/);
  });

  it("counts the first try or the best, as the teacher chooses, of five at most", async () => {
    const pupil = site.visitor();
    let marked = await sitClass(pupil, quiz.link, "Ann", 3);
    for (const wrong of [1, 2, 2, 2]) marked = await handIn(pupil, await press(pupil, marked, "Try again"), wrong);
    assert.doesNotMatch(marked.text, /Try again/);
    assert.match(await results(), /1 Finished 40% .* Ann Try 2 not counted 80%/);
    await teacher.post(quiz.results, { retriesCount: "yes" });
    assert.match(await results(), /1 Finished 80%/);
  });

  it("lets 400 in at once, in a few writes of the class, and is then full", async () => {
    const join = (name) =>
      site.visitor().request(quiz.link, { method: "POST", body: new URLSearchParams({ name }), redirect: "manual" });
    const joined = await Promise.all(Array.from({ length: 100 }, (_, index) => join(`P${index}`)));
    assert.deepEqual([...new Set(joined.map(({ status }) => status))], [303]);
    const { value } = await site.kv.get(["term", quiz.code]);
    assert.equal(value.data.pupils.length, 100);
    value.data.pupils = Array.from(
      { length: 400 },
      (_, id) => ({ id: `${id}`, name: "李".repeat(40), pin: "0000", group: "" }),
    );
    await site.kv.set(["term", quiz.code], value);
    assert.match(roleText((await join("One more")).text, "alert"), /limit of 400 pupils/);
  });

  it("writes a CSV for Excel, in which a name stays text", async () => {
    await sitClass(site.visitor(), quiz.link, '=1+1,"李"', 1);
    const { text } = await teacher.get(`${quiz.results}/results.csv`);
    assert.match(text, /^\uFEFF"Name",.*\r\n"'=1\+1,""李""",1,"yes",4,5,"80%",\d+,"no","[-\d :]+",0,1,1,1,1\r\n$/);
    const hungarian = await teacher.get(`${quiz.results}/results.csv`, { "accept-language": "hu" });
    assert.match(hungarian.text, /^\uFEFF"Név";/);
  });

  it("tells its teacher their PIN before a pupil joins on their device, which locks it", async () => {
    const pin = pinIn(await teacher.get(quiz.link));
    assert.doesNotMatch((await site.visitor().get(quiz.link)).text, /class="pin"/);
    await sitClass(teacher, quiz.link, "Ann");
    assert.equal((await teacher.get(quiz.results)).status, 403);
    assert.doesNotMatch((await teacher.get(quiz.link)).text, /class="pin"/);
    assert.equal((await teacher.post(`${quiz.path}/unlock`, { pin })).status, 200);
  });

  it("goes whole after 180 days, unless it is kept, which ends its enrolment", async () => {
    const [kept, pupil] = [await makeClass(teacher), site.visitor()];
    await sitClass(site.visitor(), quiz.link, "Ann");
    const marked = await sitClass(pupil, kept.link, "Bo", 1);
    site.advance(179 * DAY_MS);
    await teacher.post(quiz.results, { closed: "no" });
    await press(teacher, await teacher.get(kept.path), "Keep this class");
    site.advance(2 * DAY_MS);
    const living = (await site.entries()).filter(({ value }) => value.expiresAt > site.now());
    assert(!living.some(({ key }) => key[1] === quiz.code));
    assert.match((await pupil.get(marked.path)).text, /Accuracy: 80%/);
    await setWork(teacher, kept, "More");
    assert.equal((await site.visitor().post(kept.link, { name: "Cy" })).path, `/class/${kept.code}`);
    assert.match(textOf((await teacher.get(`${kept.path}/marks`)).text), /^(?!.*Cy).*Bo 80% – 80%/);
  });

  it("answers a poll of its results with nothing until something changes", async () => {
    const { text } = await teacher.get(quiz.results);
    const poll = () =>
      teacher.get(text.match(/hx-get="([^"]*)"/)[1].replace("&amp;", "&"), { "hx-request-type": "partial" });
    assert.equal((await poll()).status, 204);
    await site.visitor().post(quiz.link, { name: "Ann" });
    assert.match(textOf((await poll()).text), /Ann Working/);
  });
});
