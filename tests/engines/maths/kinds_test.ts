import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { explain, formatQuestion, markQuestion, parseQuestion } from "../../../engines/maths/mod.ts";
import { printed, read } from "../../support/maths.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";

describe("each kind of question", () => {
  const cases = [
    ["28/5 = __ R __", "remainder", "28 ÷ 5 = 5 r 3"],
    ["28÷5＝□……□", "remainder", "28 ÷ 5 = 5 r 3"],
    ["3/4 ○ 2/3", "sign", "3/4 ○ 2/3, ○ = >"],
    ["1 m ___ 100 cm", "sign", "1 m ○ 100 cm, ○ = ="],
    ["4750 ≈ □ (100)", "number", "4750 ≈ □ (100), □ = 4800"],
    ["3.45 ≈ (0.1)", "number", "3.45 ≈ □ (0.1), □ = 3.5"],
    ["3/4 = ?/8", "number", "3/4 = □/8, □ = 6"],
    ["25% of 10", "number", "25% × 10 = 2.5"],
    ["50% - 3", "number", "50% − 3 = -2.5"],
    ["6 % -3", "number", "6 ÷ −3 = -2"],
    ["□% of 80 = 20", "number", "□% × 80 = 20, □ = 25"],
    ["12 ÷ 1/2 of 4", "number", "12 ÷ (1/2 × 4) = 6"],
    ["-2^4 + 3(1 + 1)", "number", "−2⁴ + 3 × (1 + 1) = -10"],
    ["£5 - 50p", "number", "£5 − 50 p = £4.50"],
    ["£3.50 + __ = £5", "number", "£3.50 + □ = £5, □ = 1.5"],
    ["1 m 20 cm = __ cm", "number", "1 m + 20 cm = □ cm, □ = 120"],
    ["2500 g = __ kg", "number", "2500 g = □ kg, □ = 2.5"],
    ["1 m ÷ 20 cm", "number", "1 m ÷ 20 cm = 5"],
  ];

  it("is read, answered and printed", () => {
    for (const [text, kind, line] of cases) {
      assert.deepEqual([read(text).answer.kind, printed(read(text))], [kind, line]);
    }
  });

  it("is read back whole, and agrees with its printed answer", () => {
    for (const [text, , line] of cases) {
      assert.deepEqual(read(formatQuestion(read(text))), read(text), text);
      assert.equal(parseQuestion(line).stated?.agrees, true, line);
    }
  });

  it("is set as each language sets it", () => {
    const set = (language, text) => formatQuestion(read(text), LOCALES[language].notation);
    assert.equal(set("hu", "7.5 ÷ 5"), "7,5 : 5 =");
    assert.equal(set("hu", "3/4 of 20"), "20-nak 3/4 része =");
    assert.equal(set("hu", "¤1.50 + ¤2.00"), "1,50 € + 2,00 € = □ €");
    assert.equal(set("zh-Hans", "28 ÷ 5 = □ r □"), "28 ÷ 5 = □ …… □");
    assert.equal(set("en", "3.45 ≈ □ (0.1)"), "Round 3.45 to the nearest tenth:");
  });

  it("shows the conversion of a unit in its working", () => {
    assert.deepEqual(explain(read("3 m = □ cm")).steps.map(({ sum }) => sum), ["1 m = 100 cm", "3 × 100 = 300"]);
  });
});

describe("marking a question of any kind", () => {
  const marks = (text, ...typings) =>
    typings.map((typed) => markQuestion(read(text), typed)).map(({ verdict, hint }) => hint ?? verdict).join(" ");

  it("needs both parts of a remainder", () => {
    assert.equal(
      marks("28 ÷ 5 = □ r □", "5 r 3", "5R3", "5……3", "4 r 8", "5", "5.6", "5 r x"),
      "right right right wrong wrong wrong unreadable",
    );
    assert.equal(marks("30 ÷ 5 = □ r □", "6", "6 r 0", " ", "r 0"), "right right unanswered wrong");
  });

  it("takes one of three signs for a comparison", () => {
    assert.equal(marks("3 ○ 2", ">", "＞", "<", "1", ""), "right right wrong unreadable unanswered");
  });

  it("allows the question's own unit, and no other", () => {
    assert.equal(
      marks("3 m = □ cm", "300", "300 cm", "300CM", "300 mm", "cm"),
      "right right right unreadable unreadable",
    );
    assert.equal(marks("£5 − £3.45", "£1.55", "1.55", "$1.55"), "right right unreadable");
  });
});
