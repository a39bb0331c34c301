import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { workbookFile } from "../support/workbook.ts";

const PHONE = { viewport: { width: 360, height: 640 } };
const chosen = (bytes) => ({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

describe("a teacher's workbook in a browser", () => {
  const site = useBrowser();

  it("becomes a quiz with its title, its instructions and each kind of answer", async () => {
    const page = await site.open("/", PHONE);
    const shop = [
      ["Fruit shop"],
      ["Apples cost 30p each."],
      [1, "What do three apples cost?", "90p"],
      [2, "What shape is an orange?", "sphere"],
      [3, "The shop shuts half an hour after 4:05. When?", "4:35"],
      ["Simplify"],
      [4, "6/8"],
    ];
    await page.goto("/quiz/import");
    await page.getByLabel("Question file").setInputFiles(
      chosen(workbookFile("xlsx", { Sums: [["2 + 3"]], Shop: shop })),
    );
    await control(page, "Read the questions").click();
    await control(page, "Shop").waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, "Shop").click();
    await page.getByText("4 questions read").waitFor();
    await control(page, "Start").click();
    await page.getByRole("heading", { name: "Fruit shop" }).waitFor();
    assert.deepEqual(await page.locator(".instructions").allInnerTexts(), ["Apples cost 30p each.", "Simplify"]);
    assert.deepEqual(await accessibilityFaults(page), []);
    for (const [index, typed] of ["90p", "Sphere", "4", "35", "3/4"].entries()) {
      await page.locator("input.answer").nth(index).fill(typed);
    }
    await control(page, "Submit answers").click();
    await page.getByRole("status").getByText("100%").waitFor();
  });

  it("is still there when a new visitor goes Back from the quiz", async () => {
    const page = await site.open("/quiz/import", PHONE);
    await page.getByLabel("Question file").setInputFiles(
      chosen(workbookFile("xlsx", { Sums: [["2 + 3"], ["4 + 5"]] })),
    );
    await control(page, "Read the questions").click();
    await control(page, "Start").click();
    await control(page, "Submit answers").waitFor();
    await page.goBack();
    await page.getByText("2 questions read").waitFor();
  });

  it("becomes a class, from the sheet that is chosen", async () => {
    const page = await site.open("/", PHONE);
    const book = workbookFile("ods", { Owls: [["Name"], ["Ida Moss"]], Larks: [["Name"], ["Jon Park"], ["Kit Ruiz"]] });
    await page.goto("/teach");
    await control(page, "New class").click();
    await page.getByLabel("Class name").fill("Larks");
    await page.getByLabel("Names file").setInputFiles(chosen(book));
    await control(page, "Check names").click();
    await control(page, "Larks").waitFor();
    await control(page, "Larks").click();
    await control(page, "Create class").waitFor();
    assert.equal(await page.getByLabel("Pupils’ names").inputValue(), "Jon Park\nKit Ruiz");
    await page.getByLabel("Names file").setInputFiles(chosen(Buffer.from("Varga Enik\xf5", "latin1")));
    await control(page, "Check names").click();
    await page.getByLabel("The file’s language").selectOption("Magyar");
    await page.getByLabel("Names file").setInputFiles(chosen(Buffer.from("Varga Enik\xf5", "latin1")));
    await control(page, "Check names").click();
    await page.getByText("read as Windows-1250").waitFor();
    assert.equal(await page.getByLabel("Pupils’ names").inputValue(), "Varga Enikő");
  });
});
