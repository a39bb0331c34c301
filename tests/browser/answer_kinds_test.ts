import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const isPrime = (number) => [2, 3, 5, 7, 11, 13, 17, 19].includes(number);

describe("the kinds of answer in a browser", () => {
  const site = useBrowser();

  async function start(address, options = PHONE) {
    const page = await site.open(address, options);
    await control(page, address.includes("sprint") ? "60 seconds" : "Start").click();
    await page.locator(".question").first().waitFor();
    return page;
  }

  async function optionsIn(scope) {
    const labels = await scope.locator(".picks label").all();
    return Promise.all(labels.map(async (label) => ({ label, value: Number(await label.innerText()) })));
  }

  /** They are listed in the order that the question asks for. */
  async function inOrder(scope) {
    const sign = (await scope.innerText()).includes("smallest") ? 1 : -1;
    return (await optionsIn(scope)).sort((one, other) => sign * (one.value - other.value));
  }

  it("keeps taps and ticks through a reload, and marks them", async () => {
    const page = await start("/quiz?skill=order-numbers:2&skill=primes:1&count=2");
    const ranked = await inOrder(page.locator("li:has(.ranked)"));
    for (const { label } of [ranked[1], ranked[1], ...ranked]) await label.tap();
    for (const { label, value } of await optionsIn(page.locator("li:has(.ticked)"))) {
      if (isPrime(value)) await label.tap();
    }
    await page.reload();
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, "Submit answers").click();
    await page.getByText("Accuracy: 100%", { exact: true }).waitFor();
    assert.deepEqual(page.errors, []);
  });

  it("takes an order from numbered fields without JavaScript", async () => {
    const page = await start("/quiz?skill=order-numbers:1&count=1", { javaScriptEnabled: false });
    for (const [turn, { label }] of (await inOrder(page.locator(".question"))).entries()) {
      await label.locator("input").fill(`${turn + 1}`);
    }
    await control(page, "Submit answers").click();
    await page.getByText("Accuracy: 100%", { exact: true }).waitFor();
  });

  it("clears the ticks for a drill's next question", async () => {
    const page = await start("/quiz/sprint?skill=primes:1");
    for (const { label, value } of await optionsIn(page)) if (isPrime(value)) await label.tap();
    await control(page, "Check").tap();
    await page.locator("#drill [role=status]").getByText("Yes!").waitFor();
    assert.equal(await page.locator("#drill :checked").count(), 0);
  });

  it("takes a ratio by the keypad, and keeps the question while it is not in its simplest form", async () => {
    const page = await start("/quiz/sprint?skill=ratio:2");
    const given = (await page.locator(".question").innerText()).match(/\d+/g).map(Number);
    async function enter(numbers) {
      for (const [at, field] of (await page.locator("#drill input.answer").all()).entries()) {
        await field.clear();
        for (const digit of `${numbers[at]}`) await page.locator(`[data-key="${digit}"]`).tap();
      }
      await control(page, "Check").tap();
    }
    await enter(given);
    await page.locator("#drill").getByText("it can be made simpler").waitFor();
    const gcd = (one, other) => other ? gcd(other, one % other) : one;
    await enter(given.map((number) => number / gcd(...given)));
    await page.locator("#drill [role=status]").getByText("Yes!").waitFor();
  });
});
