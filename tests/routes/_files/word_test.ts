import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { wordText } from "../../../routes/_files/word/document.ts";
import { formatAnswer } from "../../../engines/maths/mod.ts";
import { inList, listItem, paragraph, run, wordFile } from "../../support/docx.ts";
import { readQuestionFile } from "../../support/maths.ts";

const linesOf = (...blocks) => wordText(wordFile(...blocks)).text.split("\n");
const answersOf = (...blocks) =>
  readQuestionFile(wordText(wordFile(...blocks)).text).lines
    .map(({ question, problem, role }) => question ? formatAnswer(question) : problem?.code ?? role);
const [UP, DOWN] = ["superscript", "subscript"].map((way) => `<w:vertAlign w:val="${way}"/>`);
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const field = (...inside) => mark("begin") + inside.join("") + mark("end");
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const equation = (...parts) => `<m:oMath>${parts.join("")}</m:oMath>`;
const over = (above, below) => `<m:f><m:num>${math(above)}</m:num><m:den>${math(below)}</m:den></m:f>`;
const cell = (text, settings = "") => `<w:tc><w:tcPr>${settings}</w:tcPr>${paragraph(run(text))}</w:tc>`;
const textBox = (...blocks) => {
  const content = `<w:txbxContent>${blocks.join("")}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${content}</w:drawing></mc:Choice>` +
    `<mc:Fallback><w:pict>${content}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
};

describe("a Word file", () => {
  it("has each list's own numbers, starts and letters", () => {
    const items = [[4], [1], [1, 1], [1, 1], [1, 2], [5], [2], [1, 1], [3], [3], [0]];
    const styled = paragraph('<w:pPr><w:pStyle w:val="Part"/></w:pPr>', run("x"));
    assert.deepEqual(
      linesOf(...items.map((item) => paragraph(inList(...item), run("x"))), styled),
      ["A. x", "1. x", "a) x", "b) x", "1.b.i) x", "一、 x", "2. x", "a) x", "7. x", "8. x", "x", "B. x"],
    );
  });

  it("has no struck, deleted or hidden text", () => {
    const deleted = "<w:del><w:r><w:delText>5</w:delText></w:r></w:del>";
    const earlier = '<w:strike w:val="0"/><w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>';
    const gone = `<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>`;
    assert.deepEqual(
      linesOf(
        listItem(run("7", "<w:strike/>"), run("9 + "), deleted, `<w:ins>${run("4", earlier)}</w:ins>`),
        paragraph(gone, deleted),
        listItem(run("1 + 1", "<w:dstrike/>")),
        listItem(run("2 + 2 = "), run("4", '<w:rStyle w:val="Key"/>')),
      ),
      ["1. 9 + 4", "", "3. 2 + 2 ="],
    );
  });

  it("has fractions in equations, in fields, and as raised and lowered digits", () => {
    assert.deepEqual(
      answersOf(
        listItem(run("4"), field(code(" eq \\F("), code("1;2) "), mark("separate"), run("12")), run(" + 1")),
        listItem(`<w:fldSimple w:instr="EQ \\f(3,4)"/>`, run("× 8")),
        listItem(run("2"), run("1", UP), run("/"), run("4", DOWN), run(" × 4")),
        listItem(equation(math("1"), over(1, 2), math("÷"), over("1+2", 4))),
        listItem(run("2"), run("1", UP), run("0", UP), `<w:r><w:sym w:font="Symbol" w:char="F0B8"/></w:r>`, run("4")),
      ),
      ["5'1/2", "6", "9", "2", "256"],
    );
  });

  it("ends a line at a break, and reads a text box once", () => {
    const broken = "<w:r><w:t>8 + 5</w:t><w:cr/><w:t>9 - 3</w:t><w:br/><w:t>1 + 1</w:t></w:r>";
    assert.deepEqual(answersOf(paragraph(broken, textBox(listItem(run("2 + 2"))))), ["13", "6", "2", "4"]);
  });

  it("has each line reported that holds anything else", () => {
    const others = [
      "<w:r><w:drawing/></w:r>",
      "<w:r><w:object/></w:r>",
      '<w:r><w:footnoteReference w:id="2"/></w:r>',
      '<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>',
      textBox(paragraph(run("2"))),
      field(code("EQ \\r(9)")),
      run("-1", UP),
      equation(`<m:d><m:dPr><m:begChr m:val="|"/><m:endChr m:val="|"/></m:dPr><m:e>${math("2-9")}</m:e></m:d>`),
    ];
    for (const other of others) assert.equal(answersOf(listItem(run("3 + 4"), other))[0], "unreadPart", other);
    const drawn = `<w:tbl><w:tr>${cell("1")}${cell("+", '<w:vMerge w:val="restart"/>')}${cell("1")}</w:tr></w:tbl>`;
    assert.deepEqual(answersOf(drawn), ["unreadPart"]);
  });

  it("keeps every visible word and no hidden one, however they are nested", async () => {
    const wrappers = [
      ...["w:p", "w:sdt", "w:hyperlink", "w:ins", "w:new", "m:oMath", "m:rad"].map((name) => (inside) =>
        `<${name}>${inside}</${name}>`
      ),
      (inside) => `<w:tbl><w:tr><w:tc>${paragraph(inside)}</w:tc></w:tr></w:tbl>`,
      (inside) => `<m:f><m:num>${inside}</m:num></m:f>`,
      (inside) => textBox(listItem(inside)),
    ];
    const leaves = [
      run("seen"),
      run("seen", UP),
      run("gone", "<w:vanish/>"),
      mark("end"),
      field(code("PAGE")),
      "<w:p/>",
    ];
    const { content } = fc.letrec((tie) => ({
      content: fc.array(fc.oneof({ maxDepth: 4 }, fc.constantFrom(...leaves), tie("wrapped")), { maxLength: 3 })
        .map((parts) => parts.join("")),
      wrapped: fc.tuple(fc.constantFrom(...wrappers), tie("content")).map(([wrap, inside]) => wrap(inside)),
    }));
    const property = fc.property(content, (inside) => {
      const text = wordText(wordFile(paragraph(inside))).text;
      // A text box is written twice, and shown once.
      assert.equal(text.split("seen").length, withoutFallbacks(inside).split("seen").length);
      assert(!text.includes("gone"));
    });
    await fc.assert(property, { seed: 24, numRuns: 300 });
  });
});

function withoutFallbacks(xml) {
  const shorter = xml.replace(/<mc:Fallback>(?:(?!<mc:Fallback>).)*?<\/mc:Fallback>/g, "");
  return shorter === xml ? xml : withoutFallbacks(shorter);
}
