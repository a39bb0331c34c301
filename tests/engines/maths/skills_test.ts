import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { all, create } from "mathjs";
import {
  formatAnswer,
  formatQuestion,
  markQuestion,
  parseQuestion,
  skillQuestions,
  TOPIC_IDS,
} from "../../../engines/maths/mod.ts";
import { essence, printed as printedLine } from "../../support/maths.ts";

const math = create(all, { number: "Fraction" });
const SIZES = { mm: 1, cm: 10, m: 1000, km: 1e6, g: 1, kg: 1000, ml: 1, l: 1000 };

/** The value of a printed sum, by mathjs. */
function value(text) {
  return math.evaluate(
    text.replaceAll("−", "-").replaceAll("×", "*").replaceAll("÷", "/").replace("²", "^2").replace("³", "^3")
      .replace(/(?:(\d+)')?(\d+\/\d+)/g, (_, whole = 0, part) => `(${whole} + ${part})`).replace("%", "/100")
      .replace(/ ([a-z]+)/g, (_, unit) => ` * ${SIZES[unit]}`),
  );
}

function isRight(line) {
  const [, asked, answer] = /^(.*?)(?:, [□○])? = (\S+|\d+ r \d+)$/.exec(line);
  const [first, second] = asked.replace("□", answer).split(/ [=○≈] /);
  if (answer.includes("r")) {
    const [dividend, divisor, quotient, remainder] = line.match(/\d+/g).map(Number);
    return dividend === divisor * quotient + remainder && remainder < divisor;
  }
  if (asked.includes("○")) return answer === "<=>"[value(first).compare(value(second)) + 1];
  if (!asked.includes("≈")) return value(first).equals(value(second ?? answer));
  const steps = (text) => value(text).div(value(/\((.*)\)/.exec(asked)[1]));
  const off = steps(answer).sub(steps(first));
  return steps(answer).d === 1n && off.gt(-0.5) && off.lte(0.5);
}

const digits = (number) => `${number}`.length;
const places = (text) => text.split(".")[1]?.length ?? 0;
const bond = (total) => [/^(□ \+ \d+|\d+ \+ □) = /, ([, sum, answer]) => sum === total && answer > 0];

/** For each skill, the shape of its printed line, and what must hold of the numbers in it. */
const CONSTRAINTS = {
  "bonds-10": bond(10),
  "bonds-20": bond(20),
  "bonds-100": bond(100),
  "doubles": [/^\d+ [+×÷] /, ([a, b, c]) => (b === 2 || a === b) && Math.max(a, c) <= 100],
  "add-20": [/^\d \+ \d = /, ([, , c]) => c > 10],
  "subtract-20": [/^1[1-8] − \d = [2-9]$/],
  "add-2-digit": [/^\d\d \+ \d\d = /, ([a, b]) => a % 10 + b % 10 >= 10],
  "subtract-2-digit": [/^\d\d − \d\d = \d+$/, ([a, b]) => a % 10 < b % 10],
  "add-4-digit": [/^\d{3,4} \+ \d{3,4} = /],
  "subtract-4-digit": [/^\d{3,4} − \d{3,4} = \d+$/],
  "subtract-zeros": [/^\d+0\d − \d+ = \d+$/, ([a, b]) => a % 10 < b % 10],
  "tables-9": [/^[2-9] × [2-9] = /],
  "tables-12": [/×/, ([a, b]) => Math.max(a, b) <= 12 && Math.min(a, b) >= 2],
  "division-facts": [/÷ \d+ = \d+$/, ([, b, c]) => Math.max(b, c) <= 12 && Math.min(b, c) >= 2],
  "times-ten": [/^[\d.]+ [×÷] 10{1,3} = [\d.]+$/],
  "multiply-short": [/^\d{2,4} × [2-9] = /],
  "multiply-long": [/^\d{2,4} × \d[1-9] = /],
  "divide-remainder": [/ r [1-8]$/],
  "divide-short": [/^\d{2,4} ÷ [2-9] = \d\d+$/],
  "divide-long": [/^\d{3,4} ÷ \d[1-9] = \d\d+$/],
  "compare-whole": [
    /^[^./]+○/,
    (_, line) => value(line.split(",")[0].replace(/(.*) ○ (.*)/, "($1) − ($2)")).abs().lt(80),
  ],
  "compare-fractions": [/^\d+\/\d+ ○ \d+\/\d+/, ([, b, , d]) => b !== d],
  "compare-decimals": [/○/, (_, line) => new Set(line.match(/[\d.]+/g).map(places)).size === 2],
  "round-whole": [/^\d+ ≈ □ \(10{1,3}\)/, ([a, b]) => a % b !== 0 && digits(a) >= digits(b)],
  "round-decimals": [/^\d+\.\d+ ≈ □ \((1|0\.1|0\.01)\), □ = [\d.]+$/, ([a, , c]) => a !== c],
  "fractions-equal": [/^\d+\/\d+ = (□\/\d+|\d+\/□), □ = \d+$/],
  "fractions-like": [/^\d+\/(\d+) [+−] \d+\/\1 = [1-9]/],
  "fractions-unlike": [/^\d+\/\d+ [+−] \d+\/\d+ = [1-9]/, ([, b, , d]) => b !== d],
  "fractions-multiply": [/^\d+\/\d+ × ([2-9]|\d+\/\d+) = /],
  "fractions-divide": [/^\d+\/\d+ ÷ ([2-9]|\d+\/\d+) = /],
  "fraction-of": [/^\d+\/\d+ × \d+ = \d+$/],
  "decimals-add": [/^\d+\.\d{1,3} [+−] \d+\.\d{1,3} = [\d.]+$/],
  "decimals-multiply": [/^\d+\.\d+ × (0\.)?[2-9] = [\d.]+$/],
  "decimals-divide": [/^\d+\.\d+ ÷ [2-9] = \d+\.\d\d?$/],
  "percent-of": [/^\d+% × \d+ = \d+$/],
  "money": [/^\d+\.\d\d [+−] \d+\.\d\d = \d+(\.\d\d)?$/],
  "metric-units": [/^[\d.]+ (\w+) = □ (?!\1,)\w+, □ = [\d.]+$/],
  "negatives": [/^(\d+ − \d+ = -\d+|−\d+ \+ \d+ = [1-9]\d*)$/],
  "powers": [/^\d+[²³] = /],
  "order-of-operations": [/ = \d+$/, (_, line) => [2, 3].includes(line.match(/[+−×÷]/g).length)],
};

const sheet = (id, count, seed) => skillQuestions([id], count, seed, { repeat: true }).questions;
const printed = (id, count = 300) => sheet(id, count, 1).map((question) => printedLine(question));

describe("each skill", () => {
  for (const id of Object.keys(CONSTRAINTS)) {
    it(`${id} keeps to its point, is answered rightly and reads back`, async () => {
      const [shape, holds = () => true] = CONSTRAINTS[id];
      const property = fc.property(fc.nat(), (seed) => {
        for (const question of sheet(id, 15, seed)) {
          const line = printedLine(question);
          assert.match(line, shape);
          assert(holds(line.match(/[\d.]+/g).map(Number), line), line);
          assert(isRight(line), line);
          assert.deepEqual(parseQuestion(formatQuestion(question)).question, essence(question));
          assert.equal(parseQuestion(line).stated.agrees, true, line);
          assert.deepEqual(markQuestion(question, formatAnswer(question)), { verdict: "right" });
          assert.equal(question.skill, id);
        }
      });
      await fc.assert(property, { seed: 13, numRuns: 10 });
    });
  }
});

describe("the skills", () => {
  it("include the hard cases", () => {
    const share = (id, test) => printed(id).filter(test).length / 300;
    for (const id of ["compare-whole", "compare-fractions", "compare-decimals"]) {
      assert(share(id, (line) => line.endsWith("=")) > 0.08, id);
    }
    assert(share("divide-short", (line) => /= \d+0\d+$/.test(line)) > 0.08);
    assert(share("multiply-long", (line) => /^\d+0\d+ ×/.test(line)) > 0.1);
    assert(share("round-whole", (line) => /5(0*) ≈ □ \(10\1\)/.test(line)) > 0.1);
    const carriesThroughout = ([a, b]) => [10, 100, 1000].every((place) => a % place + b % place >= place);
    assert(share("add-4-digit", (line) => carriesThroughout(line.match(/\d+/g).map(Number))) > 0.1);
  });

  it("give all that they have, then say how many that is, or repeat if asked", () => {
    assert.equal(new Set(printed("tables-9", 64)).size, 64);
    assert.deepEqual(skillQuestions(["tables-9"], 65, 1), { ok: false, available: 64, widen: [] });
    const { questions, distinct } = skillQuestions(["bonds-10"], 40, 1, { repeat: true });
    assert.deepEqual([questions.length, distinct], [40, 18]);
  });

  it("stand beside the topics, whose questions are asked for in the same way", () => {
    for (const id of TOPIC_IDS) for (const line of printed(id, 20)) assert(isRight(line), line);
    assert(printed("within10", 50).every((line) => line.match(/\d+/g).every((number) => number <= 10)));
  });

  it("share a mix equally, in the currency chosen", () => {
    const lines = skillQuestions(["money", "powers"], 10, 1, { currency: "$" }).questions.map((each) =>
      formatQuestion(each)
    );
    assert.equal(lines.filter((line) => /^\$\d.* \$\d/.test(line)).length, 5);
  });

  // A failure here means that people's bookmarks now open other questions. Mend the skill, not this value.
  it("give the same questions for a seed for ever", () => {
    const lines = Object.keys(CONSTRAINTS).slice(0, 40).flatMap((id) => printed(id, 60));
    assert.equal(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 12), "8382215a3421");
  });
});
