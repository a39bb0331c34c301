import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { driveArcade, openArcade, SMALL_WINDOW, useArcade } from "../support/arcade.ts";
import { accessibilityFaults, control, SCHOOL_HOST } from "../support/browser.ts";

describe("the shell around a real-time game", () => {
  const site = useArcade();
  const score = async (page) => Number(await page.getByLabel("Score", { exact: true }).textContent());
  const alert = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

  async function drop({ page, frames }, pieces = 1) {
    for (let piece = 0; piece < pieces; piece++) {
      await page.keyboard.press("Space");
      await frames(1);
    }
  }
  async function topOut(arcade) {
    await arcade.page.evaluate(async () => {
      while (!document.querySelector("[data-phase=over]")) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
        await runFrames(1, 1000 / 60);
      }
    });
  }

  it("keeps a game while the site is out of reach, offers it after a reload, and sends it when it can", async () => {
    const arcade = await openArcade(site, "/tetris"), { page } = arcade;
    await arcade.play();
    await page.route("**/runs/*", (route) => route.abort());
    await drop(arcade, 2);
    await page.keyboard.press("Escape");
    await alert(page, "kept in this browser");
    const before = await score(page);
    await page.reload();
    await arcade.play("Continue");
    assert.equal(await score(page), before);
    await topOut(arcade);
    await alert(page, "kept in this browser");
    await page.unroute("**/runs/*");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("New personal best!").waitFor();
    const final = await score(page);
    await page.goto(`${site.serve()}/scores`);
    await page.getByText(`Your best: ${final}`).waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
  });

  for (const path of ["/tetris", "/shooter/invaders", "/shooter/bonfire"]) {
    it(`says legibly in both themes that ${path} is not saved`, async () => {
      const arcade = await openArcade(site, path), { page } = arcade;
      await arcade.play();
      await page.route("**/runs/*", (route) => route.abort());
      await drop(arcade, 2);
      await page.keyboard.press("Escape");
      await alert(page, "kept in this browser");
      assert.deepEqual(await accessibilityFaults(page), []);
    });
  }

  it("plays unranked while the site is out of reach, on plain HTTP, and replays the game from memory", async () => {
    const page = await site.sharedTab();
    await page.route(/\/runs/, (route) => route.abort());
    const arcade = await driveArcade(site, page, `${site.serve().replace("127.0.0.1", SCHOOL_HOST)}/tetris`);
    await arcade.play();
    await page.getByText("Not ranked").waitFor();
    await topOut(arcade);
    const final = await score(page);
    await control(page, "Watch replay").click();
    assert.equal(await score(page), 0);
    await arcade.frames(20, 100);
    assert.equal(await score(page), final);
    assert.deepEqual(await accessibilityFaults(page), []);
  });

  it("lets an older tab choose between its game and a newer save", async () => {
    const older = await openArcade(site, "/tetris");
    await older.play();
    const newer = await driveArcade(site, await older.page.context().newPage(), "/tetris");
    await newer.play();
    await drop(newer, 3);
    const { score: newerScore } = await newer.pauseAndRead();
    await drop(older);
    await older.page.keyboard.press("Escape");
    await alert(older.page, "a newer game was saved");
    assert.equal((await newer.saved()).score, newerScore);
    await control(older.page, "Save this game instead").click();
    assert.equal((await older.saved()).statistics.pieces, 1);
    assert.equal(await older.page.locator(":focus").textContent(), "Resume");

    await newer.play("Resume");
    await drop(newer);
    await newer.page.keyboard.press("Escape");
    await Promise.all([newer.page.waitForEvent("load"), control(newer.page, "Load the newer save").click()]);
    assert.equal(await score(newer.page), await score(older.page));
  });

  it("forgets a deleted player's settings and unsent games, and keeps another's", async () => {
    const arcade = await openArcade(site, "/tetris"), { page } = arcade;
    await arcade.play();
    await control(page, "Mute").click();
    await page.route("**/runs/*", (route) => route.abort());
    await drop(arcade);
    await page.keyboard.press("Escape");
    await alert(page, "kept in this browser");
    await page.goto(`${site.serve()}/me/delete`);
    await page.evaluate(() => localStorage.setItem("recess:run:other:1", '{"player":"another"}'));
    assert.equal(await page.evaluate("localStorage.length"), 3);
    await Promise.all([page.waitForURL(/me$/), page.locator("button.danger").click()]);
    assert.deepEqual(await page.evaluate("Object.keys(localStorage)"), ["recess:run:other:1"]);
  });

  it("restarts with a seed fetched ahead, and ranks that game though the site then hangs", async () => {
    const arcade = await openArcade(site, "/tetris"), { page } = arcade;
    let tickets = 0;
    await page.route("**/runs", (route) => ++tickets <= 2 && route.continue());
    await arcade.play();
    await drop(arcade);
    await page.keyboard.press("KeyR");
    await page.locator("[data-phase=countdown]").waitFor();
    assert.deepEqual([await score(page), await page.getByText("Not ranked").count()], [0, 0]);
  });

  it("does not let the key that ended a game press Play again", async () => {
    const arcade = await openArcade(site, "/tetris"), { page } = arcade;
    await arcade.play();
    await page.evaluate(() => {
      // Stops the moment for which the menu waits.
      globalThis.setTimeout = (callback) => void (globalThis.timers ??= []).push(callback);
    });
    await topOut(arcade);
    await drop(arcade, 2);
    assert.equal(await arcade.phase(), "over");
    await page.evaluate(() => timers.forEach((callback) => callback()));
    await page.keyboard.press("Space");
    await page.locator("[data-phase=countdown]").waitFor();
  });

  it("remembers a rebound key and the mode, and does not rank a paused Sprint", async () => {
    const arcade = await openArcade(site, "/tetris"), { page } = arcade;
    await page.getByRole("radio", { name: /Sprint/ }).check();
    await control(page, "Controls").click();
    await page.getByRole("button", { name: /^Space: change/ }).click();
    await page.keyboard.press("KeyK");
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.reload();
    await arcade.play();
    await drop(arcade);
    await page.keyboard.press("KeyK");
    const { mode, statistics } = await arcade.pauseAndRead();
    assert.deepEqual([mode, statistics.pieces, await page.locator("canvas").isVisible()], ["sprint", 1, false]);
    await page.getByText("Not ranked").waitFor();
  });

  it("slows a game by the assist, and keeps it unranked after a save", async () => {
    const arcade = await openArcade(site, "/shooter/invaders"), { page } = arcade;
    await control(page, "Settings").click();
    await page.getByRole("slider", { name: "Game speed" }).fill("50");
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.keyboard.press("Escape");
    await arcade.play();
    await arcade.frames(40, 100);
    const { tick } = await arcade.pauseAndRead();
    assert(tick >= 119 && tick <= 126, `${tick} ticks in four seconds`);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await arcade.play("Continue");
    await page.getByText("Not ranked").waitFor();
  });

  it("makes no sound before a gesture, then plays music and effects, and remembers mute", async () => {
    const page = await site.open(undefined, { viewport: SMALL_WINDOW });
    await page.addInitScript(() => {
      globalThis.heard = { contexts: 0, notes: 0, effects: 0 };
      globalThis.AudioContext = new Proxy(AudioContext, { construct: (Real) => (heard.contexts++, new Real()) });
      OscillatorNode.prototype.start = () => heard.notes++;
      OscillatorNode.prototype.stop = AudioBufferSourceNode.prototype.stop = () => {};
      AudioBufferSourceNode.prototype.start = function () {
        if (!this.loop) heard.effects++;
      };
    });
    const arcade = await driveArcade(site, page, "/tetris");
    const listen = async () => {
      await arcade.play(await control(page, "Continue").isVisible() ? "Continue" : "Start");
      await drop(arcade);
      return page.evaluate("heard");
    };
    await arcade.frames(3);
    assert.equal(await page.evaluate("heard.contexts"), 0);
    const { notes, effects } = await listen();
    assert(notes > 0 && effects > 0);
    await control(page, "Mute").click();
    await page.reload();
    assert.deepEqual(await listen(), { contexts: 1, notes: 0, effects: 0 });
  });

  it("gives the canvas one pixel for each of the screen's, at any size", async () => {
    const { page, frames } = await openArcade(site, "/shooter/bonfire", { deviceScaleFactor: 2.5 });
    await page.setViewportSize({ width: 501, height: 403 });
    await page.waitForFunction(() => (runFrames(1, 16), document.querySelector("canvas").clientWidth <= 501), null, {
      polling: 20,
    });
    await frames(1);
    const [pixels, shown] = await page.locator("canvas").evaluate((
      canvas,
    ) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert(Math.abs(pixels - shown * 2.5) < 0.1, `${pixels} pixels in ${shown} px`);
  });

  it("works its menus by gamepad", async () => {
    const { page, frames } = await openArcade(site, "/shooter/invaders");
    const [A, B, UP, DOWN, LEFT] = [0, 1, 12, 13, 14];
    async function press(...buttons) {
      for (const down of buttons.flatMap((button) => [button, -1])) {
        await page.evaluate((down) => {
          const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
          navigator.getGamepads = () => [{ mapping: "standard", buttons, axes: [] }];
        }, down);
        await frames(1);
      }
    }
    await press(UP, UP, UP, UP, A, DOWN, LEFT);
    assert.equal(await page.getByRole("slider", { name: "Volume" }).inputValue(), "75");
    await press(B, A);
    await page.locator("[data-phase=countdown]").waitFor();
  });
});
