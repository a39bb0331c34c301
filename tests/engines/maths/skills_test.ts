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
  SKILLS,
  TOPIC_IDS,
} from "../../../engines/maths/mod.ts";
import { essence, printed as printedLine } from "../../support/maths.ts";
import { drawn } from "../../support/skills.ts";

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

const holdsOf = (rule) => (numbers, line) => rule instanceof RegExp ? rule.test(line) : rule(numbers, line);
const both = (...rules) => (numbers, line) => rules.every((rule) => holdsOf(rule)(numbers, line));
const upTo = (most) => (numbers) => Math.max(...numbers) <= most;
const related = (expected) => ([, b, , d]) => b !== d && (b % d === 0 || d % b === 0) === expected;
const inTables = (top, ...tables) => ([a, b]) => Math.max(a, b) <= top && [a, b].some((one) => tables.includes(one));
const digitSum = (number) => [...`${number}`].reduce((sum, digit) => sum + Number(digit), 0);
/** Each carry or borrow changes the sum of the digits by nine. */
const regroups = (length, least, most) => ([a, b, c], line) => {
  const times = Math.abs(digitSum(a) + (line.includes("+") ? 1 : -1) * digitSum(b) - digitSum(c)) / 9;
  return digits(a) === length && digits(b) === length && times >= least && times <= most;
};

