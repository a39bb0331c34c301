import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SKILL_IDS, TOPICS } from "../../../engines/maths/mod.ts";
import { topicOf } from "../../../routes/_questions/picker/topics.ts";
import { readSetup, writeSetup } from "../../../routes/_questions/picker/address.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { press } from "../../support/forms.ts";
import { questionsOf, solve } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const numbersOf = (question) => question.match(/\d+/g).map(Number);

describe("setting up a quiz", () => {
  const site = useSite();

  /** Opens a topic's address, types over some of its custom options, and starts. */
  async function start(topic, typed) {
    const visitor = site.visitor();
    const page = await visitor.get(`/quiz?${writeSetup(TOPICS[topic])}`);
    return questionsOf(await press(visitor, page, "Start", { source: "custom", ...typed }));
  }

  it("lets the largest result on the screen win", async () => {
    const carried = await start("within20", { high: 9, operators: "add", carrying: "with" });
    assert(carried.length === 10 && carried.every((question) => solve(question) >= 10));
    assert((await start("within20", { high: 100, count: 100 })).every((question) => solve(question) <= 20));
    assert.equal(new Set(await start("within100", { high: 12, operators: "multiply", tables: 7 })).size, 10);
  });

  it("leads on to a year or a worksheet with the options, and not the form's owner or token", async () => {
    const teacher = site.visitor();
    const form = await teacher.get("/quiz");
    const places = { "/quiz": /^Grade 3/, "/quiz/worksheet": "Make a worksheet" };
    for (const [path, label] of Object.entries(places)) {
      const { pathname, searchParams } = new URL(
        (await press(teacher, form, label, { count: 17, seed: 5 })).path,
        "x:/",
      );
      assert.equal(pathname, path);
      assert.equal(searchParams.get("count"), "17");
      assert(!searchParams.has("for") && !searchParams.has("once"));
    }
  });

  it("takes a range for each number, up to a million", async () => {
    const typed = { low: 100_000, high: 1_000_000, secondLow: 2, secondHigh: 9, maxResult: "", count: 50 };
    for (const operators of ["add", "subtract", "multiply", "divide"]) {
      const questions = await start("within20", { ...typed, operators });
      assert.equal(new Set(questions).size, 50);
      for (const [first, second] of questions.map(numbersOf)) {
        assert(first >= 1e5 && first <= 1e6 && second >= 2 && second <= 9);
      }
    }
    const narrow = await start("within20", {
      low: 5,
      high: 6,
      secondLow: 0,
      secondHigh: 1,
      operators: "add",
      count: 4,
    });
    assert.deepEqual(narrow.sort(), ["5 + 0 =", "5 + 1 =", "6 + 0 =", "6 + 1 ="]);
    assert.match(roleText((await site.visitor().get("/quiz?high=1000001")).text, "alert"), /1,000,000/);
    assert.match(roleText((await site.visitor().get("/quiz?secondLow=2")).text, "alert"), /1,000,000/);
  });

  it("starts every skill, and money in the currency chosen or else the language's", async () => {
    const ask = async (fields, headers) => questionsOf(await site.visitor().post("/quiz", fields, headers));
    assert((await ask([["count", 40], ...SKILL_IDS.map((id) => ["skill", id])])).length > 30);
    assert.match((await ask({ skill: "money", currency: "£" }))[0], /^£.* = £□$/);
    assert.match(
      (await ask({ skill: "money", currency: "" }, { "accept-language": "hu" }))[0],
      /^\d+,\d\d € .* = □ €$/,
    );
  });

  it("names different custom options differently", () => {
    const changes = [
      "",
      "maxResult=40",
      "maxOperators=2",
      "brackets=on",
      "carrying=with",
      "carrying=without",
      "fractions=proper",
      "missingNumber=on",
    ];
    const name = (change) =>
      topicOf(readSetup(new URLSearchParams(`high=50&${change}`), 10, LOCALES.en).setup.options).detail;
    assert.equal(new Set(changes.map(name)).size, changes.length);
  });

  it("marks the fields of every kind, and says what it could not read", async () => {
    const visitor = site.visitor();
    const questions = '3 ○ 2\n28 ÷ 5 = □ r □\n2 ○ 3\n3/4 = □/8\n"How many legs have 3 cats?" = 12\n£5 − £3.45 =';
    const page = await visitor.post("/quiz", { text: questions });
    assert.doesNotMatch(textOf(page.text), /\b12\b/);
    const answers = ["", "5", "", "6", "twelve", "£1.55"].map((answer) => ["answer", answer]);
    const marked = await visitor.post(page.path, [...answers, ["part-0", ">"], ["part-1", "3"]]);
    assert.deepEqual(
      [...marked.text.matchAll(/<li class="(right|wrong|unanswered)"/g)].map(([, verdict]) => verdict[0]).join(""),
      "rrurwr",
    );
    assert.match(marked.text, /This is not a number/);
  });

  it("keeps the ticked skills through a change of language", async () => {
    const visitor = site.visitor();
    const [, action] = (await visitor.get("/quiz/skills")).text.match(/formaction="(\/language\?language=hu[^"]+)"/);
    const body = new URLSearchParams({ skill: "tables-9" });
    const sent = await visitor.request(action.replaceAll("&amp;", "&"), { method: "POST", body, redirect: "manual" });
    const { text } = await visitor.post(sent.headers.get("location"), body);
    assert.match(text, /<html lang="hu"[^]*value="tables-9" checked/);
  });
});
