import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { makeTerm } from "../support/term.ts";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

describe("a teacher's week in a browser", () => {
  const site = useBrowser();

  it("is set for two classes in at most 15 presses, on screens that fit a laptop", async () => {
    const teacher = site.visitor(), names = Array.from({ length: 30 }, (_, index) => `Pupil ${index}`);
    const [first, second] = [await makeTerm(teacher, names), await makeTerm(teacher, names)];
    const page = await site.open("/teach", LAPTOP);
    await page.context().addCookies([...teacher.cookies].map(([name, value]) => ({ name, value, url: site.serve() })));
    await page.reload();
    let presses = 0;
    const press = (locator) => (presses++, locator.click());
    const isInView = (locator) => locator.evaluate((one) => one.getBoundingClientRect().bottom <= innerHeight);

    await press(page.locator(`a[href="${first.path}"]`));
    await press(control(page, "Plan this week"));
    await press(page.getByRole("button", { name: /Age 8/ }));
    presses += 2; // opening a list, and choosing from it
    await page.locator("#day-2").selectOption({ index: 3 });
    await press(page.getByRole("group", { name: "Also for" }).getByText("3B"));
    assert.deepEqual(await accessibilityFaults(page), []);
    await press(control(page, "Set this week"));
    await page.getByText("The work is set.").waitFor();
    assert(presses <= 15, `${presses} presses`);

    for (const { path } of [second, first]) {
      await page.goto(path);
      assert.deepEqual([await page.locator(".piece.quiz").count(), await page.locator(".piece.check").count()], [5, 1]);
      assert(await page.locator(".piece.practice").count() >= 5);
    }
    assert.deepEqual(await accessibilityFaults(page), []);
    assert(await isInView(page.getByLabel("Class link", { exact: true })));
    await control(page, "Set work").click();
    assert(await isInView(control(page, "Assign")) && await isInView(page.locator(".work-what")));
    assert.deepEqual(await accessibilityFaults(page), []);
    assert.deepEqual(page.errors, []);
  });

  it("previews and swaps in place, so that Back leaves the form, and Enter sets the work", async () => {
    const teacher = site.visitor(), { path } = await makeTerm(teacher);
    const page = await site.open(undefined, LAPTOP);
    await page.context().addCookies([...teacher.cookies].map(([name, value]) => ({ name, value, url: site.serve() })));
    await page.goto(path);
    await control(page, "Set work").click();
    await page.getByLabel("Same questions for all").check();
    await control(page, "Preview").click();
    await control(page, "Swap question 2").click();
    await page.locator("[name=swap]").waitFor({ state: "attached" });
    await page.locator("#swap-1:focus").waitFor();
    await page.getByLabel("Title").fill("Swapped");
    await page.keyboard.press("Enter");
    await page.getByText("The work is set.").waitFor();
    await page.goBack();
    await control(page, "Assign").waitFor();
    assert.deepEqual(page.errors, []);
  });

  it("carries what was typed or ticked in a short form through a change of language, and no further", async () => {
    const { path, secret, pupils } = await makeTerm(site.visitor());
    const page = await site.open(`${path}/key/${secret}`);
    await page.goto(`${path}/pupils/${pupils["Ada Bell"].id}`);
    await page.getByLabel("Name").fill("Ada Marsh");
    await page.getByText("Support", { exact: true }).click();
    await page.getByLabel("Time").selectOption("No clock");
    await page.getByLabel("Half as many questions").check();
    await page.getByLabel("Language").click();
    await control(page, "Magyar").click();
    await page.locator("[lang=hu] details[open] [name=fewer]:checked").waitFor();
    assert.deepEqual([await page.inputValue("#name"), await page.inputValue("#time")], ["Ada Marsh", "none"]);
    assert.deepEqual([await page.evaluate("sessionStorage.length"), page.errors], [0, []]);
  });

  it("sends a form on Enter, and never presses the language that stands before it", async () => {
    const page = await site.open("/teach/new", { locale: "hu" });
    await page.locator("[name=names]").fill("Ada");
    await page.locator("[name=title]").press("Enter");
    await page.locator("[name=confirm]").waitFor();
    await page.goto("/quiz");
    await page.locator("[name=count]").press("Enter");
    await page.locator("[name=answer]").first().waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "hu");
  });
});
