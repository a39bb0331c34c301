import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const overflow = (page) =>
  page.evaluate(
    () => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight],
  );

describe("the site's own pages on a phone", () => {
  const site = useBrowser();

  it("pass axe in both themes, for a player who has saved on a shared device", async () => {
    const page = await site.open("/me", PHONE);
    for (let added = 0; added < 2; added++) await control(page, "Add a player").click();
    await page.request.post("/tictactoe/save?moves=5", { form: { slot: 1 } });
    for (
      const path of ["/", "/today", "/me", "/me/recovery", "/tictactoe?moves=12&hint=1", "/tictactoe/load", "/nowhere"]
    ) {
      await page.goto(path);
      assert.deepEqual(await accessibilityFaults(page), [], path);
    }
  });

  it("fit its width in the language with the longest words, and a game its height too", async () => {
    const page = await site.open(undefined, { ...PHONE, locale: "hu" });
    for (let added = 0; added < 2; added++) await page.request.post("/me/players");
    const games = [
      "/tictactoe?moves=14253&tally=10-10-10",
      "/tetris",
      "/shooter/invaders",
      "/shooter/bonfire",
      "/shooter/invaders/today",
      "/shooter/invaders/two-players",
    ];
    for (
      const path of [...games, "/", "/me", "/privacy", "/tictactoe/save", "/quiz", "/scores", "/today", "/shooter"]
    ) {
      await page.goto(path);
      const [wider, taller] = await overflow(page);
      assert.deepEqual([wider, games.includes(path) ? taller : 0], [0, 0], path);
    }
    assert.deepEqual(page.errors, []);
  });

  it("offer a choice of game or opponent sideways, in a finger's size and with nothing to scroll", async () => {
    const page = await site.open(undefined, { ...PHONE, viewport: { width: 667, height: 340 }, locale: "hu" });
    for (const path of ["/shooter", "/tetris/match", "/tetris/versus"]) {
      await page.goto(path);
      assert.deepEqual(await overflow(page), [0, 0], path);
      const heights = await page.locator("main :is(.button, nav a)").evaluateAll((all) =>
        all.map((one) => one.offsetHeight)
      );
      assert(heights.length >= 3 && Math.min(...heights.filter(Boolean)) >= 40, `${path}: ${heights}`);
    }
  });
});
