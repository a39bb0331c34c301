import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { readSetup, writeSetup } from "../../../routes/_questions/picker/address.ts";
import { findTopic, TOPICS } from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { deletePlayer, filledIn, handIn, hiddenOf, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";

describe("a quiz", () => {
  const site = useSite();
  const rows = async (player) => (await player.get("/quiz/history")).text.split('href="/quiz/attempts/').length - 1;

  it("starts from every topic's address, in every language", async () => {
    for (const [index, [name, topic]] of Object.entries(TOPICS).entries()) {
      const address = writeSetup(topic);
      assert.equal(findTopic(readSetup(address, 200, LOCALES.en).setup.options), name);
      const player = site.visitor({ "accept-language": Object.keys(LOCALES)[index % 5] });
      assert.match(roleText((await handIn(player, await player.post("/quiz", address))).text, "status"), /100\s?%/);
    }
  });

  it("names what is wrong with a set-up, keeps what was typed and stores nothing", async () => {
    for (
      const [fields, cause] of [
        [{ count: 201 }, /1 to 200/],
        [{ low: 9, high: 3 }, /smallest number/],
        [{ operators: "" }, /at least one/],
        [{ minutes: "soon" }, /1 to 90/],
        [{ low: 9, high: 9, maxResult: 1, operators: "add" }, /no questions/],
      ]
    ) {
      const { status, text } = await site.visitor().post("/quiz", fields);
      assert.equal(status, 422);
      assert.match(roleText(text, "alert"), cause);
    }
    assert.match((await site.visitor().post("/quiz", { count: "ten" })).text, /value="ten"/);
    assert.deepEqual(await site.entries(), []);
  });

  it("gives whoever opens its address the same questions, and says when they repeat", async () => {
    const page = await site.visitor().post("/quiz", { count: 30, low: 1, high: 2 });
    assert.match(page.text, /reshuffled/);
    const other = site.visitor();
    const setup = await other.get(page.path);
    assert.match(setup.path, /^\/quiz\?.*seed=/);
    assert.deepEqual(questionsOf(await other.post("/quiz", setup.path.split("?")[1])), questionsOf(page));
  });

  it("marks each answer, works the misses, and makes a quiz of them", async () => {
    const player = site.visitor();
    const page = await player.post("/quiz", { text: "2 + 3 × 4 =\n1/4 + 1/4 =\n5 + □ = 9" });
    site.advance(65_000);
    const marked = await player.post(page.path, "answer=20&answer=2/4&answer=");
    assert.match(roleText(marked.text, "status"), /^Accuracy: 33% 1 of 3 right Time: 1:0[5-9]$/);
    assert.deepEqual(marked.text.match(/(?<=<li class=")\w+/g), ["wrong", "right", "unanswered"]);
    assert.match(textOf(marked.text), /3 × 4 = 12 Work out 2 \+ 12 = 14 .*more simply/);
    assert.deepEqual(questionsOf(await player.post(`${page.path}/retry`)), ["2 + 3 × 4 =", "5 + □ = 9"]);
  });

  it("records a double click once, and marks and flags a late submission", async () => {
    const player = site.visitor();
    const page = await player.post("/quiz", { minutes: 1 });
    assert.match((await player.get("/")).text, /href="\/quiz\/attempts\//);
    site.advance(70_000);
    const [marked] = await Promise.all([handIn(player, page), handIn(player, page)]);
    assert.match(marked.text, /Accuracy: 100%.*came in late/);
    assert.match((await handIn(player, page, 5)).text, /Accuracy: 100%/);
    assert.equal(await rows(player), 1);
    assert.doesNotMatch((await player.get("/")).text, /href="\/quiz\/attempts\//);
  });

  it("hands the answers back when the database fails, to be submitted again", async () => {
    const player = site.visitor();
    const page = await player.post("/quiz");
    site.database.fault = "fail";
    const failed = await handIn(player, page, 2);
    assert.equal(failed.status, 503);
    assert.deepEqual(hiddenOf(failed).filter(([name]) => !name.startsWith("firstSent")), filledIn(page, 2));
    site.database.fault = undefined;
    assert.match((await player.post(failed.path, hiddenOf(failed))).text, /Accuracy: 80%/);
  });

  it("stores the longest questions and answers, and names the limit past them", async () => {
    const player = site.visitor();
    const questions = (terms) => Array(200).fill(`${"1 − ".repeat(terms)}1 =`).join("\n");
    const page = await player.post("/quiz", { text: questions(36) });
    const marked = await player.post(page.path, Array(200).fill(["answer", "数".repeat(100)]));
    assert.match(marked.text, /0 of 200 right/);
    assert.match(roleText((await player.post("/quiz", { text: questions(249) })).text, "alert"), /first 30 fit/);
  });

  it("keeps the last hundred results and charts them, and deleting the player leaves none", async () => {
    const player = site.visitor();
    for (let round = 0; round < 102; round++) {
      await handIn(player, await player.post("/quiz", { text: "1 + 1 =" }));
    }
    assert.equal(await rows(player), 100);
    assert.equal((await site.entries()).filter(({ key }) => key[0] === "quiz-paper").length, 100);
    assert.equal((await player.get("/quiz/history")).text.match(/<polyline/g).length, 2);
    assert.match((await player.get("/me")).text, /Own questions/);
    await deletePlayer(player);
    assert.deepEqual(await site.entries(), []);
  });

  it("is refused to anyone but its player", async () => {
    const [player, rival] = [site.visitor(), site.visitor()];
    const paths = [await player.post("/quiz"), await player.post("/quiz/sprint", { seconds: 60 })]
      .map(({ path }) => path.split("?")[0]);
    await rival.post("/quiz");
    const before = await site.entries();
    for (const visitor of [rival, site.visitor()]) {
      for (const path of paths) {
        for (const end of ["", "/answer"]) assert.equal((await visitor.get(path + end)).status, 404);
        for (const end of ["", "/retry", "/answer"]) {
          assert.equal((await visitor.post(path + end, { answer: 1, turn: 0 })).status, 404);
        }
      }
    }
    assert.deepEqual(await site.entries(), before);
  });

  it("counts a sprint's answers once and in time, and keeps the best", async () => {
    const player = site.visitor();
    const sprint = async (rights) => {
      let page = await player.post("/quiz/sprint", { seconds: 60 });
      for (let turn = 0; turn < rights; turn++) {
        const form = filledIn(page);
        await player.post(`${page.path}/answer`, form);
        page = await player.post(`${page.path}/answer`, form);
      }
      site.advance(62_000);
      assert.match((await player.get(page.path)).text, /Time is up/);
      return textOf((await player.post(`${page.path}/answer`, filledIn(page))).text);
    };
    assert.match(await sprint(3), /A new best! .* 3 of 3 right Time: 1:00 Your best: 3/);
    assert.match(await sprint(1), /Perfect! .* 1 of 1 right Time: 1:00 Your best: 3/);
  });
});