/** What each level's name promises. */
const LEVELS = {
  "bonds-10": [/= [345], □ = [1-4]$/, /\+ . = 10,/, /^10 − [\d□] = \d/],
  "bonds-20": [/1\d.* = 20, □ = (\d|10)$/, /\+ .+ = 20,/, /^20 − /],
  "bonds-100": [/= 100, □ = \d0$/, /= 100, □ = \d?[05]$/, /= 100,/, /= 1000, □ = \d+0$/],
  "doubles": [upTo(20), upTo(50), upTo(100)],
  "add-20": [/^[89] \+ \d = 1[1-8]$/, /^\d \+ \d = 1[1-8]$/, /^. \+ . = 1[1-8], □ = \d$/],
  "subtract-20": [/^1\d − [89] = \d$/, /^1\d − \d = \d$/, /^1\d − □ = \d, □ = \d$/],
  "add-2-digit": [regroups(2, 0, 0), both(regroups(2, 1, 2), upTo(100)), both(regroups(2, 2, 2), /= 1\d\d$/)],
  "subtract-2-digit": [regroups(2, 0, 0), /^\d0 − \d[1-9] = \d+$/, regroups(2, 1, 1)],
  "add-4-digit": [regroups(3, 1, 1), regroups(3, 2, 3), regroups(4, 1, 4), regroups(5, 1, 5)],
  "subtract-4-digit": [regroups(3, 1, 1), regroups(3, 2, 2), regroups(4, 1, 4), regroups(5, 1, 5)],
  "subtract-zeros": [both(/^\d0\d − /, regroups(3, 2, 2)), /^\d000 − \d{3}[1-9] = \d+$/, /^\d\d0\d − \d+ = \d+$/],
  "tables-9": [inTables(9, 2, 5), inTables(9, 3, 4), inTables(9, 6, 7, 8, 9), /^[2-9] × [2-9] /],
  "tables-12": [
    inTables(12, 2, 5, 10),
    inTables(12, 3, 4, 8),
    inTables(12, 6, 7, 9),
    inTables(12, 11, 12),
    /^([2-9]|1[012]) × ([2-9]|1[012]) /,
  ],
  "division-facts": [
    /÷ (2|5|10) = (\d|1[012])$/,
    /÷ [348] = (\d|1[012])$/,
    /÷ (\d|1[012]) = (\d|1[012])$/,
    /[×÷].*, □ = \d+$/,
  ],
  "times-ten": [/^\d+ [×÷] 100? = \d+$/, /^\d\d? ÷ 100? = \d\.\d+$/, /^\d+\.\d+ [×÷] 10{1,3} = [\d.]+$/],
  "multiply-short": [/^\d\d × [2-5] /, /^\d{2} × \d /, /^\d{3} × \d /, /^\d{4} × \d /],
  "multiply-long": [/^\d{2} × \d\d /, /^\d{3} × \d\d /, /^\d{4} × \d\d /],
  "divide-remainder": [/÷ [2-5] = \d+ r [1-4]$/, /÷ [6-9] = \d+ r [1-8]$/, /^\d{3} ÷ \d = \d+ r [1-8]$/],
  "divide-short": [/^\d{2} ÷ \d = \d+$/, /^\d{3} ÷ \d = \d+$/, /^\d{4} ÷ \d = \d+$/],
  "divide-long": [/^\d{3} ÷ 1\d = \d+$/, /^\d{3} ÷ \d\d = \d+$/, /^\d{4} ÷ \d\d = \d+$/],
  "compare-whole": [upTo(20), upTo(100), /^\d{3} ○ \d{3},/, /^\d{4} ○ \d{4},/, /[+−×]/],
  "compare-fractions": [
    /\/(\d+) ○ \d+\/\1,/,
    ([a, b, c, d]) => a === c || b === d,
    related(true),
    ([, b, , d]) => b !== d,
  ],
  "compare-decimals": [
    /^\d+\.\d ○ \d+\.\d,/,
    /^\d+\.\d\d ○ \d+\.\d\d,/,
    (_, line) => new Set(line.match(/[\d.]+/g).map(places)).size === 2,
  ],
  "round-whole": [/\(10\)/, /\(100\)/, /\(1000\)/, /\(10{4,5}\)/],
  "round-decimals": [/^\d+\.[1-9] ≈ □ \(1\)/, /^\d+\.\d[1-9] ≈ □ \(0\.1\)/, /^\d+\.\d\d[1-9] ≈ □ \(0\.01\)/],
  "fractions-equal": [/^\d\/[234] = /, ([a, b, c, d]) => Math.min(c, d) > a && Math.max(c, d) > b, /^\d+\/\d+ = .*□/],
  "fractions-like": [
    ([a, b, c, d], line) => b === d && (line.includes("+") ? a + c : a) <= b,
    ([a, b, c, d], line) => b === d && (line.includes("+") ? a + c : a) > b,
  ],
  "fractions-unlike": [related(true), related(false)],
  "fractions-multiply": [/× \d =/, /× \d+\/\d+ =/],
  "fractions-divide": [/÷ \d =/, /÷ \d+\/\d+ =/],
  "fraction-of": [/^\d\/[234] × \d+ = \d+$/, /^1\/\d+ × \d+ = \d+$/, /^\d+\/\d+ × \d+ = \d+$/],
  "decimals-add": [
    /^\d\.\d [+−] \d\.\d = [\d.]+$/,
    /^\d\.\d\d [+−] \d\.\d\d = [\d.]+$/,
    /^\d+\.\d{1,3} [+−] \d+\.\d{1,3} /,
  ],
  "decimals-multiply": [/^\d\.\d × \d /, /^\d\.\d\d × \d /, /^\d\.\d+ × 0\.\d /],
  "decimals-divide": [/÷ \d = \d\.\d$/, /÷ \d = \d\.\d\d$/],
  "percent-of": [/^(10|25|50)% × \d+ = \d+$/, /^\d0% × \d+ = \d+$/, /^(1|\d?5)% × \d+ = \d+$/],
  "money": [both(/^\d\.\d[05] \+ \d\.\d[05] /, upTo(5)), /^\d\.\d\d \+ \d\.\d\d /, /^\d+\.00 − \d+\.\d\d = [\d.]+$/],
  "metric-units": [([a, b]) => Number.isInteger(a) && b > a, ([a, b]) => Number.isInteger(b) && b < a, /\d\.\d/],
  "negatives": [/^\d+ − \d+ = -(\d|10)$/, /^−\d+ \+ \d+ /, /^−.* = \d+$|= -\d+$/],
  "powers": [both(/²/, upTo(144)), /³/, both(/^\d\d²/, upTo(400))],
  "order-of-operations": [
    /^\d+ [+−] \d+ [×÷] \d =/,
    (numbers, line) => numbers.length === 4 && line.includes("("),
    (numbers) => numbers.length === 5,
  ],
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
  it("keep at each level to what its name promises, and are answered rightly", () => {
    for (const id of Object.keys(CONSTRAINTS)) {
      assert.equal(LEVELS[id].length, SKILLS[id].levels.length, id);
      for (const [index, rule] of LEVELS[id].entries()) {
        for (const line of drawn(id, index + 1, 50).map((question) => printedLine(question))) {
          assert(
            holdsOf(rule)(line.match(/[\d.]+/g).map(Number), line) && isRight(line),
            `${id} ${index + 1}: ${line}`,
          );
        }
      }
    }
  });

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
    const atLevels = Object.entries(LEVELS).flatMap(([id, levels]) =>
      levels.flatMap((_, at) => printed(`${id}:${at + 1}`, 10))
    );
    assert.equal(createHash("sha256").update(atLevels.join("\n")).digest("hex").slice(0, 12), "c30fcdbe5486");
  });
});
