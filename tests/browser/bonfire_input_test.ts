import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cameraCorner, pictureSize } from "../../islands/shooter/bonfire/camera.ts";
import golden from "../golden/bonfire-v1.json" with { type: "json" };
import { useArcade } from "../support/arcade.ts";
import { addEnemy, DOWN_RIGHT, FROZEN, LEFT, quietArena, RIGHT } from "../support/bonfire_arena.ts";
import { continueFrom, gauge, paintFrame, PATH, PHONE } from "../support/bonfire_page.ts";
import { assertNear } from "../support/bonfire_ticks.ts";
import { control } from "../support/browser.ts";
import { describeInputFaults } from "../support/input_faults.ts";

const PHONE_ON_ITS_SIDE = { width: 640, height: 360 }, LAPTOP = { width: 1100, height: 620 };
const UP = 192;
const LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7;

/** How blue the canvas is at a place on the page, from 0 to 255. */
function blueAt(page, x, y) {
  return page.locator("canvas").evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect(), ratio = canvas.width / box.width;
    return canvas.getContext("2d").getImageData((x - box.left) * ratio, (y - box.top) * ratio, 1, 1).data[2];
  }, [x, y]);
}

describeInputFaults({
  path: PATH,
  position: ({ player }) => player.x,
  usedSpace: ({ tried }) => tried.dodge,
  letter: { code: "KeyW", worked: ({ player }, before) => player.y < before.player.y },
  golden,
});

describe("Bonfire's aim and sticks", () => {
  const site = useArcade();

  for (const [viewport, deviceScaleFactor] of [[LAPTOP, 1], [PHONE, 3], [PHONE_ON_ITS_SIDE, 1.5]]) {
    const screen = `${viewport.width} × ${viewport.height} and density ${deviceScaleFactor}`;
    it(`fires at what the mouse is over, at ${screen}`, async () => {
      const state = quietArena(), { player } = state;
      const target = addEnemy(state, "triangle", 150, { ...FROZEN, y: player.y + 150, mode: "stagger" });
      const { page, frames, pauseAndRead } = await continueFrom(site, state, { viewport, deviceScaleFactor });
      const box = await page.locator("canvas").boundingBox();
      const size = pictureSize(box), corner = cameraCorner(player, size), scale = box.width / size.width;
      const x = box.x + (target.x - corner.x) * scale, y = box.y + (target.y - corner.y) * scale;
      await paintFrame({ page, frames });
      assert(await blueAt(page, x + 9 * scale, y) > await blueAt(page, x + 60 * scale, y) + 20, "it is drawn there");
      await page.mouse.click(x, y);
      await frames(5, 100);
      const { controls, enemies } = await pauseAndRead();
      assertNear(controls.aim, DOWN_RIGHT, 1);
      assert.equal(enemies[0].health, 15);
    });
  }

  it("kills a triangle and collects its coins with the keyboard alone", async () => {
    const state = quietArena();
    addEnemy(state, "triangle", -120, { ...FROZEN, health: 30 });
    const { page, frames } = await continueFrom(site, state);
    await page.keyboard.press("KeyJ");
    await frames(20, 100);
    assertNear(Number(await gauge(page, "Experience")), 24, 4);
  });

  it("moves, aims, fires and dodges with a gamepad, whose buttons the prompts then name", async () => {
    const { page, frames, pauseAndRead } = await continueFrom(site, quietArena());
    for (
      const [button, prompt] of [[RIGHT_TRIGGER, /^Stop firing/], [null, /Press LT to roll/], [LEFT_TRIGGER, /^$/]]
    ) {
      await page.evaluate((down) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        navigator.getGamepads = () => [{ mapping: "standard", axes: [1, 0, 0, -1], buttons }];
      }, button);
      await frames(3);
      assert.match(await page.locator(".bonfire-prompt").textContent(), prompt);
    }
    const { controls, tried } = await pauseAndRead();
    assert.deepEqual([controls.move, controls.aim, tried.fire, tried.dodge], [RIGHT, UP, true, true]);
  });

  for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
    it(`plays by two thumbs and buttons at ${viewport.width} × ${viewport.height}, without scrolling`, async () => {
      const phone = { viewport, hasTouch: true, isMobile: true };
      const { page, frames, pauseAndRead } = await continueFrom(site, quietArena(), phone);
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      const left = { id: 1, x: 100, y: viewport.height - 60 }, right = { ...left, id: 2, x: viewport.width - 100 };
      await page.touchscreen.tap(left.x, left.y);
      await control(page, "Dodge").tap();
      await touch("touchStart", left, right);
      await touch("touchMove", { ...left, x: left.x - 50 }, { ...right, y: right.y - 50 });
      await page.locator(".thumb-stick[style*='-36px']").nth(1).waitFor();
      await frames(4, 100);
      const overflow = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
      const [tally, badge] = await Promise.all(
        [".bonfire-tally", ".badge"].map((part) => page.locator(part).boundingBox()),
      );
      assert(
        badge.x >= tally.x + tally.width || badge.y + badge.height <= tally.y,
        "the badge is clear of the display",
      );
      const { controls, tried } = await pauseAndRead();
      assert.deepEqual([controls.move, controls.aim, tried.fire, tried.dodge], [LEFT, UP, true, true]);
      assert.deepEqual([overflow, page.errors], [[0, 0], []]);
    });
  }
});
