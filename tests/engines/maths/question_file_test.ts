import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { DEFAULT_OPTIONS, formatQuestion, generateQuestions, OPERATORS } from "../../../engines/maths/mod.ts";
import { formatValue } from "../../../engines/maths/arithmetic/format.ts";
import { readQuestionFile, solved, valueOf } from "../../support/maths.ts";

/** How each line was read: its answer, "heading", or its problem's code. */
function summary(source, notation) {
  return readQuestionFile(source, notation).lines
    .map((line) => line.question ? formatValue(valueOf(line.question)) : line.problem?.code ?? line.kind).join(" ");
}

function assertRead(cases) {
  for (const [text, expected] of cases) assert.equal(summary(text), expected, text);
}

describe("reading a question file", () => {
  it("takes any line end", () => {
    for (const end of ["\n", "\r\n", "\r"]) {
      assert.equal(summary(`\uFEFF1. 6 × 7${end}${end}2. 8 ÷ 2${end}`), "42 4");
    }
  });

  it("takes every kind of numbering, also when it skips or restarts", () => {
    const styles = [
      "N. ",
      "N.",
      "N．",
      "N、",
      "N)",
      "N) ",
      "(N)",
      "（N） ",
      "[N]",
      "QuestionN:",
      "Question N: ",
      "题目N:",
    ];
    for (const style of [...styles, "第N题 ", "QN. ", "N: ", "N\t", "N ", "(N)."]) {
      const labels = [1, 2, 5, 1, 2];
      const bodies = ["38 * 2", "(1 + 2) × 3", "1/2 + 1/4", "1'1/2 × 2", "0.5 + 4"];
      const text = bodies.map((body, index) => style.replace("N", labels[index]) + body).join("\n");
      assert.equal(summary(text), "76 9 3/4 3 4'1/2", style);
      assert.deepEqual(readQuestionFile(text).lines.map(({ label }) => label), labels, style);
    }
  });

  it("tells a label or a bullet from the start of a question", () => {
    assertRead([
      ["(5) + 2\n(3) - 1", "7 2"],
      ["(1)3 + 4\n(2)-3 + 5", "7 2"],
      ["- 3 + 4\n- 5 + 6", "7 11"],
      ["- 3 + 4\n5 + 6", "1 11"],
      ["12:4\n20:5\n6:2", "3 4 3"],
      ["1 1/2 + 3\n2 1/4 + 1", "4'1/2 3'1/4"],
    ]);
  });

  it("decides for the whole file whether 1.38 is question 1 or a decimal", () => {
    assertRead([
      ["1.38 * 2\n2.48 * 2\n3.10 * 2", "76 96 20"],
      ["1.1.5 + 2.5\n2.3 + 1.5\n3.4 * 2", "4 4'1/2 8"],
      ["11.3 + 4\n12.5 + 6\n13.8 + 1", "7 11 9"],
      ["1.3 + 4\n3.5 + 6\n7.8 + 1\n1.2 + 2", "7 11 9 4"],
      ["2.5 * 2\n3.5 * 2\n7.5 * 2", "5 7 15"],
      ["1.5 + 2.5\n2.25 * 4\n3.75 - 1.75", "4 9 2"],
      ["1.5 * 2\n0.25 * 4\n7.5 * 2", "3 1 15"],
      ["1.5 * 2\n2.5 * 2\n12 + 3", "3 5 15"],
      ["1.05 * 20\n2.5 * 2", "21 5"],
      ["1.5 * 2 = 3\n2.5 * 2 = 5\n3.5 * 2 = 7", "3 5 7"],
      ["1.5 * 2", "3"],
    ]);
  });

  it("says so, once, when that decision is a guess", () => {
    const guesses = (text) => readQuestionFile(text).lines.flatMap(({ guess }) => guess ?? []);
    assert.deepEqual(guesses("1.5 * 2\n2.7 * 2"), ["numbered"]);
    assert.deepEqual(guesses("1.38 * 67"), ["unnumbered"]);
    assert.deepEqual(guesses("1.5 * 2\n2.1'1/2 * 2"), []);
    assert.deepEqual(guesses("7.5 * 0.2\n2.5 * 2"), []);
  });

  it("skips what stands above the first question, unless it is a broken question", () => {
    const headings = ["Year 3 - Week 2", "Name: ____", "2026-03-15", "Pages 1-20", "20以内加减法", "*****", "count=10"];
    for (const heading of [...headings, "*** 3 ***", "1. Addition", "学号：20990007", "20990007", "30"]) {
      assert.equal(summary(`${heading}\n3 + 4`), "heading 7", heading);
    }
    assertRead([
      ["4 + * 5 =\n3 + 4", "numberExpected 7"],
      ["1. 3 + four =\n2. 3 + 4", "unknownCharacter 7"],
      ["2^^3\n3 + 4", "badPower 7"],
      ["1/0\n3 + 4", "divisionByZero 7"],
    ]);
  });

  it("reports every unreadable line among the questions, with its line and column", () => {
    const { lines } = readQuestionFile("1. 1 + 1\n\n2.  ８ ÷ ０ =\n3 + B2\n3. 2 + 2");
    assert.deepEqual(lines.filter(({ problem }) => problem).map(({ line, problem }) => ({ line, ...problem })), [
      { line: 3, code: "divisionByZero", column: 9, found: "０" },
      { line: 4, code: "unknownCharacter", column: 5, found: "B" },
    ]);
  });

  it("computes every answer, and notes where the file disagrees", () => {
    const { lines } = readQuestionFile("2 × 6 = 13\n1/2 + 7 = 7'1/2\n1 + 1 = ___");
    assert.deepEqual(lines.map(({ stated }) => stated?.agrees), [false, true, undefined]);
    assert.equal(formatValue(valueOf(lines[0].question)), "12");
  });

  it("reads questions side by side, and a spreadsheet's columns", () => {
    const rows = [
      "3+4=   5+6=",
      "3+4= 5+6=",
      "3+4=7\t5+6=11",
      "3+4= ___ 5+6= ___",
      "(1) 3+4=  (2) 5+6=",
      "□-3=4  □-5=6",
    ];
    const sheets = ["1\t3+4\t7\n2\t5+6\t11", "3+4;7\n5+6;11", "1,3+4,7\n2,5+6,11", '"3+4=","7"\n"5+6=","11"'];
    assertRead([...rows, ...sheets].map((text) => [text, "7 11"]));
    assert.equal(summary("100+25,125\n200+50,250"), "125 250");
    assert.equal(summary("2,5+1,5\n0,5*4", { decimalComma: true }), "4 2");
  });

  it("reads back what the generator prints", () => {
    const options = { ...DEFAULT_OPTIONS, count: 100, low: 0, operators: OPERATORS, maxOperators: 3, brackets: true };
    for (const more of [{}, { fractions: "mixed" }, { fractions: "mixed", missingNumber: true }]) {
      const { questions } = generateQuestions({ ...options, ...more }, 1);
      for (const format of [formatQuestion, solved]) {
        for (const label of [() => "", (index) => `${index + 1}. `]) {
          const file = readQuestionFile(questions.map((each, index) => label(index) + format(each)).join("\n"));
          assert.deepEqual(file.questions, questions);
          assert(file.lines.every(({ stated, guess }) => stated?.agrees !== false && !guess));
        }
      }
    }
  });

  it("takes dates, school years and padded ids above the questions for headings", () => {
    assertRead([
      ["2018-03-20\n2019/3/15\n2024-2025\n2018-0042\n3+4", "heading heading heading heading 7"],
      ["2025-2020\n3+4", "5 7"],
      ["100-10-5\n2024-2025", "85 -1"],
      ["12-05", "7"],
    ]);
  });

  it("finds bracketed numbering though every question starts with a minus", () => {
    assertRead([["[1]-3+5\n[2]-1x2", "2 -2"], ["(4) -3+5\n(5) -1+1\n(7) -2-2", "2 0 -4"], ["(5) - 3\n(2) - 1", "2 1"]]);
  });

  it("keeps a fraction with a blank in it together after a division sign", () => {
    assertRead([["6 ÷ 2/□ = 9\n6 / __/3 = 9\n24/4/□ = 3\n6 ÷ □/0 = 1", "3 2 2 divisionByZero"]]);
  });

  it("refuses by name a line that is too long, and finds no question where there is none", () => {
    for (const text of ["", "\n \n", "Homework"]) assert.deepEqual(readQuestionFile(text).questions, []);
    assertRead([[`${"1+".repeat(499)}10`, "509"], [`${"1+".repeat(499)}100`, "lineTooLong"]]);
  });

  it("accounts for every line of a mangled file", async () => {
    const sample = Buffer.from("Week 1\n1. (3 + 4) × 2 = 14\n2.1'1/2 ÷ 3 =\n(3) 5 + □ = 9\n4、7-2=  5、1+1=\n");
    const edits = fc.array(fc.tuple(fc.nat(sample.length - 1), fc.integer({ min: 1, max: 255 })), { maxLength: 8 });
    const property = fc.property(edits, (changes) => {
      const bytes = Uint8Array.from(sample);
      for (const [index, byte] of changes) bytes[index] = byte;
      const { lines } = readQuestionFile(new TextDecoder().decode(bytes));
      const rows = Buffer.from(bytes).toString("latin1").split(/\r\n|\r|\n/);
      for (const [index, row] of rows.entries()) {
        if (/\d/.test(row)) assert(lines.some(({ line }) => line === index + 1), row);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 500 });
  });
});
