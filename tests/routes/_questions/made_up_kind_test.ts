// A kind of answer, a figure and a skill that the source has never heard of, added only through its tables.
import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "node:test";
import { h } from "preact";
import * as v from "valibot";
import { ANSWER_KINDS } from "../../../engines/maths/answers/table.ts";
import { FIGURE_KINDS } from "../../../engines/maths/figures/table.ts";
import { SKILLS } from "../../../engines/maths/mod.ts";
import { skills, wording } from "../../../routes/_locales/en/skills.ts";
import { ANSWER_VIEWS } from "../../../routes/_questions/answers/table.ts";
import { TypedField } from "../../../routes/_questions/answers/view.tsx";
import { FIGURE_VIEWS } from "../../../routes/_questions/figures/table.tsx";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, setWork, signIn, startWork } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const strokes = (count) => "I".repeat(count);

const ADDITIONS = [
  [ANSWER_KINDS, "strokes", {
    schema: v.object({ kind: v.literal("strokes"), count: v.number() }),
    write: ({ count }) => strokes(count),
    read: (typed) => /^i+$/i.test(typed) ? typed.toUpperCase() : undefined,
    mark: ({ count }, typed) => ({ verdict: typed.toUpperCase() === strokes(count) ? "right" : "wrong" }),
  }],
  [ANSWER_VIEWS, "strokes", { Fields: ({ text, ...props }) => h(TypedField, { ...props, label: text }) }],
  [FIGURE_KINDS, "pebbles", { schema: v.object({ kind: v.literal("pebbles"), count: v.number() }) }],
  [FIGURE_VIEWS, "pebbles", {
    size: () => [200, 20],
    Draw: ({ figure }) =>
      Array.from({ length: figure.count }, (_, at) => h("circle", { cx: 10 + at * 20, cy: 10, r: 8 })),
  }],
  [wording.figures, "pebbles", ({ count }) => "pebble ".repeat(count).trim()],
  [wording.sentences, "strokeEach", () => "Make a stroke for each."],
  [skills.names, "made-up", "Strokes"],
  [SKILLS, "made-up", {
    area: "numbers",
    age: 5,
    levels: [],
    buildsOn: [],
    draw(random) {
      const count = random.int(1, 9);
      return {
        prompt: { kind: "sentence", code: "strokeEach", values: [] },
        figure: { kind: "pebbles", count },
        answer: { kind: "strokes", count },
      };
    },
  }],
];

/** The right answers, counted from the page's pictures. */
const rightAnswers = ({ text }) =>
  Array.from(text.matchAll(/<svg class="figure".*?<\/svg>/g), ([svg]) => strokes(svg.split("<circle").length - 1));

describe("a kind of answer and a figure from outside", () => {
  const site = useSite();
  beforeEach(() => ADDITIONS.forEach(([table, name, entry]) => table[name] = entry));
  afterEach(() => ADDITIONS.forEach(([table, name]) => delete table[name]));

  it("go through a quiz", async () => {
    const child = site.visitor();
    const page = await child.post("/quiz", { skill: "made-up", count: 4 });
    const [first, ...others] = rightAnswers(page);
    const marked = textOf((await press(child, page, "Submit answers", { answer: [`${first}i`, ...others] })).text);
    assert.match(marked, /Accuracy: 75%/);
    assert.match(marked, new RegExp(`Make a stroke for each. ${first}i Answer: ${first} `));
  });

  it("go through a drill", async () => {
    const child = site.visitor();
    const shown = "operators=add&operators=subtract&operators=multiply&operators=divide";
    await child.post("/quiz/practice/settings", { skill: "made-up", shown });
    const page = await press(child, await child.get("/quiz/practice"), "Start");
    const [right] = rightAnswers(page);
    const missed = await press(child, page, "Check", { answer: `${right}I` });
    assert.match(textOf(missed.text), new RegExp(`It isn’t ${right}I`));
    assert.match(roleText((await press(child, missed, "Check", { answer: right })).text, "status"), /^Yes!/);
  });

  it("go through a worksheet and its key", async () => {
    const address = "?skill=made-up&count=3&seed=1&key=on";
    const page = await site.visitor().get(`/quiz/worksheet${address}`);
    const pictured = rightAnswers(page);
    assert.deepEqual(page.text.match(/(?<=<span class="sum">)I+/g), pictured.slice(3));
    const { text } = await site.visitor().get(`/quiz/worksheet.txt${address}`);
    assert.match(
      text,
      new RegExp(`1\\. \\[(pebble ?){${pictured[0].length}}\\] Make a stroke for each. = ${pictured[0]}\r`),
    );
  });

  it("go into the mark book", async () => {
    const [teacher, pupil] = [site.visitor(), site.visitor()];
    const term = await makeTerm(teacher);
    await setWork(teacher, term, "Pebbles", { skill: "made-up", count: 5 });
    await signIn(pupil, term, "Ada Bell");
    const page = await startWork(pupil, term, "Pebbles");
    await press(pupil, page, "Submit answers", { answer: rightAnswers(page).map((right, at) => at < 2 ? right : "x") });
    assert.match(textOf((await teacher.get(`${term.path}/marks`)).text), /Ada Bell 40% 40%/);
    assert.match(textOf((await teacher.get(`${term.path}/skills`)).text), /Name Strokes .* Ada Bell 40%/);
  });
});
