import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openFile } from "../../../routes/_files/open_file.ts";
import { oldWorkbookSheets } from "../../../routes/_files/workbook.ts";
import { paragraph, run, wordFile } from "../../support/docx.ts";
import { workbookFile } from "../../support/workbook.ts";

const FORMATS = ["xlsx", "xls", "ods"];
const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");
const open = (bytes, reader = "en", file = undefined) => openFile(bytes, 1e6, { reader, file });
const textOf = async (...given) => (await open(...given)).sheets[0].text;

describe("a text file", () => {
  it("is read from UTF-8 and UTF-16, with or without a byte order mark, and names no encoding", async () => {
    for (const text of ["12 × 3 题", "\uFEFF12 × 3 题"]) {
      for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
        assert.deepEqual(await open(bytes), { sheets: [{ name: "", text: "12 × 3 题" }], encoding: undefined });
      }
    }
    assert.equal((await open(Buffer.from("Ida Moss"))).encoding, undefined);
  });

  it("is read in the old encoding of its reader's language, or of its own", async () => {
    const files = [
      ["zh-Hans", "d5d4 d0a1 d3ea", "赵小雨", "GB18030"],
      ["zh-Hant", "33 a1d1 34", "3×4", "Big5"],
      ["ko", "b1e8 c7cf b4c3", "김하늘", "EUC-KR"],
      ["hu", "456e696b f5", "Enikő", "Windows-1250"],
      ["en", "bd 20 d7 20 a335", "½ × £5", "Windows-1252"],
    ];
    for (const [language, digits, text, encoding] of files) {
      const expected = { sheets: [{ name: "", text }], encoding };
      assert.deepEqual([await open(hex(digits), language), await open(hex(digits), "hu", language)], [
        expected,
        expected,
      ]);
    }
  });

  it("is judged whole, however late its first sign comes", async () => {
    assert((await textOf(Buffer.from(`${"1 + 1\n".repeat(50_000)}3 × 4`, "latin1"))).endsWith("3 × 4"));
  });
});

