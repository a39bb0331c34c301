import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { driveArcade, openArcade, plantSave, SMALL_WINDOW, useArcade } from "../support/arcade.ts";
import { tetrisRules } from "../../engines/tetris/rules.ts";
import { accessibilityFaults, control } from "../support/browser.ts";

const MARATHON = { mode: "marathon", level: 1, endless: false };

describe("a player's games of Tetris", () => {
  const site = useArcade();
  const score = async (page) => Number(await page.getByLabel("Score", { exact: true }).textContent());
  const beside = (page) => page.locator(`#saved-game`).textContent();

  async function drop({ page, frames }) {
    await page.keyboard.press("Space");
    await frames(1);
  }
  async function topOut(arcade) {
    while (await arcade.phase() !== "over") await drop(arcade);
  }
  async function saveAndQuit(arcade) {
    await arcade.pauseAndRead();
    await control(arcade.page, "Save and quit").click();
  }

  /** A page with a minute-old Marathon, saved where release 1 kept its one save. */
  async function withLongMarathon() {
    const page = await site.open(undefined, { viewport: SMALL_WINDOW });
    const state = { ...tetrisRules.start(MARATHON, 0), tick: 3600, score: 777 };
    await plantSave(site, page, "/tetris", { state, options: MARATHON });
    return await driveArcade(site, page, "/tetris");
  }

  it("keep a save for each mode, and say which one Continue takes up", async () => {
    const arcade = await withLongMarathon(), { page } = arcade;
    await page.getByRole("radio", { name: "Practice" }).check();
    await arcade.play();
    await drop(arcade);
    await saveAndQuit(arcade);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    assert.equal(await beside(page), "Marathon · Score 777 · 1:00 played");
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.getByRole("radio", { name: "Practice Game saved" }).check();
    assert.match(await beside(page), /^Practice/);

    await page.goto("/me");
    await page.getByRole("listitem").filter({ hasText: "Tetris · Marathon" }).getByRole("link").click();
    await arcade.play("Continue");
    await drop(arcade);
    assert((await arcade.pauseAndRead()).score > 777);
    assert.equal((await site.entries()).filter(({ key }) => key[0] === "run-save").length, 2);
  });

  it("are replaced by Start or R only after a question if they are long, while a Sprint restarts at once", async () => {
    const arcade = await withLongMarathon(), { page } = arcade;
    const question = page.getByText("A new game takes the place of this one: Marathon · Score 777");
    await control(page, "Start").click();
    await question.waitFor();
    await control(page, "Cancel").click();
    await arcade.play("Continue");
    await page.keyboard.press("KeyR");
    await question.waitFor();
    await page.keyboard.press("KeyR");
    await page.keyboard.press("Space"); // Cancel has the focus
    assert.deepEqual([await arcade.phase(), await score(page)], ["paused", 777]);

    await control(page, "Save and quit").click();
    await page.getByRole("radio", { name: "Sprint" }).check();
    await arcade.play();
    await arcade.frames(320, 100);
    await page.keyboard.press("KeyR");
    await page.locator("[data-phase=countdown]").waitFor();
  });

  it("are continued as they stand now, by a start screen that has been open for a while", async () => {
    const older = await withLongMarathon();
    const newer = await driveArcade(site, await older.page.context().newPage(), "/tetris");
    await newer.play("Continue");
    await drop(newer);
    const { score: reached } = await newer.pauseAndRead();
    await older.play("Continue");
    assert.equal(await score(older.page), reached);
    await drop(older);
    await saveAndQuit(older);

    await newer.page.reload();
    await newer.play("Continue");
    await topOut(newer);
    while ((await site.entries()).some(({ key }) => key[0] === "run-save")) await newer.page.waitForTimeout(20);
    await control(older.page, "Continue").click();
    await older.page.getByText("That game has ended in another tab").waitFor();
    assert.equal(await control(older.page, "Continue").count(), 0);
  });

  it("make way for Start afresh at once, and come back from My page", async () => {
    const arcade = await withLongMarathon(), { page } = arcade;
    await control(page, "Start").click();
    await Promise.all([page.waitForResponse(/saves\/clear/), arcade.play("Start afresh")]);
    await topOut(arcade);
    await control(page, "Leave").click();
    assert.equal(await control(page, "Continue").count(), 0);
    await page.goto("/me");
    await page.getByText("Replaced games").click();
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, "Bring back").click();
    assert.match(await beside(page), /Score 777/);
  });

  it("are both described when two meet, and the one that is not loaded is kept", async () => {
    const older = await withLongMarathon();
    await older.play("Continue");
    const newer = await driveArcade(site, await older.page.context().newPage(), "/tetris");
    await newer.play("Continue");
    await drop(newer);
    const { score: reached } = await newer.pauseAndRead();
    await older.frames(5);
    await older.page.keyboard.press("Escape");
    await older.page.getByText("This game: Marathon · Score 777").waitFor();
    await older.page.getByText(`The newer save: Marathon · Score ${reached}`).waitFor();
    await Promise.all([older.page.waitForEvent("load"), control(older.page, "Load the newer save").click()]);
    assert.match(await beside(older.page), new RegExp(`Score ${reached}`));
    assert.equal((await site.entries()).filter(({ key }) => key[0] === "run-replaced").length, 1);
  });

  it("open in the mode of the score table that Play stood beside", async () => {
    const page = await site.open(undefined, { viewport: SMALL_WINDOW });
    await page.goto("/scores");
    await page.locator("[aria-describedby=board-tetris-dig-18]").click();
    await page.getByRole("radio", { name: "Dig", checked: true }).waitFor();
    assert.equal(
      await page.getByLabel("Grey rows", { exact: true }).evaluate((field) => field.selectedOptions[0].text),
      "18",
    );
  });

  it("still offer the saved game after another has been paused and lost offline", async () => {
    const arcade = await withLongMarathon(), { page } = arcade;
    await page.context().setOffline(true);
    await control(page, "Start").click();
    await arcade.play("Start afresh");
    await drop(arcade);
    await page.keyboard.press("Escape");
    await page.getByText("The site was out of reach when the game began.").waitFor();
    await arcade.play("Resume");
    await topOut(arcade);
    await control(page, "Leave").click();
    assert.match(await beside(page), /Score 777/);
  });

  it("send a result that was reached offline from whichever page is open next", async () => {
    const arcade = await openArcade(site, "/tetris", {}), { page } = arcade;
    await arcade.play();
    await page.context().setOffline(true);
    await topOut(arcade);
    await page.getByText("kept in this browser").waitFor();
    const final = await score(page);
    await page.goto("about:blank");
    await page.context().setOffline(false);
    await page.goto("/quiz");
    await page.waitForFunction(() => localStorage.length === 0, null, { polling: 50 });
    await page.goto("/scores");
    await page.getByText(`Your best: ${final}`).waitFor();
  });

  it("offer no newer save where there is none, and are given up only when the player says so", async () => {
    const older = await withLongMarathon();
    const newer = await driveArcade(site, await older.page.context().newPage(), "/tetris");
    await older.play("Continue");
    await newer.play("Continue");
    await drop(older);
    await newer.page.keyboard.press("ArrowLeft");
    await drop(newer);
    await newer.pauseAndRead();
    await older.page.keyboard.press("Escape");
    await control(older.page, "Load the newer save").waitFor();
    await newer.play("Resume");
    await topOut(newer);
    while ((await site.entries()).some(({ key }) => key[0] === "run-save")) await newer.page.waitForTimeout(20);
    await control(older.page, "Load the newer save").click();
    assert.equal((await older.saved()).score, await score(older.page), "the newer game has ended, so this one stays");

    await older.page.route("**/runs/*", (route) => route.fulfill({ status: 422, json: { code: "after-the-end" } }));
    await older.play("Resume");
    await drop(older);
    await older.page.keyboard.press("Escape");
    await control(older.page, "Discard this game").waitFor();
    assert.equal(await control(older.page, "Load the newer save").count(), 0);
    assert.equal(await older.page.evaluate("localStorage.length"), 1);
    await Promise.all([older.page.waitForEvent("load"), control(older.page, "Discard this game").click()]);
    assert.equal(await older.page.evaluate("localStorage.length"), 0);
  });
});
