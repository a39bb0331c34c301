import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { formatQuestion, SKILL_IDS } from "../../../engines/maths/mod.ts";
import { addSkills, readPractice } from "../../../routes/practice/mod.ts";
import { migrate } from "../../../routes/_store/migrations.ts";
import { FEATURES } from "../../../routes/app.ts";
import { press } from "../../support/forms.ts";
import { answer, finishRound, playerIdOf, startRound } from "../../support/practice.ts";
import { deletePlayer, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, signIn } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const DAY_MS = 86_400_000;

describe("a round of practice", () => {
  const site = useSite();
  const marks = async (child) =>
    (await child.get("/quiz/practice/progress")).text.match(/(?<=<td class=")(known|learning|mastered)/g) ?? [];

  it("starts in one press, ends with what was gained, and gives stars on a later day", async () => {
    const child = site.visitor();
    for (const end of ["", "/today", "/divide", "/progress", "/report", "/settings"]) {
      assert.equal((await child.get(`/quiz/practice${end}`)).status, 200);
    }
    assert.deepEqual(await site.entries(), []);
    const end = await finishRound(child, await startRound(child));
    assert.match(textOf(end.text), /(\d+) of \1 right You know \d+ more sums .* Come back tomorrow/);
    assert.match((await child.get(end.path)).text, /Come back tomorrow/);
    assert.match((await child.get("/quiz/practice")).text, /Today’s round is done/);
    site.advance(2 * DAY_MS);
    assert.match((await finishRound(child, await startRound(child))).text, /You have learnt \d+ more/);
    const [{ days, factsMastered }] = await readPractice(site.store, [playerIdOf(child)]);
    assert(days[1] === days[0] + 2 && factsMastered > 10);
    await deletePlayer(child);
    assert.deepEqual(await site.entries(), []);
  });

  it("keeps a missed question, with its slip and its explanation, until the answer is right", async () => {
    const child = site.visitor();
    const first = await startRound(child);
    const missed = await answer(child, first, { answer: 3 });
    assert.match(textOf(missed.text), /It isn’t 3\. So close: you are just one out\..* count on: 2\. 1 \+ 1 = 2/);
    assert.match(missed.text, /<svg class="method"[^>]* aria-label="Ten frames/);
    const again = await answer(child, missed, { answer: 9 });
    assert.match(textOf(again.text), /It isn’t 9\. Follow the steps/);
    for (const page of [missed, again, await child.get(first.path)]) {
      assert.deepEqual(questionsOf(page), ["1 + 1 ="]);
      assert.doesNotMatch(page.text, /Yes!/);
    }
    assert.notDeepEqual(questionsOf(await answer(child, again)), ["1 + 1 ="]);
    assert.deepEqual(
      (await readPractice(site.store, [playerIdOf(child)]))[0].weakFacts.map((fact) => formatQuestion(fact)),
      ["1 + 1 ="],
    );
  });

  it("costs two database round trips an answer, for a visitor and for a class's pupil", async () => {
    const pupil = site.visitor();
    await signIn(pupil, await makeTerm(site.visitor()), "Ada Bell");
    for (const child of [site.visitor(), pupil]) {
      let page = await startRound(child);
      for (const changes of [{}, { answer: 99 }, { answer: 98 }, {}, {}]) {
        assert.equal(await site.countTrips(async () => page = await answer(child, page, changes)), 2);
      }
    }
  });

  it("tells an older tab that it is behind, and counts nothing", async () => {
    const child = site.visitor();
    const older = await startRound(child);
    const newer = await answer(child, older);
    const stored = await site.entries();
    const told = await answer(child, older, { answer: 5 });
    assert.match(roleText(told.text, "status"), /^That question came from an older page/);
    assert.deepEqual(questionsOf(told), questionsOf(newer));
    assert.equal(roleText((await answer(child, older)).text, "status"), roleText(newer.text, "status"));
    assert.deepEqual(await site.entries(), stored);
  });

  it("lets neither an empty Enter nor what is no number restart the clock, or count as a miss", async () => {
    const child = site.visitor();
    let page = await startRound(child);
    for (const typed of ["", "two"]) {
      site.advance(4000);
      page = await answer(child, page, { answer: typed });
    }
    assert.match(roleText(page.text, "status"), /not a number/);
    assert.match(roleText((await answer(child, page)).text, "status"), /^Yes! It will come again: 1 \+ 1/);
  });

  it("goes by the browser's timing, so that a slow network costs the child nothing", async () => {
    const child = site.visitor();
    const page = await startRound(child);
    site.advance(20_000);
    await answer(child, page, { ms: 1500 });
    assert.deepEqual(await marks(child), ["known"]);
  });

  it("counts days in the child's own time zone, and an answer across midnight", async () => {
    site.freeze(Date.UTC(2027, 0, 4, 14, 59, 50));
    const [seoul, lima, unknown] = ["Asia/Seoul", "America/Lima", "Moon/Base"].map((zone) => {
      const child = site.visitor();
      child.cookies.set("zone", zone);
      return child;
    });
    for (const child of [seoul, lima, unknown]) child.page = await answer(child, await startRound(child));
    site.advance(20_000);
    for (const child of [seoul, lima, unknown]) await answer(child, child.page);
    const found = await readPractice(site.store, [seoul, lima, unknown].map(playerIdOf));
    assert.deepEqual(found.map(({ days }) => days.map((day) => new Date(day * DAY_MS).getUTCDate())), [[4, 5], [4], [
      4,
    ]]);
  });

  it("asks and explains every skill, in every language", async () => {
    for (const [index, skill] of SKILL_IDS.entries()) {
      const child = site.visitor();
      await child.post("/quiz/practice/settings", {
        skill: skill,
        shown: "operators=add&operators=subtract&operators=multiply&operators=divide",
      });
      const page = await startRound(child);
      await answer(child, page, { answer: 987654, "part-0": [] });
      if (/radiogroup|class="picks|data-pair/.test(page.text)) continue;
      for (const language of ["en", ["hu", "ko", "zh-CN", "zh-TW"][index % 4]]) {
        const { text } = await child.get(page.path, { "accept-language": language });
        assert.match(text, /<div class="explanation"><svg /, skill);
        assert.doesNotMatch(text, /undefined|NaN/, skill);
      }
    }
  });

  it("saves only the settings that were changed, so a teacher's skill stays", async () => {
    const child = site.visitor();
    await startRound(child);
    const form = await child.get("/quiz/practice/settings");
    await addSkills(site.store, playerIdOf(child), ["money"]);
    await press(child, form, "Save", { quick: 0, skill: "powers", zone: "Asia/Seoul" });
    assert.deepEqual((await readPractice(site.store, [playerIdOf(child)]))[0].skillsChosen, ["money", "powers"]);
    assert.equal(decodeURIComponent(child.cookies.get("zone")), "Asia/Seoul");
    assert.match((await child.get("/quiz/practice/progress")).text, /Get a fact right, and/);
    assert.match(roleText((await press(child, form, "Save", { operators: [] })).text, "alert"), /Tick at least one/);
  });

  it("carries facts over from the retired table, each as well known as it was", async () => {
    const child = site.visitor();
    await child.post("/me/players");
    const facts = { "2,2": { level: 4, due: 150 }, "7,8": { level: 0, due: 5 } };
    const stored = { version: 1, expiresAt: site.now() + 399 * DAY_MS, data: { turn: 5, facts } };
    await site.kv.set(["quiz-practice", playerIdOf(child), "multiply"], stored);
    await migrate(site.store, FEATURES);
    assert.deepEqual(await marks(child), ["mastered", "learning", "learning"]);
    assert.match((await child.get("/quiz/practice/progress")).text, /1 day of practice/);
    assert(!(await site.entries()).some(({ key }) => key[0] === "quiz-practice"));
  });

  it("reads a class of 30 in three calls, whether or not they have begun", async () => {
    const ids = Array.from({ length: 30 }, (_, index) => `pupil-${index}`);
    const callsToRead = async () => {
      const before = site.database.calls;
      assert.equal((await readPractice(site.store, ids)).length, 30);
      return site.database.calls - before;
    };
    assert.equal(await callsToRead(), 3);
    for (const id of ids) await addSkills(site.store, id, ["money"]);
    assert.equal(await callsToRead(), 3);
  });
});
