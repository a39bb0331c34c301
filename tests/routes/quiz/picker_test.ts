import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as maths from "../../../engines/maths/mod.ts";
import { localeFor, LOCALES } from "../../../routes/_locales/locale.ts";
import { findSource } from "../../../routes/_questions/picker/source.ts";
import { postsOf, press } from "../../support/forms.ts";
import { valueOf } from "../../support/maths.ts";
import { questionsOf } from "../../support/quiz.ts";
import { inspect } from "../../support/quiz_oracle.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const cardsOf = ({ text }) => [...text.matchAll(/ name="skill" value="([^"]*)"/g)].map(([, choice]) => choice);
const startOf = (page) => new URLSearchParams(postsOf(page).find(({ label }) => label === "Start").fields);
const paperOf = (fields) => findSource(new URLSearchParams(fields), 200, 1, LOCALES.en).paper;

describe("the picker", () => {
  const site = useSite();
  const get = (path, headers) => site.visitor(headers).get(path);

  it("has each level of each skill in one year, which it names in the visitor's terms", async () => {
    const listed = [];
    for (let age = 4; age <= 12; age++) {
      for (const area of maths.AREAS) listed.push(...cardsOf(await get(`/quiz/skills?age=${age}&area=${area}`)));
    }
    const levels = maths.SKILL_IDS.flatMap((id) => maths.SKILLS[id].levels.map((_, at) => `${id}:${at + 1}`));
    assert.deepEqual(listed.filter((choice) => choice.includes(":")).sort(), levels.sort());
    for (const [language, year] of Object.entries({ "en-GB": "Year 4", "en-US": "Grade 3", "zh-CN": "三年级" })) {
      const { text } = await get("/quiz?skill=round-whole&level=2", { "accept-language": language });
      assert.equal(/aria-pressed="true"[^>]*>([^<]*) </.exec(text)[1], year);
    }
  });

  it("finds skills by any form of a word, and stops 乘法口诀 at 9 × 9", async () => {
    const found = async (find, headers) => cardsOf(await get(`/quiz/skills?${new URLSearchParams({ find })}`, headers));
    assert.deepEqual((await found("LONG multiplying")).slice(0, 3), [
      "multiply-long:1",
      "multiply-long:2",
      "multiply-long:3",
    ]);
    assert((await found("kerekites ezresekre", { "accept-language": "hu" })).includes("round-whole:3"));
    const chinese = await found("乘法口诀", { "accept-language": "zh-CN" });
    assert(chinese.includes("tables9") && !chinese.includes("tables"));
    assert.match(textOf((await get("/quiz/skills?find=juggling")).text), /Nothing found/);
  });

  it("keeps what was typed and ticked while it is browsed without JavaScript, and starts nothing", async () => {
    const visitor = site.visitor();
    let page = await press(visitor, await visitor.get("/quiz"), /^Grade 3/, { count: 6, skill: "round-whole:1" });
    page = await press(visitor, page, /Working with numbers/);
    assert(cardsOf(page).includes("round-whole:2"));
    assert.deepEqual(cardsOf(await press(visitor, page, /Working with numbers/)), ["round-whole:1"]);
    page = await press(visitor, page, "Mix");
    page = await press(visitor, page, "", { find: "cubes" });
    assert.deepEqual([cardsOf(page)[0], cardsOf(page).includes("powers:2")], ["round-whole:1", true]);
    assert.equal(startOf(page).get("count"), "6");
    const asked = questionsOf(await press(visitor, page, "Start", { skill: ["round-whole:1", "powers:2"] }));
    assert.deepEqual(
      asked.map((text) => /nearest 10:|³/.exec(text)[0]).sort().join(""),
      `${"nearest 10:".repeat(3)}³³³`,
    );
  });

  it("uses only the way that is open", () => {
    const form = { skill: "powers", low: 7, high: 7, operators: "add", text: "1) 2+3", count: 1 };
    const asked = (source) => maths.formatQuestion(paperOf({ ...form, source }).questions[0]);
    assert.match(asked("skills"), /^\d+[²³] =$/);
    assert.deepEqual([asked("custom"), asked("own")], ["7 + 7 =", "2 + 3 ="]);
  });

  it("asks the tables that are ticked on the chosen card, and on no other", () => {
    const form = { source: "skills", count: 11, "tables-tables": 7, "tables-division": 9, tables: 3 };
    const asked = (skill) => paperOf({ ...form, skill }).questions.map((question) => maths.formatQuestion(question));
    assert(asked("tables").every((text) => /\b7\b/.test(text)));
    assert(asked("division").every((text) => text.endsWith("÷ 9 =")));
  });

  it("counts the visitor's own coins, or those that were chosen, and offers only currencies that suit", async () => {
    const coinsOf = (address, locale) =>
      findSource(new URLSearchParams(address), 10, 1, locale).paper.questions[0].figure.currency;
    const locales = [localeFor("en", "en-GB"), ...Object.values(LOCALES)];
    assert.equal(locales.map((locale) => coinsOf("skill=count-coins", locale)).join(" "), "£ $ Ft ¥ NT$ ₩");
    assert.equal(coinsOf("skill=count-coins&currency=₩", LOCALES.en), "₩");
    assert.match((await get("/quiz?skill=count-coins")).text, /<option value="Ft"/);
    assert.equal((await get("/quiz?skill=count-coins&skill=money&currency=Ft")).status, 400);
  });

  it("says what is wrong with a choice of skills", async () => {
    const cases = {
      "/quiz/skills?go=quiz": /at least one/,
      "/quiz?source=skills": /at least one/,
      "/quiz?skill=juggling": /does not exist/,
      "/quiz?skill=money:4": /does not exist/,
      "/quiz?skill=money&skill=tables-12&level=4": /levels are 1 to 3/,
      "/quiz?skill=money&currency=gold": /currency/,
    };
    for (const [path, message] of Object.entries(cases)) {
      assert.match(roleText((await get(path)).text, "alert"), message);
    }
  });

  it("shows an address of skills so that Start asks the same questions", async () => {
    const addresses = [
      "skill=money&currency=£",
      "skill=multiply-long&level=2",
      "skill=doubles:1&skill=doubles:3&skill=powers",
    ];
    for (const address of [...addresses, ...Object.values(maths.TOPIC_IDS).map((id) => `skill=${id}&skill=powers`)]) {
      assert.deepEqual(paperOf(startOf(await get(`/quiz?${address}&seed=4`))), paperOf(`${address}&seed=4`), address);
    }
  });
});