describe("a workbook", () => {
  it("gives its cells as they are shown, each in its row and column", async () => {
    const formatted = (v, z) => ({ t: "n", v, z });
    const rows = [
      ["Share", formatted(0.25, "0%"), formatted(1234.5, "#,##0.00")],
      [],
      [null, formatted(1 / 3, "# ?/?"), "two\nlines"],
      [formatted(46450, "d-mmm"), formatted(46450, "m/d/yy"), formatted(275 / 1440, "h:mm")],
    ];
    for (const format of FORMATS) {
      const text = await textOf(workbookFile(format, { One: rows }));
      assert.equal(text, "Share\t25%\t1234.50\n\n\t1/3\ttwo lines\n4-Mar\t2027-03-04\t4:35", format);
    }
  });

  it("gives each sheet that has content, with every cell", async () => {
    const cell = fc.option(fc.oneof(fc.stringMatching(/^[a-z赵é+<&"]{1,6}$/), fc.nat(9999)));
    const sheet = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 5 });
    const property = fc.asyncProperty(fc.constantFrom(...FORMATS), sheet, sheet, async (format, A, B) => {
      const { sheets } = await open(workbookFile(format, { A, B }));
      const found = sheets.filter(({ text }) => text).map(({ name, text }) => [name, text.trim().split(/\s+/)]);
      const cells = Object.entries({ A, B }).map((
        [name, rows],
      ) => [name, rows.flat().flatMap((at) => at ?? []).map(String)]);
      assert.deepEqual(found, cells.filter(([, filled]) => filled.length > 0));
    });
    await fc.assert(property, { seed: 24, numRuns: 40 });
  });

  it("keeps a cell's raised and lowered digits, and leaves out struck ones", async () => {
    const rows = { One: [["A"], ["B"], ["C"]] };
    const edited = (format, edits) => {
      const parts = unzipSync(workbookFile(format, rows));
      for (const [path, old, text] of edits) parts[path] = strToU8(strFromU8(parts[path]).replace(old, text));
      return zipSync(parts);
    };
    const styled = (text, style) => `<r>${style ? `<rPr>${style}</rPr>` : ""}<t>${text}</t></r>`;
    const [up, down] = ["superscript", "subscript"].map((place) => `<vertAlign val="${place}"/>`);
    const xlsx = edited("xlsx", [
      ["xl/sharedStrings.xml", "<t>A</t>", styled(7, '<strike val="0"/>') + styled(2, up)],
      ["xl/sharedStrings.xml", "<t>B</t>", styled(4) + styled(1, up) + styled("/", "<b/>") + styled(2, down)],
      // Excel styles a first run through its cell.
      ["xl/sharedStrings.xml", "<t>C</t>", styled(7) + styled(9, "<b/>") + styled(3, "<strike/>")],
      ["xl/styles.xml", "</fonts>", "<font><strike/></font></fonts>"],
      ["xl/styles.xml", "</cellXfs>", '<xf numFmtId="0" fontId="1"/></cellXfs>'],
      ["xl/worksheets/sheet1.xml", 'r="A3"', 'r="A3" s="1"'],
    ]);
    const span = (text, style) => `<text:span text:style-name="${style}">${text}</text:span>`;
    const styles = Object.entries({
      up: 'position="super 58%"',
      down: 'position="-33% 58%"',
      out: 'line-through-type="single"',
    })
      .map(([name, look]) =>
        `<style:style style:name="${name}"><style:text-properties style:text-${look}/></style:style>`
      );
    const ods = edited("ods", [
      ["content.xml", "</office:automatic-styles>", `${styles.join("")}$&`],
      ["content.xml", ">A<", `>7${span(2, "up")}<`],
      ["content.xml", ">B<", `>4${span(1, "up")}/${span(2, "down")}<`],
      ["content.xml", ">C<", `>${span(7, "out")}9<`],
    ]);
    const cells = ["7<sup>2</sup>", "4<sup>1</sup>/<sub>2</sub>", "<s>7</s>9"];
    const html = Buffer.from(`<table>${cells.map((cell) => `<tr><td>${cell}</td></tr>`).join("")}</table>`);
    for (const bytes of [xlsx, ods, html]) assert.equal(await textOf(bytes), "7²\n4¹/₂\n9");
  });

  it("leaves out hidden sheets, rows and columns, and cells that are struck out whole", async () => {
    // LibreOffice saved these. The title is merged from a hidden column, and only the 7 of the last cell is struck.
    for (const format of FORMATS) {
      const bytes = await Deno.readFile(new URL(`../../fixtures/workbooks/unseen.${format}`, import.meta.url));
      const text = `Title\n\tIda\n\n\n\t1\t3\n\t${format === "xls" ? "79 ▣" : "9"}`;
      assert.deepEqual((await open(bytes)).sheets, [{ name: "Now", text }], format);
    }
    const page = `<table><tr style='display:none'><td>A</td></tr><tr><td width=0>B</td><td>Ida</td>
      <td style="text-decoration:line-through">C</td></tr></table>`;
    assert.equal((await textOf(Buffer.from(page))).trim(), "Ida");
  });

  it("marks a text in several styles, if an .xls has a raised font", async () => {
    const bytes = Buffer.from(workbookFile("xls", { One: [["72###"], ["3 + 4"]] }));
    // The text's length and flags, and then a count of its runs, its two characters and one run.
    hex("0200 09 0100 3700 3200 0100 0000").copy(bytes, bytes.indexOf(Buffer.from("72###", "utf16le")) - 3);
    assert.equal(await textOf(bytes), "72\n3 + 4");
    const font = bytes.indexOf(hex("3100 1a00"));
    bytes[font + 12] = 1;
    assert.equal(await textOf(bytes), "72 ▣\n3 + 4");
  });

  it("may be a web page's table", async () => {
    assert.equal(
      await textOf(Buffer.from("<html><table><tr><td>3/4</td><td>Ida</td></tr></table></html>")),
      "3/4\tIda",
    );
  });

  it("is refused if a few bytes stand for more cells than the limit", async () => {
    const parts = unzipSync(workbookFile("ods", { One: [["x"]] }));
    parts["content.xml"] = strToU8(
      strFromU8(parts["content.xml"]).replace("<table:table-row", '$& table:number-rows-repeated="999999"'),
    );
    assert.deepEqual(await open(zipSync(parts)), { code: "tooManyCells" });
  });
});

describe("a Word file's headers and footers", () => {
  it("are given apart from its text, without a page's number", async () => {
    const partOf = (text) => unzipSync(wordFile(paragraph(run(text))))["word/document.xml"];
    const parts = { "word/footer1.xml": partOf("- 1 -"), "word/header1.xml": partOf("Pens cost 5p") };
    assert.deepEqual(await open(zipSync({ ...parts, "word/document.xml": partOf("3 + 4") })), {
      sheets: [{ name: "", text: "3 + 4" }],
      margins: "Pens cost 5p",
    });
  });
});

describe("a file that cannot be read", () => {
  it("is refused with its cause", async () => {
    const files = [
      [new Uint8Array(1e6 + 1), "tooLarge"],
      [Buffer.from("%PDF-1.4"), "unknownFormat"],
      [zipSync({ "ppt/presentation.xml": strToU8("<a/>") }), "unknownFormat"],
      [wordFile("<w:p>"), "damaged"],
      [wordFile("<w:sdt>".repeat(200), "</w:sdt>".repeat(200)), "damaged"],
      [zipSync({ "xl/workbook.xml": new Uint8Array(3e6) }), "unpacksTooLarge"],
    ];
    for (const [bytes, code] of files) assert.equal((await open(bytes)).code, code);
  });

  it("is not taken for a workbook with one sheet fewer", async () => {
    const parts = unzipSync(workbookFile("xlsx", { One: [["1 + 1"]], Two: [["2 + 2"]] }));
    delete parts["xl/worksheets/sheet1.xml"];
    assert.deepEqual(await open(zipSync(parts)), { code: "damaged" });
  });

  it("is given up on, if it would keep the library in a loop", () => {
    const bytes = Buffer.from(workbookFile("xls", { One: [["3 + 4"]] }));
    // Two entries of its directory now name each other as their neighbour.
    const directory = (bytes.readUInt32LE(48) + 1) * 512;
    bytes.writeInt32LE(1, directory + 2 * 128 + 68);
    assert.throws(() => oldWorkbookSheets(bytes, 1e6), { code: "ERR_SCRIPT_EXECUTION_TIMEOUT" });
  });

  it("never throws, however it is mangled", async () => {
    const stored = (bytes) => bytes[0] === 0x50 ? zipSync(unzipSync(bytes), { level: 0 }) : bytes;
    const samples = [
      ...FORMATS.map((format) => workbookFile(format, { One: [["3 + 4", 7]] })),
      wordFile(paragraph(run("3 + 4"))),
      Buffer.from("3 × 4\n5 ÷ 1"),
    ].map(stored);
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
    const property = fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, changes) => {
      const bytes = Uint8Array.from(sample);
      for (const [index, byte] of changes) bytes[index % bytes.length] = byte;
      const { code, sheets } = await open(bytes);
      assert(code || typeof sheets[0].text === "string");
    });
    await fc.assert(property, { seed: 24, numRuns: 150 });
  });
});
