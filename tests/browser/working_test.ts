import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

/** Runs in the page. A test machine has no voices, so this one writes down what it is given to say. */
function installVoice(localService) {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const voices = [{ lang: "en-GB", localService }, { lang: "hu-HU", localService: true }];
  const value = { getVoices: () => voices, speak: ({ text }) => said.push(text), cancel() {} };
  Object.defineProperty(globalThis, "speechSynthesis", { value });
}

describe("help with a question, in a browser", () => {
  const site = useBrowser();

  async function start(address, button, isLocal = true) {
    const page = await site.open(address, PHONE);
    await page.addInitScript(installVoice, isLocal);
    await control(page, button).click();
    await page.locator("form[data-htmx-powered] .answer").first().waitFor();
    return page;
  }

  it("works a sum in columns from the ones, with its carries", async () => {
    const page = await start("/quiz?count=1&low=786&high=786&secondLow=597&secondHigh=597&operators=add", "Start");
    await page.getByText("Work it out in columns").click();
    await page.getByLabel("Carry, box 2 from the right").fill("1");
    await page.getByLabel("Answer, box 1 from the right").focus();
    await page.keyboard.type("39");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("831");
    assert.equal(await page.inputValue("#answer-1"), "1383");
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, "Submit answers").click();
    await page.locator("main").getByText("Accuracy: 100%").waitFor();
  });

  it("reads a young child's questions as they come up, once asked to, and an explanation", async () => {
    const page = await start("/quiz?skill=within10&count=3", "Start");
    await page.focus("#answer-2");
    assert.deepEqual(await page.evaluate("said"), []);
    await control(page, "Read aloud").click();
    await page.focus("#answer-3");
    assert.match((await page.evaluate("said")).join(), /^(\d+ (plus|minus) \d+ equals,?){2}$/);
    await control(page, "Submit answers").click();
    await page.locator(".explanation .aloud").first().click();
    assert.match(await page.evaluate("said.at(-1)"), /equals \d+$/);
  });

  it("reads an older child's only when asked, unless the page switches it on", async () => {
    const page = await start("/quiz/sprint?skill=tables-12", "60 seconds");
    async function answer() {
      const turn = await page.inputValue("[name=turn]");
      await page.fill("#answer", "1");
      await page.keyboard.press("Enter");
      await page.locator(`[name=turn]:not([value="${turn}"])`).waitFor({ state: "attached" });
    }
    await control(page, "Read aloud").click();
    await answer();
    assert.equal(await page.evaluate("said.length"), 1);
    await page.evaluate("document.body.dataset.readsAloud = ''");
    await answer();
    await page.waitForFunction("said.length === 2");
  });

  it("has no button if the only voice for its language would send the text away", async () => {
    const page = await start("/quiz?count=1", "Start", false);
    assert.deepEqual([await page.locator(".aloud").count(), await page.locator(".aloud").isVisible()], [1, false]);
  });
});
