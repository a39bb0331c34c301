import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { all, create } from "mathjs";
import { FACT_IDS, factQuestion } from "../../../../engines/maths/practice/mod.ts";
import * as quiz from "../../../../engines/maths/mod.ts";
import { skills as sums } from "../../../../engines/maths/skills/sums/mod.ts";
import { MAX_SEED } from "../../../../engines/random.ts";
import { LOCALES } from "../../../../routes/_locales/locale.ts";

const { explain } = quiz;
const math = create(all, { number: "Fraction" });
const UNITS = { mm: 1, cm: 10, m: 1000, km: 1e6, g: 1, kg: 1000, ml: 1, l: 1000 };
const read = (text) => quiz.parseQuestion(text).question;

/** By a calculator that shares no code with the engine. */
function valueOf(text) {
  return math.evaluate(
    text.replace(/(\d+)'(\d+\/\d+)/g, "($1+$2)").replace(/\d+\/\d+/g, "($&)")
      .replace(/ ([a-z]+)$/, (_, unit) => `*${UNITS[unit]}`)
      .replace(/[×÷−²³%]/g, (sign) => ({ "×": "*", "÷": "/", "−": "-", "²": "^2", "³": "^3", "%": "/100" }[sign])),
  );
}

function isTrue(sum, { prompt }) {
  const [dividend, divisor, quotient, rest] = /^(\d+) ÷ (\d+) = (\d+) r (\d+)$/.exec(sum)?.slice(1).map(Number) ?? [];
  if (divisor) return rest < divisor && quotient * divisor + rest === dividend;
  const [left, sign, right] = sum.split(/ ([<=>≈]) /);
  if (sign !== "≈") return "<=>"[valueOf(left).compare(valueOf(right)) + 1] === sign;
  const nearest = valueOf(prompt.right.text);
  return valueOf(left).div(nearest).add(0.5).floor().mul(nearest).equals(valueOf(right));
}

function assertExplained(question) {
  const { steps, picture } = explain(question);
  const told = `${quiz.formatQuestion(question)} by ${steps.map(({ sum }) => sum).join("; ")}`;
  for (const { sum } of steps) assert(sum === undefined || isTrue(sum, question), `${sum} in ${told}`);
  const [, sign, last] = steps.at(-1).sum.split(/ ([<=>≈]) /);
  const answer = question.prompt.relation === "○" ? sign : last;
  assert.deepEqual(quiz.markQuestion(question, answer), { verdict: "right" }, told);
  const drawn = picture?.lines?.find(({ role }) => role === "answer")?.cells.join("");
  if (drawn) assert(valueOf(drawn).equals(valueOf(last.split(" r ")[0])), `${drawn} is drawn for ${told}`);
  return picture;
}

describe("an explanation", () => {
  it("has true steps, the last being the answer, and a picture, for every skill of sums", async () => {
    for (const id of Object.keys(sums)) {
      const property = fc.property(fc.nat(MAX_SEED), (seed) => {
        for (const question of quiz.skillQuestions([id], 10, seed).questions) {
          assert(assertExplained(question), `no picture for ${quiz.formatQuestion(question)}`);
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 15 });
    }
  });

  it("has them for every fact, either way round", () => {
    for (const id of FACT_IDS) for (const turn of [0, 1]) assert(assertExplained(factQuestion(id, turn)), id);
  });

  it("is true for whatever a teacher may write", async () => {
    const number = fc.oneof(
      fc.nat(20).map(String),
      fc.nat(99_999_999).map(String),
      fc.constantFrom("100", "(−3)", "(−2.5)", "0.0", "0.05", "2'1/3", "0/4", "4²"),
      fc.tuple(fc.nat(120), fc.constantFrom(".", "/"), fc.integer({ min: 1, max: 30 })).map((parts) => parts.join("")),
    );
    const shapes = ["a ? b", "a ? b ? c", "a ? (b ? c)", "□ ? a = b", "a ? □ = b", "a ○ b", "a ? b ○ c", "a ≈ □ (0.1)"];
    const signs = fc.array(fc.constantFrom(..."+−×÷"), { minLength: 2, maxLength: 2 });
    const property = fc.property(fc.constantFrom(...shapes), number, number, number, signs, (shape, a, b, c, signs) => {
      const question = read(shape.replace(/[abc?]/g, (slot) => ({ a, b, c }[slot] ?? signs.pop())));
      if (question && explain(question).steps.length > 0) assertExplained(question);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it("follows the methods of school", () => {
    const working = (text) => explain(read(text)).steps.flatMap(({ sum }) => sum ?? []).join("; ");
    for (
      const [question, expected] of Object.entries({
        "8 + 7": "8 + 2 = 10; 7 − 2 = 5; 10 + 5 = 15",
        "39 + 48": "9 + 8 = 17; 3 + 4 + 1 = 8; 39 + 48 = 87",
        "503 − 267": "0 + 10 = 10; 3 + 10 = 13; 13 − 7 = 6; 9 − 6 = 3; 4 − 2 = 2; 503 − 267 = 236",
        "35 + □ = 100": "35 + 5 = 40; 40 + 60 = 100; 5 + 60 = 65",
        "7 × 8": "5 × 8 = 40; 2 × 8 = 16; 40 + 16 = 56",
        "952 ÷ 7": "9 ÷ 7 = 1 r 2; 25 ÷ 7 = 3 r 4; 42 ÷ 7 = 6; 952 ÷ 7 = 136",
        "1/3 − 1/4": "1/3 = 4/12; 1/4 = 3/12; 4/12 − 3/12 = 1/12",
        "2 + 3 × (8 − 4)": "8 − 4 = 4; 3 × 4 = 12; 2 + 12 = 14",
      })
    ) assert.equal(working(question), expected);
  });
});

describe("a step's words", () => {
  it("give a number its own particle in Korean, and its own article and ending in Hungarian", () => {
    const [ko, hu] = [LOCALES.ko, LOCALES.hu].map(({ words }) => words.explain.steps);
    assert.deepEqual([ko.carry("4", "1"), ko.common("6")], ["4를 쓰고 1을 올려요.", "분모를 6으로 통분해요."]);
    assert.deepEqual(
      [["4", "8"], ["5", "57"], ["3", "20"], ["7", "0"]].map((numbers) => hu.share(...numbers).slice(17)),
      ["a 8-ban a 4?", "az 57-ben az 5?", "a 20-ban a 3?", "a 0-ban a 7?"],
    );
  });
});
