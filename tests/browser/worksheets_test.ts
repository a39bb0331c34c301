import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SKILL_IDS } from "../../engines/maths/mod.ts";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

describe("worksheets, skills and own questions in a browser", () => {
  const site = useBrowser();

  async function assertSound(page) {
    assert.deepEqual(await accessibilityFaults(page), []);
    assert(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }

  it("prints as many pages as it plans, on A4 and on Letter, with nothing past a page's edge", async () => {
    const page = await site.open();
    const everySkill = `count=80&${SKILL_IDS.map((id) => `skill=${id}`).join("&")}`;
    for (
      const query of [
        "count=100&columns=4",
        "count=26&high=1000&maxOperators=10&brackets=on&fractions=mixed",
        `${everySkill}&versions=2&instruction=${"Show+your+working.+".repeat(10)}`,
        `${everySkill}&layout=columns&large=on`,
        "skill=divide-long&skill=multiply-long&count=30&layout=columns",
      ]
    ) {
      await page.goto(`/quiz/worksheet?${query}&key=on&seed=1`);
      assert(
        await page.locator(".sheet li").evaluateAll((items) =>
          items.every((item) => item.scrollWidth <= item.clientWidth + 1)
        ),
        query,
      );
      for (const format of ["A4", "Letter"]) {
        const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
        assert.equal(pages, await page.locator(".sheet").count(), `${query} on ${format}`);
      }
    }
  });

  it("keeps its address off the paper, and has it back afterwards", async () => {
    const page = await site.open("/quiz/worksheet?seed=77");
    await page.waitForLoadState();
    const addressAfter = (name) => page.evaluate((name) => (dispatchEvent(new Event(name)), location.search), name);
    assert.deepEqual([await addressAfter("beforeprint"), await addressAfter("afterprint")], ["", "?seed=77"]);
  });

  it("takes a mended line through a change of language to a worksheet, and back", async () => {
    const page = await site.open("/quiz/import", PHONE);
    await page.getByLabel("Or type").fill("1. 2+2=5\n2. 3+(");
    await control(page, "Read the questions").click();
    await page.getByLabel("Line 2").fill("2. 3+4");
    await assertSound(page);
    for (const language of ["Magyar", "English"]) {
      await page.locator(".menu summary").click();
      await Promise.all([page.waitForEvent("load"), control(page, language).click()]);
    }
    await control(page, "Make a worksheet").click();
    await page.locator("#sheet-options[data-htmx-powered]").waitFor();
    await page.getByLabel("Add the answers").check();
    await page.getByText("Answer key", { exact: true }).waitFor();
    await assertSound(page);
    await control(page, "Back to the options").click();
    assert.equal(await page.getByLabel("Line 2").inputValue(), "2. 3+4");
  });

  for (const javaScriptEnabled of [true, false]) {
    it(`keeps the typed count, and takes a sign and a remainder, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async () => {
      const page = await site.open("/quiz", { ...PHONE, javaScriptEnabled });
      await page.getByLabel("Number of questions").fill("2");
      if (javaScriptEnabled) await page.locator("#list[data-htmx-powered]").waitFor();
      await control(page, "Mix").click();
      await page.getByRole("checkbox", { name: "Sums up to 20" }).uncheck();
      await page.getByRole("button", { name: "Grade 3" }).click();
      await page.getByRole("button", { name: "Grade 3", pressed: true }).waitFor();
      const cards = {
        "Multiplying and dividing": "Remainders By 6 to 9",
        "Decimals, money": "Comparing decimals Tenths",
      };
      for (const [area, name] of Object.entries(cards)) {
        await page.getByRole("button", { name: area }).click();
        await page.getByRole("checkbox", { name }).check();
      }
      await control(page, "Start").click();
      const signs = page.getByRole("radiogroup");
      const [first, second] = (await signs.getAttribute("aria-label")).split("○").map(Number);
      await signs.getByRole("radio").nth(Math.sign(first - second) + 1).check();
      const [dividend, divisor] = (await page.getByLabel("Remainder of").getAttribute("aria-label")).match(/\d+/g);
      await page.getByLabel("□ r □").fill(`${Math.floor(dividend / divisor)}`);
      await page.getByLabel("Remainder of").fill(`${dividend % divisor}`);
      if (javaScriptEnabled) {
        await page.reload();
        await assertSound(page);
      }
      await control(page, "Submit answers").click();
      await page.locator("main").getByText("Accuracy: 100%").waitFor();
    });
  }

  it("keeps the quiz's tabs on a phone with large text", async () => {
    const page = await site.open("/quiz", PHONE);
    await page.evaluate(() => document.documentElement.style.fontSize = "200%");
    const edges = await page.locator(".tabs a").evaluateAll((tabs) =>
      tabs.map((tab) => tab.getBoundingClientRect().right)
    );
    assert(edges.length === 3 && Math.max(...edges) <= PHONE.viewport.width, `${edges}`);
  });
});
