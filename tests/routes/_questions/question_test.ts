import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as maths from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { migratePaper } from "../../../routes/_questions/paper/migration.ts";
import { PAPER_FORMAT } from "../../../routes/_questions/paper/paper.ts";
import { press } from "../../support/forms.ts";
import { essence, printed, read, readQuestionFile } from "../../support/maths.ts";
import { answer } from "../../support/practice.ts";
import { questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const papers = { name: "test-paper", lifetimeMs: 60_000, ...PAPER_FORMAT };

const ofSkill = fc.tuple(fc.constantFrom(...Object.keys(maths.SKILLS)), fc.nat())
  .map(([skill, seed]) => maths.skillQuestions([skill], 1, seed, { currency: "£" }).questions[0]);
const generated = fc.tuple(fc.boolean(), fc.constantFrom("none", "mixed"), fc.nat()).map(
  ([missingNumber, fractions, seed]) => {
    const options = { count: 1, high: 1000, operators: maths.OPERATORS, maxOperators: 4, brackets: true };
    return maths.generateQuestions({ ...maths.DEFAULT_OPTIONS, ...options, missingNumber, fractions }, seed)
      .questions[0];
  },
);
const own = fc.constantFrom("24", "2.5", "3/4", "50p", "25%", "$8", "24 eggs", "-3")
  .map((given) => readQuestionFile(`1. How much has Mia got left? Answer: ${given}`).questions[0]);

describe("a question", () => {
  const site = useSite();

  it("survives storing, a change to each language, and printing and reading back", async () => {
    const property = fc.asyncProperty(fc.oneof(ofSkill, ofSkill, generated, own), async (question) => {
      const paper = { topic: { name: "own" }, questions: maths.withIds([question]) };
      await site.store.set(papers, ["one"], paper);
      const [stored] = (await site.store.get(papers, ["one"])).questions;
      assert.deepEqual(stored, JSON.parse(JSON.stringify(paper.questions[0])));
      assert.equal(maths.questionKey(stored), maths.questionKey(question));

      for (const { notation } of Object.values(LOCALES)) {
        const key = maths.formatAnswerWithUnit(stored, notation);
        assert.equal(maths.markQuestion(stored, key, notation).verdict, "right", key);
        assert.doesNotMatch(maths.formatQuestion(stored, notation), /undefined|NaN/);
        if (stored.prompt.kind !== "sum" || stored.figure) continue;
        const plain = { decimalComma: notation.decimalComma };
        assert.deepEqual(read(maths.formatQuestion(stored, plain), plain), essence(stored));
      }
      if (stored.prompt.kind === "sentence" || stored.figure) return;
      const { lines: [line] } = readQuestionFile(`1) ${printed(stored)}`);
      assert.equal(printed(line.question), printed(stored));
      assert.notEqual(line.stated?.agrees, false);
    });
    await fc.assert(property, { seed: 21, numRuns: 400 });
  });

  it("keeps the unit of a teacher's answer, which a child may type or leave out", async () => {
    const text = "1. A pen costs 25p. What do two cost? Answer: 50p";
    for (const [typed, score] of [["50p", 100], ["50", 100], ["5", 0]]) {
      const child = site.visitor();
      const page = await child.post("/quiz", { text });
      assert.deepEqual(questionsOf(page), ["A pen costs 25p. What do two cost? □ p"]);
      assert.match(
        (await press(child, page, "Submit answers", { answer: typed })).text,
        new RegExp(`Accuracy: ${score}%`),
      );
    }
  });

  it("is read in the notation that it was brought in, whatever the language of its worksheet becomes", async () => {
    const teacher = site.visitor();
    const { path } = await teacher.post("/quiz/worksheet", { text: "1) 1,250 + 750 =", key: "on" });
    assert.match(textOf((await teacher.get(path, { "accept-language": "hu" })).text), /1250 \+ 750 = 2000/);
    const hungarian = await teacher.post("/quiz/worksheet", { text: "1) 1,250 + 750 =", key: "on" }, {
      "accept-language": "hu",
    });
    assert.match(textOf((await teacher.get(hungarian.path)).text), /1\.250 \+ 750 = 751\.25/);

    const report = await teacher.post("/quiz/import", { text: "1) 1,250 + 750 =" });
    teacher.cookies.set("language", "hu");
    assert.match(textOf((await press(teacher, report, "Read the questions")).text), /1250 \+ 750 = 2000/);
  });

  it("arrives from a paper of format version 1, with its skill", () => {
    const lines = ["28 ÷ 5 = □ r □", '"Is 1.5 of "it" = 3?" = -2.5', "¤5.00 − ¤3.45 ="];
    const { questions } = migratePaper({ topic: { name: "own" }, questions: lines, strands: ["a", "b", "money"] });
    assert.deepEqual(questions.map((question) => [question.id, question.skill, printed(question)]), [
      [1, "a", "28 ÷ 5 = 5 r 3"],
      [2, "b", 'Is 1.5 of "it" = 3? = -2.5'],
      [3, "money", "5.00 − 3.45 = 1.55"],
    ]);
  });

  it("is not praised in a sprint when an older tab answers it wrongly", async () => {
    const child = site.visitor();
    const older = await child.post("/quiz/sprint", { seconds: 60 });
    const newer = await answer(child, older);
    const told = await answer(child, older, { answer: 999 });
    assert.match(roleText(told.text, "status"), /^That question came from an older page/);
    assert.deepEqual(questionsOf(told), questionsOf(newer));
    assert.match(roleText((await answer(child, older)).text, "status"), /^Yes!/);
    const unread = await answer(child, newer, { answer: "two" });
    assert.match(roleText(unread.text, "status"), /not a number/);
    assert.deepEqual(questionsOf(unread), questionsOf(newer));
  });
});
