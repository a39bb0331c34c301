import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { Fraction } from "fraction.js";
import { markQuestion } from "../../../engines/maths/mod.ts";
import { numberAnswer } from "../../../engines/maths/answers/number.ts";
import { formatValue } from "../../../engines/maths/arithmetic/format.ts";

const markAnswer = (typed, value, notation) =>
  markQuestion({ prompt: {}, answer: numberAnswer(formatValue(value)) }, typed, notation);

function assertMarks(answer, typings, expected, decimalComma = false) {
  for (const typed of typings) {
    assert.deepEqual(markAnswer(typed, new Fraction(answer), { decimalComma }), expected, typed);
  }
}

describe("marking an answer", () => {
  const right = { verdict: "right" };

  it("compares by value", () => {
    assertMarks("7", ["7", " 7 ", "+7", "007", "７", "7.0", "7.", "= 7"], right);
    assertMarks("19/8", ["2'3/8", "2’3/8", "2 3/8", "2  3 / 8", "19/8", "１９／８", "2.375", "2。375", "2⅜"], right);
    assertMarks("-5/2", ["-2'1/2", "− 2 1/2", "-2.5"], right);
    assertMarks("1/3", ["0.333", "1/4", "-1/3"], { verdict: "wrong" });
  });

  it("reads a comma as the language writes it", () => {
    assertMarks("19/8", ["2,375", "2.375"], right, true);
    assertMarks("19/8", ["2,375"], { verdict: "wrong" });
    assertMarks("1000", ["1,000", "1 000", "1，000"], right);
    assertMarks("1000", ["1 000"], right, true);
    assertMarks("1000", ["1,000"], { verdict: "wrong" }, true);
  });

  it("takes the other ways in which children write a number", () => {
    assertMarks("3/2", ["1-1/2", "1 and 1/2", "1과 1/2", "1,5", "١٫٥", "१.५", "1.5,", "3/2/"], right);
    for (const decimalComma of [false, true]) {
      assertMarks("3/1000", ["3/1,000", "3/1 000", "0,003"], right, decimalComma);
      assertMarks("1001/10000", ["1,001/10,000"], right, decimalComma);
    }
  });

  it("accepts an unreduced fraction, with a hint", () => {
    assertMarks("5/2", ["10/4", "2 2/4", "1'3/2"], { verdict: "right", hint: "unreduced" });
    assertMarks("7", ["14/2", "7/1"], { verdict: "right", hint: "unreduced" });
  });

  it("calls an empty answer unanswered", () => {
    assertMarks("0", ["", "  ", "\u3000"], { verdict: "unanswered" });
  });

  it("does not work out a sum for the pupil, or guess at what is no number", () => {
    const typings = ["3 + 4", "seven", "7/0", "-", ".", "0x7", "7e0", "7,0,0", "0 7", "0".repeat(2000) + "7"];
    assertMarks("7", typings, { verdict: "wrong", hint: "unreadable" });
  });

  it("accepts every value as it is printed", async () => {
    const property = fc.property(fc.integer(), fc.integer({ min: 1 }), (numerator, denominator) => {
      const value = new Fraction(numerator, denominator);
      assert.deepEqual(markAnswer(formatValue(value), value), right);
    });
    await fc.assert(property, { seed: 4 });
  });

  it("gives a verdict on any text", async () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."012 /'.,-½") }));
    const property = fc.property(text, (typed) => {
      assert.match(markAnswer(typed, new Fraction(1)).verdict, /^(right|wrong|unanswered)$/);
    });
    await fc.assert(property, { seed: 4, numRuns: 1000 });
  });
});
