import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { Fraction } from "fraction.js";
import * as v from "valibot";
import { formatAnswer, formatQuestion, parseQuestion, Question } from "../../../engines/maths/mod.ts";
import { formatValue, workedSteps } from "../../../engines/maths/arithmetic/format.ts";
import { read, solved, valueOf } from "../../support/maths.ts";

const DECIMAL_COMMA = { decimalComma: true };

function assertAnswers(cases) {
  for (const [text, answer] of Object.entries(cases)) assert.equal(formatValue(valueOf(read(text))), answer, text);
}

describe("reading a question", () => {
  it("follows precedence, brackets and unary minus", () => {
    assertAnswers({ "2 + 3 × 4": "14", "(2 + 3) × 4": "20", "9 - 4 - 3": "2", "-3 - -4": "1", "-(1 + 2) * 2": "-6" });
    assertAnswers({ "{[1 + 2] × 3} − 4": "5", "(+3) - (-5)": "8", "1 ÷ -2": "-1/2", "1 - 7/2": "-2'1/2" });
  });

  it("is exact with decimals and with very large numbers", () => {
    assertAnswers({ "0.1 + 0.2": "3/10", "1.5 ÷ .5": "3", "9007199254740993 × 3": "27021597764222979" });
  });

  it("knows every way to write an operator, a digit and a bracket", () => {
    for (const sign of "*×xX·") assertAnswers({ [`6${sign}3`]: "18", [`6 ${sign} 3`]: "18" });
    for (const sign of "/÷%:／") assertAnswers({ [`6${sign}3`]: "2", [`6 ${sign} 3`]: "2" });
    for (const sign of "-－−–") assertAnswers({ [`6${sign}3`]: "3" });
    assertAnswers({ "（１２＋３）×２＝": "30", "1,000 + 2 000": "3000" });
  });

  it("knows every way to write a mixed number", () => {
    for (const mixed of ["2'3/8", "2’3/8", "2′3/8", "2 3/8", "2又3/8", "2⅜"]) assertAnswers({ [`19 ÷ ${mixed}`]: "8" });
    assertAnswers({ "0'1/19 × 19": "1" });
  });

  it("takes a/b as one number after a division sign, and unspaced slashes from left to right", () => {
    assertAnswers({ "6 ÷ 2/3": "9", "6%2/3": "9", "6 / 2/3": "9", "24/4/2": "3", "48/4/2/3": "2", "(20+4)/4/2": "3" });
    assert.equal(formatQuestion(read("56/7")), "56 ÷ 7 =");
  });

  it("reads a decimal comma only where the language writes one", () => {
    assert.equal(formatQuestion(read("2,375 + 1", DECIMAL_COMMA)), "2.375 + 1 =");
    assert.equal(formatQuestion(read("2,375 + 1")), "2375 + 1 =");
  });

  it("finds a missing number wherever it stands", () => {
    for (const blank of ["□", "__", "( )", "（　）", "?"]) assertAnswers({ [`3 + ${blank} = 7`]: "4" });
    assertAnswers({ "□ - 2 = 5": "7", "9 - □ = 5": "4", "8 ÷ □ = 2": "4", "□/4 = 2": "8", "5 + 2 = □ + 3": "4" });
    assertAnswers({ "2 × (10 - □ × 3) = 2": "3", "-□ + 1 = 3": "-2", "3 + 4 = □": "7" });
  });

  it("checks the answer that a text gives", () => {
    const stated = (text) => parseQuestion(text).stated;
    for (const end of ["", "=", "= ___", "= ( )", "= ?", "= ……"]) assert.equal(stated(`3 + 4 ${end}`), undefined);
    for (const end of ["7", "14/2", "__7__", "5 + 2 = 7"]) assert.equal(stated(`3 + 4 = ${end}`).agrees, true, end);
    assert.deepEqual(stated("3 + 4 = 8"), { text: "8", agrees: false });
    assert.deepEqual(stated("3 + 4 = seven"), { text: "seven", agrees: false });
    assert.deepEqual(stated("3 + □ = 7, □ = 5"), { text: "5", agrees: false });
  });

  it("names the cause and the column of what it cannot read", () => {
    const cases = [
      ["4 + * 5", "numberExpected", 5],
      ["4 +", "numberExpected", 4],
      ["6 ÷ 2(3 + 4)", "operatorExpected", 6],
      ["2 & 1", "unknownCharacter", 3],
      ["8/2²", "badPower", 4],
      ["(9^20)^20", "badPower", 1],
      ["3 m + 2 kg", "mixedUnits", 1],
      ["3 m × 2 m", "mixedUnits", 1],
      ["$3 + £2", "mixedUnits", 1],
      ["7.5 ÷ 2 = □ r □", "badRemainder", 1],
      ["3 □ 4 = 12", "operatorExpected", 3],
      ["1 + (2 × 3 =", "unclosedBracket", 5],
      ["1 + 2)", "unopenedBracket", 6],
      ["1.2.3 + 1", "badNumber", 4],
      ["2,5 + 1", "unclearComma", 2],
      ["5 ÷ (2 - 2)", "divisionByZero", 5],
      ["1 + 1/0", "divisionByZero", 7],
      ["42 =", "noOperator", 1],
      ["□ + □ = 4", "severalBlanks", 5],
      ["3 + □ =", "blankWithoutResult", 5],
      ["0 × □ = 0", "noSingleAnswer", 5],
      ["6 ÷ □ = 0", "noSingleAnswer", 5],
      ["1 + 1 = 2 + 2 = 5", "severalEquals", 15],
      [`${"(".repeat(51)}1 + 1${")".repeat(51)}`, "tooDeep", 51],
      ["1+".repeat(50_000), "lineTooLong", 1001],
    ];
    for (const [text, code, column] of cases) {
      const { problem } = parseQuestion(text);
      assert.deepEqual([problem?.code, problem?.column], [code, column], text.slice(0, 40));
    }
    assertAnswers({ [`${"(".repeat(50)}1 + 1${")".repeat(50)}`]: "2" });
  });
});

