import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { findSlip, markQuestion, printQuestion } from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { joinParts } from "../../../routes/_questions/answers/field.tsx";

const asking = (answer) => ({ prompt: { kind: "sentence", code: "tickPrimes", values: [] }, answer });
const marks = (answer, ...typings) =>
  typings.map((typed) => markQuestion(asking(answer), typed)).map(({ verdict, hint }) => hint ?? verdict).join(" ");
const options = [{ text: "7" }, { text: "9", slip: "oddAsPrime" }, { text: "2" }];

describe("an answer that is picked", () => {
  it("is one option, in either case", () => {
    assert.equal(
      marks({ kind: "choice", options, right: 2 }, "C", "c", "A", "A C", "D", "2", ""),
      "right right wrong notOption notOption notOption unanswered",
    );
  });

  it("is all the options that fit and no other, and names the slip of one that does not", () => {
    const answer = { kind: "choices", options, right: [0, 2] };
    assert.equal(marks(answer, "A C", "c, a", "A", "A B C", "A A C"), "right right wrong wrong notOption");
    assert.equal(findSlip(asking(answer), "A B C"), "oddAsPrime");
    assert.equal(
      printQuestion(asking(answer), LOCALES.en.words.wording),
      "Tick all the prime numbers. (A) 7 (B) 9 (C) 2 = A C",
    );
  });

  it("is an order, from a number in each option's field", () => {
    const answer = { kind: "order", options, right: [2, 0, 1] };
    const typed = [["2", "3", "１"], ["2", "1", "3"], ["1", "1", "2"], ["2", "", "1"], ["", "", ""]].map((turns) =>
      joinParts(asking(answer), ["", ...turns])
    );
    assert.equal(marks(answer, ...typed), "right wrong notOrder notOrder unanswered");
    assert.equal(findSlip(asking(answer), typed[1]), "backwards");
  });
});

describe("an answer in two parts", () => {
  const time = (clock) => ({ kind: "time", hours: 16, minutes: 35, clock });

  it("is a time, by the clock that is asked for", () => {
    assert.equal(
      marks(time("face"), "4:35", "4.35", "04:35", "16:35", "435", "４：３５", "5:35", "4:75", "4.5"),
      "right right right right right right wrong notTime notTime",
    );
    assert.equal(marks(time("24-hour"), "16:35", "1635", "4:35"), "right right wrong");
    assert.equal(marks(time("12-hour"), "4:35", "16:35"), "right wrong");
    assert.equal(
      marks({ kind: "time", hours: 0, minutes: 0, clock: "face" }, "12", "12:00", "0:00"),
      "right right right",
    );
  });

  it("is a point", () => {
    const answer = { kind: "point", x: 3, y: -2 };
    assert.equal(marks(answer, "(3, −2)", "3;-2", "3 -2", "-2, 3", "3"), "right right right wrong notPoint");
    assert.equal(findSlip({ prompt: { kind: "text", text: "Where?" }, answer }, "-2, 3"), "upBeforeAcross");
  });

  it("is a ratio in its simplest form", () => {
    assert.equal(
      marks({ kind: "ratio", first: 2, second: 3 }, "2:3", "4 : 6", "3:2", "0:0", "2"),
      "right simplestRatio wrong wrong notRatio",
    );
  });
});

describe("a number in a required form", () => {
  it("is told apart from the same number in another form, and from a wrong one", () => {
    const inForm = (value, form, ...typings) => marks({ kind: "number", value, form }, ...typings);
    assert.equal(inForm("3/4", "lowest", "3/4", "6/8", "0.75", "2/3"), "right lowest lowest wrong");
    assert.equal(inForm("0.75", "decimal", ".75", "0.750", "3/4"), "right right decimal");
    assert.equal(inForm("2/4", "fraction", "2/4", "1/2", "4/8", "0.5"), "right right unreduced fraction");
    assert.equal(inForm("11/4", "improper", "11/4", "2 3/4"), "right improper");
    assert.equal(inForm("2'3/4", "mixed", "2 3/4", "11/4", "1 7/4"), "right mixed mixed");
  });
});
