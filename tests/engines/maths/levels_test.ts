// What must hold of every level of every skill.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { all, create } from "mathjs";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import * as v from "valibot";
import * as maths from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { AnswerField } from "../../../routes/_questions/answers/field.tsx";
import { Explanation } from "../../../routes/_questions/explain/explanation.tsx";
import { drawn } from "../../support/skills.ts";

const { SKILL_IDS, SKILLS, explain, formatAnswer, markQuestion, optionsOf, optionText } = maths;
const LEAST_DIFFERENT = 10;
const math = create(all, { number: "Fraction" });

/** By a calculator that shares no code with the engine. */
function valueOf(text) {
  return math.evaluate(
    text.replace(/(\d+)'(\d+\/\d+)/g, "($1+$2)").replace(/\d+\/\d+/g, "($&)")
      .replace(
        /[×÷−²³%°\u202f]/g,
        (sign) => ({ "×": "*", "÷": "/", "−": "-", "²": "^2", "³": "^3", "%": "/100" }[sign] ?? ""),
      ),
  );
}

/** A step with units, letters or times in it is left to its skill's own test. */
function assertTrue(sum) {
  const [dividend, divisor, quotient, rest] = /^(\d+) ÷ (\d+) = (\d+) r (\d+)$/.exec(sum)?.slice(1).map(Number) ?? [];
  if (divisor) return assert(rest < divisor && quotient * divisor + rest === dividend, sum);
  if (/[^\d\s.'/()+−×÷²³%°<=>-]/.test(sum)) return;
  const parts = sum.split(/ ([<=>]) /);
  for (let at = 1; at < parts.length; at += 2) {
    assert.equal("<=>"[valueOf(parts[at - 1]).compare(valueOf(parts[at + 1])) + 1], parts[at], sum);
  }
}

function assertExplained(question) {
  const { steps, picture, slips = [] } = explain(question);
  const told = JSON.stringify([question, steps]);
  assert(picture, `no picture: ${told}`);
  for (const { sum } of steps) if (sum) assertTrue(sum);
  for (const { words } of Object.values(LOCALES)) {
    for (const slip of [...slips.map(([slip]) => slip), ...optionsOf(question).flatMap(({ slip }) => slip ?? [])]) {
      assert.equal(words.explain.slips[slip]?.length, 2, slip);
    }
    for (const { say } of steps) assert(words.explain.steps[say], say);
  }
  if (question.answer.kind !== "number") return;
  const { sum = "", about } = steps.at(-1);
  const said = [...about, ...sum.split(/ [=≈] /)];
  assert(said.some((text) => markQuestion(question, text).verdict === "right"), `no answer at the end: ${told}`);
}

function assertShown(question, locale) {
  const props = { question, locale, id: "answer", index: 0, keyboard: "text", enterKey: "go", first: false };
  const shown = renderToString([h(AnswerField, props), h(Explanation, props)]);
  assert.doesNotMatch(
    shown + maths.printQuestion(question, locale.words.wording),
    /undefined|NaN|=\s= |\[object|\d{13}/,
  );
  const options = optionsOf(question).map((option) => optionText(option, locale.notation));
  assert(options.every(Boolean) && new Set(options).size === options.length, `options alike: ${options}`);
  assert.deepEqual(markQuestion(question, formatAnswer(question, locale.notation), locale.notation), {
    verdict: "right",
  });
}

/** A child who always picks one place, the longest option or the shortest should do little better than by chance. */
function assertNoFavourite(questions) {
  const chance = questions.reduce((sum, { answer }) => sum + 1 / answer.options.length, 0);
  const byLength = (best) => ({ options, right }) => {
    const lengths = options.map((option) => "figure" in option ? 0 : optionText(option, LOCALES.en.notation).length);
    const alike = lengths.filter((length) => length === best(...lengths)).length;
    return lengths[right] === best(...lengths) ? 1 / alike : 0;
  };
  const habits = {
    longest: byLength(Math.max),
    shortest: byLength(Math.min),
    ...[0, 1, 2, 3, 4].map((place) => ({ right }) => Number(right === place)),
  };
  for (const [name, habit] of Object.entries(habits)) {
    const score = questions.reduce((sum, { answer }) => sum + habit(answer), 0);
    assert(
      score <= chance + 0.1 * questions.length + Math.sqrt(questions.length),
      `${name}: ${score} of ${questions.length}`,
    );
  }
}

describe("every skill", () => {
  it("has two to five levels in order of age, all named in every language", () => {
    for (const id of SKILL_IDS) {
      const ages = SKILLS[id].levels.map(({ age }) => age);
      assert(ages.length >= 2 && ages.length <= 5 && ages.every((age, at) => age >= (ages[at - 1] ?? 4)), id);
      for (const { words: { skills }, language } of Object.values(LOCALES)) {
        assert(skills.names[id], `${id} in ${language}`);
        assert.equal(new Set(skills.levels[id]).size, ages.length, `${id} in ${language}`);
      }
    }
  });

  it("builds on skills that exist, and never on itself", () => {
    function stepBack(id, path) {
      assert(maths.isSkillId(id) && !path.includes(id), [...path, id].join(" → "));
      for (const earlier of SKILLS[id].buildsOn) stepBack(earlier, [...path, id]);
    }
    for (const id of SKILL_IDS) stepBack(id, []);
  });
});

describe("every level", () => {
  for (const id of SKILL_IDS) {
    it(`of ${id} has enough questions, which are stored, worded, fair and explained`, () => {
      for (let level = 1; level <= SKILLS[id].levels.length; level++) {
        const different = maths.skillQuestions([id], LEAST_DIFFERENT, 1, { level });
        assert(different.ok, `level ${level} has ${different.available}`);
        assert(different.questions.every((question) => question.level === level));
        const questions = drawn(id, level, 200);
        for (const question of questions.slice(0, 30)) {
          const stored = v.parse(maths.Question, JSON.parse(JSON.stringify(question)));
          assert.equal(maths.questionKey(stored), maths.questionKey(question));
          assert.deepEqual(stored.answer, JSON.parse(JSON.stringify(question.answer)));
          assertExplained(stored);
        }
        const sorts = Map.groupBy(questions, ({ prompt, figure }) => `${prompt.code} ${figure?.kind}`);
        for (const question of [...sorts.values()].flatMap((sort) => sort.slice(0, 3))) {
          for (const locale of Object.values(LOCALES)) assertShown(question, locale);
        }
        assertNoFavourite(questions.filter(({ answer }) => answer.kind === "choice"));
      }
    });
  }
});