describe("worked steps", () => {
  it("do brackets first, then products, then sums", () => {
    assert.deepEqual(workedSteps(read("2 × 3 + (9 - 4)").prompt), ["9 − 4 = 5", "2 × 3 = 6", "6 + 5 = 11"]);
    assert.deepEqual(workedSteps(read("1 - (1 - 3)").prompt), ["1 − 3 = -2", "1 − (-2) = 3"]);
  });

  it("undo the operations around a missing number", () => {
    assert.deepEqual(workedSteps(read("2 × □ + 1 = 7").prompt), ["7 − 1 = 6", "6 ÷ 2 = 3"]);
  });

  it("stay in decimals when the question is set in them", () => {
    assert.deepEqual(workedSteps(read("1.5 + 2.25").prompt), ["1.5 + 2.25 = 3.75"]);
    assert.equal(formatAnswer(read("0.25 - 1")), "-0.75");
    assert.equal(formatAnswer(read("0.1 ÷ 3")), "1/30");
  });
});

describe("the parser, on random text", () => {
  const settings = { seed: 3, numRuns: 3000 };
  const pieces = [
    ..."0123456789+-*/×÷%x()[]=.,'□_ ½?\t²<$",
    " of ",
    " cm",
    " m",
    " r ",
    " ≈ □ (10)",
    "12",
    "3/4",
    " / ",
    "1'1/2",
    "2.5",
    " = ",
    ", □ = ",
  ];
  const nearMisses = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));

  const whole = fc.nat(1200);
  const number = fc.oneof(
    whole.map((value) => ({ text: `${value}`, value: new Fraction(value) })),
    fc.tuple(whole, whole).map((parts) => ({ text: parts.join("."), value: new Fraction(parts.join(".")) })),
    fc.tuple(whole, whole, fc.integer({ min: 1, max: 99 })).map(([units, above, below]) => ({
      text: `${units}'${above}/${below}`,
      value: new Fraction(above, below).add(units),
    })),
  );
  const { operation } = fc.letrec((tie) => ({
    operand: fc.oneof(
      { maxDepth: 4 },
      number,
      tie("operation").map(({ text, value }) => ({ text: `(${text})`, value })),
      tie("operand").map(({ text, value }) => ({ text: `-${text}`, value: value.neg() })),
    ),
    operation: fc.tuple(tie("operand"), fc.constantFrom("+add", "-sub", "*mul", "÷div"), tie("operand"))
      .filter(([, sign, right]) => sign !== "÷div" || right.value.n !== 0n)
      .map(([left, sign, right]) => ({
        text: `${left.text}${sign[0]}${right.text}`,
        value: left.value[sign.slice(1)](right.value),
      })),
  }));

  it("gives the value that the text was built from", async () => {
    await fc.assert(fc.property(operation, ({ text, value }) => valueOf(read(text)).equals(value)), {
      seed: 3,
      numRuns: 500,
    });
  });

  it("returns a question or a located problem", async () => {
    const anyText = fc.oneof(nearMisses, fc.string({ unit: "binary" }));
    const property = fc.property(anyText, fc.boolean(), (text, decimalComma) => {
      const { ok, question, problem } = parseQuestion(text, { decimalComma });
      return ok ? v.is(Question, question) : problem.column >= 1 && problem.column <= text.length + 1;
    });
    await fc.assert(property, settings);
  });

  it("reads a printed question back as the same tree", async () => {
    const property = fc.property(fc.oneof(nearMisses, operation.map(({ text }) => text)), (text) => {
      const { ok, question } = parseQuestion(text);
      if (!ok) return;
      assert.deepEqual(read(formatQuestion(question)), question);
      assert.deepEqual(read(formatQuestion(question, DECIMAL_COMMA), DECIMAL_COMMA), question);
      assert.equal(parseQuestion(solved(question)).stated.agrees, true);
    });
    await fc.assert(property, settings);
  });
});
