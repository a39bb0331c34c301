import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { linksOf } from "../../support/forms.ts";
import { answer } from "../../support/practice.ts";
import { handIn } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

const DAY_MS = 86_400_000;

describe("sprints and the history", () => {
  const site = useSite();
  const historyOf = async (child) => textOf((await child.get("/quiz/history")).text);
  async function sprint(child, rights, options = {}) {
    let page = await child.post("/quiz/sprint", { seconds: 60, ...options });
    for (let turn = 0; turn < rights; turn++) page = await answer(child, page);
    return page;
  }
  function finish(child, { path }) {
    site.advance(62_000);
    return child.post(`${path}/answer`);
  }

  it("counts a sprint that was left, at once and for good, and only once", async () => {
    const child = site.visitor();
    const left = await sprint(child, 3);
    const once = /My quizzes [^%]* 100% 3 of 3 right [\d:]+ Charts .* Sprint bests Sprint Best Time [^:]* 3 1:00 /;
    assert.match(await historyOf(child), once);
    site.advance(30 * DAY_MS);
    assert.match(await historyOf(child), once);
    assert.match((await sprint(child, 0)).text, /Your best: 3/);
    assert.match(await historyOf(child), once);
    assert.match((await child.get(left.path)).text, /3 of 3 right/);
    assert(!(await site.entries()).some(({ key }) => key[0] === "quiz-sprint"));
  });

  it("claims a new best only while it is one", async () => {
    const child = site.visitor();
    const first = await finish(child, await sprint(child, 1));
    assert.match(first.text, /A new best!/);
    assert.equal(first.headers.get("cache-control"), "no-store");
    const second = await finish(child, await sprint(child, 2));
    assert.match(second.text, /A new best!/);
    assert.match(textOf((await child.get(first.path)).text), /Perfect! .* Your best: 2/);
    site.advance(DAY_MS);
    assert.doesNotMatch((await child.get(second.path)).text, /A new best!/);
  });

  it("gives different custom sprints different names", async () => {
    const child = site.visitor();
    const options = { low: 1, high: 30, operators: "add" };
    const variants = [{}, { carrying: "with" }, { carrying: "without" }, { missingNumber: "on" }, { maxResult: 40 }];
    const names = new Set();
    for (const more of variants) {
      names.add((await sprint(child, 0, { ...options, ...more })).text.match(/<h1>(.*?)</)[1]);
    }
    assert.equal(names.size, variants.length);
  });

  it("dates results by the child's own calendar", async () => {
    site.freeze(Date.UTC(2027, 0, 4, 23, 30));
    const child = site.visitor();
    await handIn(child, await child.post("/quiz", { count: 1 }));
    assert.match(await historyOf(child), /Jan 4, 2027/);
    child.cookies.set("zone", "Asia/Seoul");
    assert.match(await historyOf(child), /Jan 5, 2027/);
    assert.doesNotMatch((await child.get("/quiz/history")).text, /Jan 4/);
  });

  it("explains a long paper's misses a few at a time, with a link to the rest", async () => {
    const child = site.visitor();
    const marked = await handIn(child, await child.post("/quiz", { count: 60 }), 60);
    const explained = ({ text }) => text.match(/(?<=<details id="how-)\d+/g).map(Number);
    assert.deepEqual([explained(marked)[0], explained(marked).length], [1, 25]);
    const later = await child.get(linksOf(marked).find((link) => link.endsWith("how=50")));
    assert.deepEqual(explained(later), [50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60]);
  });

  it("names the slip and shows the method on a marked paper", async () => {
    const child = site.visitor();
    const { path } = await child.post("/quiz", { text: "39 + 48 =" });
    const { text } = await child.post(path, { answer: 77 });
    assert.match(textOf(text), /a carry got left behind\. .* Ones: 9 \+ 8 = 17 Write 7 and carry 1/);
    assert.match(text, /aria-label="In columns: 39; \+ 48\. Under the line: 87\."/);
  });
});
