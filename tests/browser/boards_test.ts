import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const square = (page, row, column, content) =>
  page.getByRole("button", { name: `Row ${row}, column ${column}, ${content}` });

describe("the bigger boards in a browser", () => {
  const site = useBrowser();

  it("let a finger aim at a small square before it plays", async () => {
    const page = await site.open("/tictactoe/five", PHONE);
    await square(page, 8, 7, "empty").tap();
    await square(page, 8, 8, "empty").tap();
    assert.equal(new URL(page.url()).search, "");
    await control(page, "Play here").tap();
    await square(page, 8, 8, "X").waitFor();
    await square(page, 1, 1, "empty").tap();
    await square(page, 1, 1, "empty").tap();
    await page.waitForURL(/moves=h8a1$/);
    assert.equal(await page.evaluate("document.documentElement.scrollHeight - innerHeight"), 0);
    assert.deepEqual([await accessibilityFaults(page), page.errors], [[], []]);
  });

  it("are one stop for Tab, are crossed by arrow keys, and announce the computer's reply", async () => {
    const page = await site.open("/tictactoe/five?computer=easy");
    assert.equal(await page.locator('.board > button:not([tabindex="-1"])').count(), 1);
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await square(page, 7, 7, "X").waitFor();
    await page.locator("#announcer", { hasText: /X to move O played row \d+, column \d+/ }).waitFor();
    assert.match(await page.evaluate("document.activeElement.id"), /^square-/);
  });

  it("are joined on a phone held sideways, with nothing to scroll", async () => {
    const sideways = { ...PHONE, viewport: { width: 740, height: 360 } };
    const host = await site.open("/tictactoe/ultimate", sideways);
    await control(host, "Play a friend").click();
    const guest = await site.open(await host.getByLabel("Invitation link", { exact: true }).inputValue(), sideways);
    for (const page of [host, guest]) {
      assert.equal(await page.evaluate("document.documentElement.scrollHeight - innerHeight"), 0);
    }
  });

  it("say how to win, and fit a small phone in Hungarian", async () => {
    const host = await site.open("/tictactoe/ultimate", PHONE);
    await host.getByText("Win three small boards in a row.").waitFor();
    await control(host, "Play a friend").click();
    const link = await host.getByLabel("Invitation link", { exact: true }).inputValue();
    const guest = await site.open(link, { ...PHONE, locale: "hu" });
    await guest.locator(".invitation button").click();
    await guest.locator(".board").waitFor();
    assert.equal(await guest.evaluate("document.documentElement.scrollWidth"), 360);
  });

  it("are chosen, with an opponent or a slot, on a phone held sideways with nothing to scroll", async () => {
    const page = await site.open(undefined, { ...PHONE, viewport: { width: 640, height: 360 }, locale: "hu" });
    for (const path of ["boards", "opponent", "ultimate/opponent", "save", "load"]) {
      await page.goto(`/tictactoe/${path}`);
      assert.equal(await page.evaluate("document.documentElement.scrollHeight"), 360, path);
    }
  });

  it("are reached and played without JavaScript", async () => {
    const page = await site.open("/tictactoe", { ...PHONE, javaScriptEnabled: false });
    await control(page, "More boards").click();
    await page.getByRole("link", { name: "Ultimate" }).click();
    await control(page, "Play the computer").click();
    await control(page, "Start").click();
    await square(page, 5, 5, "empty").click();
    await page.getByRole("button", { name: /^Row [4-6], column [4-6], O/ }).waitFor();
  });
});
