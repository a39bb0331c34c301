import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CAMPFIRE } from "../../engines/shooter/bonfire/tuning.ts";
import { openArcade, useArcade } from "../support/arcade.ts";
import { quietArena } from "../support/bonfire_arena.ts";
import { continueFrom } from "../support/bonfire_page.ts";
import { control } from "../support/browser.ts";
import { fingersOn, touchScreen } from "../support/fingers.ts";

/** Where a button lands depends on the screen and the language, so the tests stage the worst case. */
function moveUnderFinger(button, box) {
  return button.evaluate((element, { x, y, width, height }) => {
    element.style.cssText = `position:fixed;z-index:1;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  }, box);
}

describe("the games under real fingers", () => {
  const site = useArcade();

  async function besideCampfire(width, height) {
    const state = Object.assign(quietArena(), { experience: 38 });
    Object.assign(state.player, { x: CAMPFIRE.x + 50, y: CAMPFIRE.y });
    const arcade = await continueFrom(site, state, touchScreen(width, height)), fingers = await fingersOn(arcade.page);
    await fingers.hold({ x: 100, y: 150 }); // the set-up used a mouse
    return { ...arcade, fingers };
  }

  for (const [width, height] of [[360, 640], [667, 375]]) {
    it(`leaves the level panel open and untouched by the Rest that opened it, at ${width} × ${height}`, async () => {
      const { page, frames, fingers, saved } = await besideCampfire(width, height);
      const labels = await page.locator(".arcade-touch-button, .thumb-stick span")
        .evaluateAll((all) => all.map((label) => parseFloat(getComputedStyle(label).fontSize)));
      assert(Math.min(...labels) >= 13);
      const rest = await control(page, "Rest").boundingBox();
      await fingers.hold(control(page, "Rest"), async () => {
        await frames(3);
        await moveUnderFinger(control(page, width < height ? "Get up" : "Raise DEX"), rest);
      });
      await saved();
      assert.doesNotMatch(await page.getByRole("dialog", { name: "Campfire" }).textContent(), /→/);

      await page.locator(".arcade-menu [style]").evaluate((button) => button.style.cssText = "");
      await page.waitForTimeout(400); // or the next tap might be the second of a double one
      for (const name of ["Raise HP", "Cancel", "Raise STR", "Confirm"]) await fingers.hold(control(page, name));
      await page.getByText("Level 2").waitFor();
      const { mode, levels } = await saved();
      assert.deepEqual([mode, levels], ["resting", { hp: 10, str: 11, dex: 10 }]);
    });
  }

  it("does not let the second tap on Start answer the question that the first one asked", async () => {
    const { page, fingers } = await besideCampfire(667, 375);
    await page.keyboard.press("Escape");
    await control(page, "Save and quit").click();
    await page.getByRole("radio", { name: "Duel" }).check();
    const start = await control(page, "Start").boundingBox();
    await fingers.doubleTap(control(page, "Start"), () => moveUnderFinger(control(page, "Start afresh"), start));
    await page.waitForTimeout(400);
    assert(await page.getByText("A new character replaces this one").isVisible());
    await fingers.hold(control(page, "Start afresh"));
    await page.locator("[data-phase=playing]").waitFor();
  });

  it("pauses and resumes at a tap while a thumb stays on the stick", async () => {
    const { page, fingers } = await besideCampfire(390, 664);
    const thumb = await fingers.down({ x: 60, y: 600 });
    await thumb.moveBy(20, 0);
    await fingers.hold(control(page, "Mute"));
    assert.equal(await control(page, "Mute").getAttribute("aria-pressed"), "true");
    await fingers.hold(control(page, "Pause"));
    await fingers.hold(control(page, "Resume"));
    await page.locator("[data-phase=playing]").waitFor();
  });

  it("does not let a Space that is held through the end press Play again", async () => {
    const { page, frames, phase, play } = await openArcade(site, "/shooter/invaders");
    await play();
    await page.keyboard.down("Space");
    while (await phase() !== "over") await frames(100, 100);
    await page.locator(".arcade-menu button:focus").waitFor();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    await control(page, "Watch replay").waitFor();
    await page.waitForTimeout(100);
    assert.equal(await phase(), "over");
    await page.keyboard.press("Space");
    await page.locator("[data-phase=countdown]").waitFor();
  });

  it("fits today's challenges and a match's terms on a phone held sideways", async () => {
    const page = await site.open(undefined, { ...touchScreen(568, 320), locale: "hu" });
    for (const path of ["/today", "/tetris/match"]) {
      await page.goto(path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 320, path);
    }
  });

  for (const path of ["/tetris", "/shooter/invaders", "/shooter/bonfire"]) {
    it(`shows every item of ${path}'s menus on a low screen, or a sign that there are more`, async () => {
      const { page, play, frames } = await openArcade(site, path, touchScreen(750, 342));
      async function expectInView(needed) {
        for (const [width, height] of [[750, 342], [568, 280]]) {
          await page.setViewportSize({ width, height });
          const unseen = await page.locator(".arcade-menu").evaluate((menu) =>
            [...menu.querySelectorAll("a, button")]
              .filter((item) =>
                item.getBoundingClientRect().bottom > Math.min(menu.getBoundingClientRect().bottom, innerHeight)
              )
              .map((item) => item.textContent)
          );
          assert.deepEqual(unseen.filter((name) => needed.includes(name)), [], `at ${width} × ${height}`);
          if (unseen.length > 0) await page.locator(".arcade-menu[data-more]").waitFor();
        }
      }
      await expectInView(["Start", "Settings"]);
      await play();
      await frames(2);
      await page.keyboard.press("Escape");
      await expectInView(["Resume", "Save and quit", "Settings"]);
      await control(page, "Save and quit").click();
      await expectInView(["Start", "Continue"]);
      await control(page, "Controls").click();
      await page.locator(".arcade-menu[data-more]").waitFor();
    });
  }
});
