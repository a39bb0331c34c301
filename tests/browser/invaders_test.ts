import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fieldOrigin, sizeFor } from "../../islands/shooter/invaders/drawing/layout.ts";
import { openArcade } from "../support/arcade.ts";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PATH = "/shooter/invaders";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const chooseClassic = (page) => page.getByRole("radio", { name: /^Classic/ }).click();
const gauge = (page, name) => page.getByLabel(name, { exact: true }).textContent();

describe("Invaders in a browser", () => {
  const site = useBrowser();

  /** Holds Fire without moving until the game is over, and gives the score. */
  async function lose({ page, frames, phase }) {
    await page.keyboard.down("Space");
    while (await phase() !== "over") await frames(100, 100);
    await page.keyboard.up("Space");
    await control(page, "Watch replay").waitFor();
    return await gauge(page, "Score");
  }

  it("is saved, continued from the shooter's page, lost, ranked by its score and replayed", async () => {
    const arcade = await openArcade(site, PATH), { page, frames, play } = arcade;
    await chooseClassic(page);
    await play();
    await page.keyboard.press("Space");
    await frames(10, 100);
    assert.equal((await arcade.pauseAndRead()).score, 10);
    await control(page, "Save and quit").click();

    await page.goto("/shooter");
    await control(page, "Continue").click();
    await page.waitForURL(`**${PATH}`);
    await play("Continue");
    assert.deepEqual([await gauge(page, "Score"), await gauge(page, "Lives")], ["10", "3"]);
    const score = await lose(arcade);
    await page.getByText(`${score} points`).waitFor();

    await control(page, "Watch replay").click();
    await page.waitForURL("**/replays/*");
    const replayPath = new URL(page.url()).pathname;
    await page.getByRole("slider", { name: "Position" }).press("End");
    await frames(12, 100);
    assert.equal(await gauge(page, "Score"), score);

    await page.goto("/scores");
    const row = page.getByRole("row").filter({ has: page.locator(`a[href="${replayPath}"]`) });
    assert((await row.textContent()).includes(score));
    assert.deepEqual(page.errors, []);
  });

  it("runs at half speed with the assist, and is then not ranked", async () => {
    const arcade = await openArcade(site, PATH), { page, frames, play } = arcade;
    await control(page, "Settings").click();
    await page.getByRole("slider", { name: /speed/i }).fill("50");
    await control(page, "Back").click();
    await play();
    await frames(20, 100);
    const { tick } = await arcade.pauseAndRead();
    assert(tick >= 60 && tick <= 66, `${tick} ticks in two seconds`);
    await play("Resume");
    await lose(arcade);
    await page.goto("/scores");
    assert.equal(await page.locator("tr a[href*=replays]").count(), 0);
  });

  for (const [width, height, deviceScaleFactor] of [[1280, 720, 1], [500, 900, 2.5]]) {
    it(`rolls the cannon to the mouse, and fires on a click, at ${width} × ${height} × ${deviceScaleFactor}`, async () => {
      const { page, frames, play, pauseAndRead } = await openArcade(site, PATH, {
        viewport: { width, height },
        deviceScaleFactor,
      });
      await chooseClassic(page);
      await play();
      await frames(2);
      const box = await page.locator("canvas").boundingBox(), size = sizeFor(box);
      await page.mouse.move(box.x + (fieldOrigin(size).x + 66) * box.width / size.width, box.y + box.height / 2);
      await frames(10, 100);
      await page.mouse.down();
      await frames(2);
      const { cannonX, shot } = await pauseAndRead();
      assert.deepEqual([cannonX, shot.x], [66, 66]);
    });
  }

  it("follows a gamepad's stick, and fires on its trigger", async () => {
    const { page, frames, play, pauseAndRead } = await openArcade(site, PATH);
    await chooseClassic(page);
    await play();
    await page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 7 }));
      navigator.getGamepads = () => [{ mapping: "standard", buttons, axes: [-0.8, 0.2, 0, 0] }];
    });
    await frames(6);
    const { cannonX, shot } = await pauseAndRead();
    assert(cannonX < 120 && shot);
  });

  it("puts a stick under one thumb while the other fires, and lets go of both after a pause", async () => {
    const { page, frames, play, pauseAndRead } = await openArcade(site, PATH, PHONE);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    /** Lands a thumb and slides it sideways, beside the other touches. */
    async function slide(distance, ...others) {
      await touch("touchStart", { id: 1, x: 150, y: 400 }, ...others);
      await page.locator(".thumb-stick[data-held]").waitFor();
      assert.deepEqual(await middleOf(page.locator(".thumb-stick")), { x: 150, y: 400 });
      await touch("touchMove", { id: 1, x: 150 + distance, y: 400 }, ...others);
      await page.locator(`.thumb-stick[style*="${distance}px,0px"]`).waitFor();
      await frames(6);
    }
    const resume = async (button) => {
      await play(button);
      await page.touchscreen.tap(180, 200); // the test's own click came from a mouse
    };

    await resume("Start");
    await slide(-27, { id: 2, ...await middleOf(control(page, "Fire")) });
    const first = await pauseAndRead();
    assert(first.cannonX < 120 && first.cannonReloadTicks > 0);
    await touch("touchEnd");

    await resume("Resume");
    await slide(27);
    await touch("touchEnd");
    await page.locator(".thumb-stick:not([data-held])").waitFor();
    await frames(2);
    const { cannonX, controls } = await pauseAndRead();
    assert(cannonX > first.cannonX);
    assert.deepEqual([controls.left, controls.right, controls.fire], [false, false, false]);
  });

  it("paints all three species, and has an accessible pause menu", async () => {
    const page = await site.open(PATH, { viewport: { width: 480, height: 640 } });
    await control(page, "Start").click();
    await page.waitForFunction(
      () => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 2);
        const near = (colour, at) => colour.every((value, channel) => Math.abs(data[at + channel] - value) < 12);
        return [[111, 220, 90], [255, 111, 181], [255, 182, 61]]
          .every((colour) => data.some((_, at) => at % 4 === 0 && near(colour, at)));
      },
      undefined,
      { polling: 300 },
    );
    await page.keyboard.press("Escape");
    assert.deepEqual([await accessibilityFaults(page), page.errors], [[], []]);
  });
});
