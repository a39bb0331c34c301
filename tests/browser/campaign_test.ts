import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { invadersChallenge } from "../../engines/shooter/invaders/challenge.ts";
import { CAMPAIGN } from "../../engines/shooter/invaders/content/campaign.ts";
import { invadersRules } from "../../engines/shooter/invaders/rules.ts";
import { beginWave } from "../../engines/shooter/invaders/waves.ts";
import { DAY_MS } from "../../routes/_store/table.ts";
import { driveArcade, openArcade, plantSave, SMALL_WINDOW } from "../support/arcade.ts";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { fingersOn, touchScreen } from "../support/fingers.ts";

const PATH = "/shooter/invaders", PAIR_PATH = `${PATH}/two-players`;
const options = { mode: "campaign", sky: 0 };

describe("Campaign in a browser", () => {
  const site = useBrowser();

  /** A page whose saved game has just shot the last foe of a wave. */
  async function atEndOf(wave) {
    const state = Object.assign(invadersRules.start(options, 1), { wave, tick: 1, phase: "fighting" });
    beginWave(state, CAMPAIGN, undefined);
    state.formation.invaders = [];
    Object.assign(state.campaign, { ship: null, squad: 1 });
    const page = await site.open(undefined, { viewport: SMALL_WINDOW });
    await plantSave(site, page, PATH, { state, options });
    return page;
  }

  it("opens a reached sky and the book on another device, and to two players", async () => {
    const arcade = await driveArcade(site, await atEndOf(6), PATH);
    await arcade.play("Continue");
    await arcade.frames(40, 100);
    assert.equal((await arcade.pauseAndRead()).wave, 7);

    const storageState = { cookies: await arcade.page.context().cookies(), origins: [] };
    const other = await openArcade(site, PAIR_PATH, { storageState }), { page } = other;
    await control(page, "Book").click();
    await page.getByRole("region", { name: "Motherships" }).getByText("King Crab").waitFor();
    await page.getByText("Medals: 3 of 18").waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
    await control(page, "Back").click();
    await page.getByLabel("Start in").selectOption({ label: "2 · Amber Desert" });
    await other.play();
    assert.equal(await page.getByLabel("Wave", { exact: true }).textContent(), "7");
    assert.deepEqual([...arcade.page.errors, ...page.errors], []);
  });

  it("waits before the first mothership while the network is cut, and loses nothing", async () => {
    const page = await atEndOf(5);
    await page.route(/\/assets\/mod\./, (route) => route.abort());
    const arcade = await driveArcade(site, page, PATH);
    await arcade.play("Continue");
    await page.context().setOffline(true);
    await arcade.frames(60, 100);
    await page.getByText("nothing is lost").waitFor();
    await page.context().setOffline(false);
    await page.unrouteAll();
    await control(page, "Resume").waitFor();
    const { wave, score, campaign: { ship } } = await arcade.saved();
    assert.deepEqual([wave, score, ship.age], [6, 300, 0]);
  });

  const PAIR_INPUTS = {
    async "one keyboard"({ keyboard }) {
      for (const key of ["KeyA", "ArrowRight", "ArrowUp"]) await keyboard.down(key);
    },
    "two gamepads": (page) =>
      page.evaluate(() => {
        const buttons = (down) => Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        const pad = (index, down, x) => ({ index, mapping: "standard", buttons: buttons(down), axes: [x, 0] });
        navigator.getGamepads = () => [pad(0, -1, -1), pad(1, 0, 1)];
      }),
    async "the halves of a tablet"(page) {
      const fingers = await fingersOn(page);
      await page.touchscreen.tap(400, 200); // the sticks appear once the screen has been touched
      const [left, right] = [await fingers.down({ x: 200, y: 400 }), await fingers.down({ x: 600, y: 400 })];
      await left.moveBy(-60, 0);
      await right.moveBy(60, 0);
      await page.waitForFunction(() => document.querySelectorAll(".thumb-stick[style*='36px']").length === 2, null, {
        polling: 20,
      });
    },
  };
  for (const [name, pushApart] of Object.entries(PAIR_INPUTS)) {
    it(`is played by two on ${name}`, async () => {
      const arcade = await openArcade(site, PAIR_PATH, name.includes("tablet") ? touchScreen(800, 560) : undefined);
      await arcade.play();
      await pushApart(arcade.page);
      await arcade.frames(10, 100);
      const { cannonX, campaign: { partner, shots } } = await arcade.pauseAndRead();
      assert.deepEqual([cannonX, partner.cannonX, shots.some(({ x }) => x > 170)], [11, 229, true]);
    });
  }

  it("draws each day's start screen without the part that is downloaded later", async () => {
    for (let day = 0; day < invadersChallenge.twists.length; day++) {
      site.advance(DAY_MS);
      const { page, frames } = await openArcade(site, `${PATH}/today`);
      await frames(2);
      assert.deepEqual([await control(page, "Start").isEnabled(), page.errors], [true, []]);
    }
  });

  it("has a challenge that is played from the home page, ranked, and fetched anew the next day", async () => {
    site.freeze(new Date(2027, 0, 4, 9).getTime());
    const arcade = await openArcade(site, "/"), { page } = arcade;
    await page.locator("[data-accent=shooter]").getByRole("link", { name: "Today’s challenge" }).click();
    await page.locator("#invaders-today").getByRole("link", { name: "Play" }).click();
    await page.getByText("Straight through").waitFor();
    await arcade.play();
    await page.keyboard.down("Space");
    while (await arcade.phase() !== "over") await arcade.frames(100, 100);
    await page.keyboard.up("Space");
    await page.getByText("Place 1").waitFor();

    site.advance(DAY_MS);
    await page.evaluate((tomorrow) => void (Date.now = () => tomorrow), Date.now() + DAY_MS);
    await control(page, "Play again").click();
    await page.getByText("Ghost night").waitFor();
    assert.deepEqual(page.errors, []);
  });
});
