import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import { listItem, paragraph, run, tableRow, wordFile } from "../../support/docx.ts";
import { press } from "../../support/forms.ts";
import { hiddenOf, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { roleText, textOf } from "../../support/visitor.ts";
import { workbookFile } from "../../support/workbook.ts";

/** The form of the own-questions page as it stands, with some lines mended in the report. */
function formOf(page, mends = {}) {
  const lines = [...page.text.matchAll(/name="(line-(\d+)-[^"]+)" value="([^"]*)"/g)];
  const text = page.text.match(/<textarea[^>]*>\n([^<]*)/)[1].replaceAll("&lt;", "<");
  return new Map([
    ...hiddenOf(page),
    ["text", text],
    ...lines.map(([, name, line, value]) => [name, mends[line] ?? value]),
  ]);
}

describe("a teacher's own questions", () => {
  const site = useSite();
  const paste = (text) => site.visitor().post("/quiz/import", { text });

  function upload(content, fields = {}) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    form.set("file", new File([content], "questions.txt"));
    return site.visitor().post("/quiz/import", form);
  }

  it("show how each line was read, and keep the file's text as text", async () => {
    const page = await upload("<b>Week</b>\r\n1. 12+7=20\r\n2. 3+(4\r\n3. 6/0");
    assert.match(textOf(page.text), /sheet’s title.*file says 20.*never closed.*divides by zero/);
    assert.doesNotMatch(page.text, /<b>Week/);
    assert.match(roleText(page.text, "alert"), /2 lines could not be read/);
    assert.deepEqual(questionsOf(await site.visitor().post("/quiz", formOf(page))), ["12 + 7 ="]);
  });

  it("reach a class link as mended, in the report, in the box or in both", async () => {
    const form = formOf(await paste("1) 2+(3\n2) 4+4"), { 1: "1) 2+3" });
    form.set("text", "0) 1+1\r\n1) 2+(3\r\n2) 4+5");
    const { path } = await site.visitor().post("/classes", form);
    const pupil = await site.visitor().post(`/c/${path.split("/")[2]}`, { name: "Ann" });
    assert.deepEqual(questionsOf(pupil), ["1 + 1 =", "2 + 3 =", "4 + 5 ="]);
  });

  it("are shown again if a mend breaks a line, which is then not left out unseen", async () => {
    const page = await site.visitor().post("/classes", formOf(await paste("1) 2+3\n2) 4+4"), { 2: "2) 4+" }));
    assert.equal(page.status, 422);
    assert.match(roleText(page.text, "alert"), /Line 2: A number is missing/);
    assert.equal(formOf(page).get("text"), "1) 2+3\n2) 4+");
  });

  it("are kept through a change of language", async () => {
    const page = await paste("1) 2+3");
    const [, action] = page.text.match(/form="own" formmethod="post" formaction="([^"]*=hu[^"]*)"/);
    const switched = await site.visitor().post(action.replaceAll("&amp;", "&"), formOf(page, { 1: "1) 8/2" }));
    assert.match(switched.text, /<html lang="hu".*8 : 2/s);
  });

  it("come back from a worksheet's way back to the options", async () => {
    const sheet = await site.visitor().post("/quiz/worksheet", formOf(await paste("Sums\n1) 2+3\n2) 4+")));
    const back = { text: sheet.text.slice(sheet.text.indexOf('action="/quiz/import"')) };
    assert.equal(formOf(await site.visitor().post("/quiz/import", hiddenOf(back))).get("text"), "Sums\n1) 2+3\n2) 4+");
  });

  it("are not used until the teacher has said how doubtful numbering is meant", async () => {
    const page = await paste("1.2 × 3\n2.4 × 5");
    assert.match(textOf(page.text), /numbers the question: 2 × 3 = 6 .*part of the sum: 1.2 × 3 = 3.6/);
    assert.equal((await site.visitor().post("/quiz", formOf(page))).status, 422);
    const asked = async (way) => questionsOf(await site.visitor().post("/quiz", formOf(page).set("numbering", way)));
    assert.deepEqual([await asked("numbered"), await asked("unnumbered")], [["2 × 3 =", "4 × 5 ="], [
      "1.2 × 3 =",
      "2.4 × 5 =",
    ]]);
  });

  it("are read from a Word file, with its list's numbers, exponents, gaps, equations and tables", async () => {
    const half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>";
    const page = await upload(wordFile(
      paragraph(run("Week 5")),
      listItem(run("1.5 × 2 =")),
      listItem(run("7"), run("2", '<w:vertAlign w:val="superscript"/>'), run(" + 1 =")),
      listItem(run("3 + "), run("    ", '<w:u w:val="single"/>'), run(" = 9")),
      listItem(`<m:oMath>${half}<m:r><m:t>×8</m:t></m:r></m:oMath>`),
      listItem("<m:oMath><m:rad><m:e><m:r><m:t>9</m:t></m:r></m:e></m:rad><m:r><m:t>+1</m:t></m:r></m:oMath>"),
      tableRow("6", "8 ÷ 2", "4"),
    ));
    assert.match(roleText(page.text, "alert"), /1 line could not be read/);
    const questions = questionsOf(await site.visitor().post("/quiz", formOf(page)));
    assert.deepEqual(questions, ["1.5 × 2 =", "7² + 1 =", "3 + □ = 9", "1/2 × 8 =", "8 ÷ 2 ="]);
  });

  it("are refused by name from a Word file that unpacks past the limit, or is damaged", async () => {
    assert.match(roleText((await upload(wordFile(" ".repeat(9e6)))).text, "alert"), /Unpacked.* 8 MB/);
    assert.match(roleText((await upload(wordFile().subarray(0, 99))).text, "alert"), /damaged/);
  });

  it("are read from the sheet of a workbook that the teacher chooses", async () => {
    const page = await upload(workbookFile("xlsx", { Adding: [["2 + 3"]], Empty: [], Tables: [["6 × 7", 42]] }));
    const offered = Array.from(page.text.matchAll(/name="sheet" value="([^"]*)"/g), ([, text]) => text);
    assert.deepEqual(offered, ["2 + 3", "6 × 7\t42"]);
    assert.equal(formOf(await site.visitor().post("/quiz/import", { sheet: offered[1] })).get("text"), "6 × 7\t42");
  });

  it("name a guessed encoding, and are read again in the file's own language", async () => {
    const bytes = Buffer.from("33a1bf34", "hex");
    assert.match(textOf((await upload(bytes)).text), /cause may be the file’s encoding.*read as GB18030/);
    assert.equal(formOf(await upload(bytes, { fileLanguage: "ko" })).get("text"), "3×4");
    assert.doesNotMatch((await upload("3+4")).text, /encoding/);
  });

  it("show a newly chosen file, whichever button is pressed", async () => {
    const page = await upload("5 + 5", { text: "1 + 1", use: "quiz" });
    assert.equal(formOf(page).get("text"), "5 + 5");
  });

  it("reach the pupil under the sheet's title, with each instruction said once", async () => {
    const sheet = "Fruit shop\nApples cost 30p each.\n1. What do 2 cost? Answer: 60p\n2. Are they red? Answer: Yes";
    const visitor = site.visitor();
    const paper = await visitor.post("/quiz", formOf(await paste(sheet)));
    assert.match(paper.text, /<h1>Fruit shop<\/h1>/);
    assert.equal(textOf(paper.text).split("Apples cost 30p each.").length, 2);
    const marked = await visitor.post(paper.path, [...hiddenOf(paper), ["answer", "60p"], ["answer", " yes"]]);
    assert.match(textOf(marked.text), /100%.*Apples cost 30p each/);
  });

  it("keep their stories in place in every version of a worksheet", async () => {
    const text = "1) Tom has 5. How many? = 5\n2) 1+1\n3) 2+2\n4) 3+3\n5) He eats 2. How many now? = 3";
    const printed = await site.visitor().post("/quiz/worksheet.txt", { text, versions: "4", seed: "1" });
    assert.equal(printed.text.match(/1\. Tom has.*\r\n2.*\r\n3.*\r\n4.*\r\n5\. He eats/g).length, 4);
    assert(new Set(printed.text.match(/^2\. .*/gm)).size > 1);
  });

  it("are taken to each use by its button", async () => {
    const visitor = site.visitor();
    const page = await visitor.post("/quiz/import", { text: "Week 9\n1) 2+3" });
    for (
      const [label, shown] of [["Start", /2 \+ 3/], ["Make a worksheet", /2 \+ 3/], ["Create class link", /Week 9/]]
    ) {
      assert.match(textOf((await press(visitor, page, label)).text), shown, label);
    }
  });

  it("read back a download of 10,000, and offer a range", async () => {
    const { text } = await site.visitor().get("/quiz/worksheet.txt?count=10000&low=1&high=500&key=on&seed=1");
    const page = await upload(text);
    assert.match(page.text, /10,000 questions read.*up to 200 questions/);
    assert.doesNotMatch(page.text, /class="(alert|doubtful)"/);
    assert.match(roleText((await site.visitor().post("/quiz", formOf(page))).text, "alert"), /more than 200/);
    const last = await site.visitor().post("/quiz/worksheet.txt", [...formOf(page), ["from", "10000"], ["key", "on"]]);
    assert.equal(last.text.slice("\uFEFF1. ".length), text.split("10000. ")[1]);
  });

  it("are refused by name if the file is empty, not text, without questions or too large", async () => {
    const files = [["", /nothing to read/], ["PK\0\0", /not a text/], ["Hello", /No questions/]];
    for (const [content, cause] of [...files, ["1".repeat(1.1e6), /1 MB/], ["1".repeat(5e6), /1 MB/]]) {
      assert.match(roleText((await upload(content)).text, "alert"), cause);
    }
  });

  it("keep the report and the printed page of very long questions small, and still offer them all", async () => {
    const page = await upload(`${"1/7 + ".repeat(160)}1\n`.repeat(110));
    assert.match(page.text, /110 questions read/);
    assert.equal(page.text.match(/name="line-/g).length, 30);
    assert.match((await site.visitor().post("/quiz/worksheet", formOf(page))).text, /class="notice">[^<]* 103 /);
    assert.match((await site.visitor().post("/quiz/worksheet.txt", formOf(page))).text, /^110\. /m);
  });
});
