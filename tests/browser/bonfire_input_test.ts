import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cameraCorner, pictureSize } from "../../islands/shooter/bonfire/camera.ts";
import { addEnemy, assertNear, DOWN_RIGHT, FROZEN, LEFT, quietArena, RIGHT } from "../support/bonfire_arena.ts";
import { continueFrom, PATH, pauseAndRead, playBriefly, waitForGauge } from "../support/bonfire_page.ts";
import { control, useBrowser } from "../support/browser.ts";

const PHONE = { width: 360, height: 640 }, PHONE_ON_ITS_SIDE = { width: 640, height: 360 };
const UP = 192;

/** The colour that the canvas shows at a place on the page. */
function colourAt(page, x, y) {
  return page.locator("canvas").evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect(), ratio = canvas.width / box.width;
    return [...canvas.getContext("2d").getImageData((x - box.left) * ratio, (y - box.top) * ratio, 1, 1).data];
  }, [x, y]);
}

describe("Bonfire's controls in the browser", () => {
  const site = useBrowser();

  for (
    const [viewport, deviceScaleFactor] of [[{ width: 1100, height: 620 }, 1], [PHONE, 3], [PHONE_ON_ITS_SIDE, 1.5]]
  ) {
    it(`aims at what the mouse is over, at ${viewport.width} × ${viewport.height} and density ${deviceScaleFactor}`, async () => {
      const state = quietArena(), { player } = state;
      const target = addEnemy(state, "triangle", 150, { ...FROZEN, y: player.y + 150, mode: "stagger" });
      const page = await site.open(undefined, { viewport, deviceScaleFactor });
      await continueFrom(site, page, state);
      await playBriefly(page);
      const box = await page.locator("canvas").boundingBox();
      const size = pictureSize(box), corner = cameraCorner(player, size), scale = box.width / size.width;
      const x = box.x + (target.x - corner.x) * scale, y = box.y + (target.y - corner.y) * scale;
      const [, , blue] = await colourAt(page, x + 9 * scale, y);
      assert(blue > 90 && blue > (await colourAt(page, x + 60 * scale, y))[2] + 20, "the triangle is drawn there");
      await page.mouse.click(x, y);
      const { controls, tried } = await pauseAndRead(site, page);
      assertNear(controls.aim, DOWN_RIGHT, 1);
      assert(tried.fire);
    });
  }

  it("kills a triangle and collects its coins with the keyboard alone", async () => {
    const state = quietArena();
    addEnemy(state, "triangle", -120, { ...FROZEN, health: 30 });
    const page = await site.open(undefined, { viewport: PHONE });
    await continueFrom(site, page, state);
    await playBriefly(page);
    await page.keyboard.press("KeyJ");
    await waitForGauge(page, "Experience", /^2\d$/);
  });

  it("moves, aims, fires and dodges with a gamepad's two sticks", async () => {
    const page = await site.open(PATH, { viewport: PHONE });
    await control(page, "Start").click();
    await page.getByText("Move with W A S D").waitFor();
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7 }));
      globalThis.pad = { axes: [1, 0, 0, -1], buttons };
      navigator.getGamepads = () => [globalThis.pad];
    });
    await page.getByText("Press LT to roll").waitFor();
    await page.evaluate(() => void (pad.buttons[7].pressed = false));
    await waitForGauge(page, "Energy", "100");
    await page.evaluate(() => void (pad.buttons[6].pressed = true));
    const { controls, tried } = await pauseAndRead(site, page);
    assert.deepEqual([controls.move, controls.aim, tried.fire, tried.dodge], [RIGHT, UP, true, true]);
  });

  for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
    it(`plays by two thumbs and buttons at ${viewport.width} × ${viewport.height}, without scrolling`, async () => {
      const page = await site.open(PATH, { viewport, hasTouch: true, isMobile: true });
      await control(page, "Start").tap();
      await page.getByText("Drag on the left to move").waitFor();
      for (const name of ["Dodge", "Flask"]) {
        const { x, y, width, height } = await control(page, name).boundingBox();
        assert(width >= 44 && x + width <= viewport.width && y + height <= viewport.height, name);
      }
      await control(page, "Dodge").tap();

      const screen = await page.context().newCDPSession(page);
      const left = { id: 1, x: 100, y: viewport.height - 60 }, right = { ...left, id: 2, x: viewport.width - 100 };
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", left, right);
      await touch("touchMove", { ...left, x: left.x - 50 }, { ...right, y: right.y - 50 });
      await page.locator(".bonfire-prompt:empty").waitFor({ state: "attached" });
      const { controls, tried } = await pauseAndRead(site, page);
      assert.deepEqual([controls.move, controls.aim, tried.fire, tried.dodge], [LEFT, UP, true, true]);
      const overflow = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
      assert.deepEqual([overflow, page.errors], [[0, 0], []]);
    });
  }
});