describe("the map of curricula", () => {
  const text = readFileSync(new URL("../../../docs/curriculum.md", import.meta.url), "utf8");

  it("names only skills and levels that exist", () => {
    const named = Array.from(text.matchAll(/`([a-z][\w:-]+)`/g), ([, choice]) => choice);
    assert(named.length > 100);
    assert.deepEqual(named.filter((choice) => !maths.isSkillChoice(choice)), []);
  });
});

describe("what is on screen", () => {
  const site = useSite();
  const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const anyAddress = fc.record({
    low: sometimes(fc.nat(3)),
    high: sometimes(fc.oneof(fc.integer({ min: 9, max: 20 }), fc.constantFrom(12, 20, 100))),
    second: fc.constantFrom(undefined, undefined, undefined, [2, 9], [11, 30]),
    maxResult: sometimes(fc.constantFrom("", 20, 100, 500)),
    operators: sometimes(fc.subarray([...maths.OPERATORS], { minLength: 1 })),
    maxOperators: sometimes(fc.integer({ min: 1, max: 3 })),
    tables: fc.constantFrom(undefined, undefined, undefined, [7], [3, 8]),
    carrying: sometimes(fc.constantFrom(...maths.CARRYING_CHOICES)),
    fractions: fc.constantFrom(undefined, undefined, ...maths.FRACTION_CHOICES),
    brackets: sometimes(fc.constant("on")),
    missingNumber: sometimes(fc.constant("on")),
  }).map(({ second: [secondLow, secondHigh] = [], ...rest }) =>
    new URLSearchParams(
      Object.entries({ ...rest, secondLow, secondHigh, seed: 9 })
        .flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, value])),
    )
  );

  /** The options as a person reads them off the form: an empty field sets no limit. */
  function readOff(form) {
    const number = (name) => form.get(name) ? Number(form.get(name)) : undefined;
    return {
      ...Object.fromEntries(["low", "high", "maxOperators"].map((name) => [name, number(name)])),
      ...Object.fromEntries(["carrying", "fractions", "brackets"].map((name) => [name, form.get(name)])),
      second: form.get("secondLow") && { low: number("secondLow"), high: number("secondHigh") },
      maxResult: number("maxResult") ?? Number.MAX_SAFE_INTEGER,
      operators: form.getAll("operators"),
      tables: form.getAll("tables").map(Number),
    };
  }

  it("is what is asked, for any address, and Start gives that address's questions", async () => {
    let inspected = 0;
    const property = fc.asyncProperty(anyAddress, async (address) => {
      const [form, paper] = [startOf(await site.visitor().get(`/quiz?${address}`)), paperOf(address)];
      assert.deepEqual(paperOf(form)?.questions, paper?.questions);
      const options = readOff(form);
      for (const question of paper?.questions ?? []) {
        const text = maths.formatQuestion(question);
        const { steps, faults } = inspect(question.prompt.left, options, valueOf(question));
        assert.deepEqual([faults, steps.length <= options.maxOperators], [[], true], text);
        assert.equal(text.includes("□"), form.has("missingNumber"), text);
        inspected++;
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 120 });
    assert(inspected > 600, `only ${inspected} questions were made`);
  });

  it("shows the ceiling that an address implies, and has none once it is emptied", async () => {
    const form = startOf(await site.visitor().get("/quiz?high=20&operators=multiply&maxOperators=3&count=30"));
    const largest = () => Math.max(...paperOf(form).questions.map((question) => Number(valueOf(question))));
    assert(form.get("maxResult") === "400" && largest() <= 400);
    form.set("maxResult", "");
    assert(largest() > 400);
  });
});
