import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { secondTab, switchPlayer } from "../support/situations.ts";
import { makeTerm } from "../support/term.ts";

describe("a page whose visitor changes", () => {
  const site = useBrowser();

  it("names the player whom a swap made, and covers itself until they carry on", async () => {
    const page = await site.open("/tictactoe?moves=5");
    await control(page, "Save").click();
    await control(page, "Save game").click();
    const name = await page.locator(".chip-name").innerText();
    await switchPlayer(page);
    await control(page, `Carry on as ${name}`).waitFor();
    assert(!await control(page, "Load").isVisible());
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, `Carry on as ${name}`).click();
    await control(page, "Load").click();
    await page.getByRole("radio", { name: "Slot 1" }).check();
    await control(page, "Load game").click();
    await page.waitForURL(/tictactoe\?(loaded=\w+&)?moves=5$/);
    assert.deepEqual(page.errors, []);
  });

  it("hides the mark book once the device is locked, and shows it again after the PIN", async () => {
    const term = await makeTerm(site.visitor());
    const book = await site.open(`${term.path}/key#${term.secret}`);
    await control(book, "Pupils").click();
    await book.getByText("Ada Bell").waitFor();
    const other = await secondTab(book, `${term.path}/settings`);
    await control(other, "Lock this device now").click();
    await book.getByText("Ada Bell").waitFor({ state: "hidden" });
    await other.goto(term.path);
    await other.getByLabel("Teacher’s PIN").fill(term.teacherPin);
    await other.keyboard.press("Enter");
    await book.getByText("Ada Bell").waitFor();
  });
});
