import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { toBase64 } from "../../engines/realtime/compression.ts";
import { CAMPFIRE } from "../../engines/shooter/bonfire/tuning.ts";
import { formatTicks } from "../../islands/shared/format.ts";
import { driveArcade, useArcade } from "../support/arcade.ts";
import { addEnemy, quietArena } from "../support/bonfire_arena.ts";
import { fighter, playBot } from "../support/bonfire_bots.ts";
import { continueFrom, gauge, PATH, PHONE } from "../support/bonfire_page.ts";
import { accessibilityFaults, control } from "../support/browser.ts";

/** The upload of a new run's inputs, given as a list of actions for each tick. */
function uploadOf(ticks) {
  const log = emptyLog();
  for (const actions of ticks) recordTick(log, actions);
  const run = { player: "", version: 1, options: {}, from: { tick: 0, digest: 0 }, ended: false, replaces: "" };
  return { ...run, log: toBase64(encodeLog(log)), compressed: false };
}

function besideCampfire(experience) {
  const state = Object.assign(quietArena(), { experience });
  Object.assign(state.player, { x: CAMPFIRE.x + 50, y: CAMPFIRE.y, health: 40, flasks: 1 });
  Object.assign(state.tried, { move: true, fire: true });
  return state;
}

describe("A Bonfire character in the browser", () => {
  const site = useArcade();

  it("is saved by resting, and buys levels by keyboard only once they are confirmed", async () => {
    const { page, frames, saved } = await continueFrom(site, besideCampfire(38));
    await page.getByText("Press E to sit by the fire").waitFor();
    await page.keyboard.press("KeyE");
    await frames(2);
    const rested = await saved();
    assert.deepEqual([rested.mode, rested.player.health, rested.player.flasks], ["resting", 100, 5]);

    const panel = page.getByRole("dialog", { name: "Campfire" });
    await panel.waitFor();
    for (const key of ["Space", "Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    const preview = await panel.textContent();
    for (const text of ["Level 1 → 3", "38 → 0", "costs 51", "Health 100 → 110", "Damage 20 → 20.7"]) {
      assert(preview.includes(text), `${text} in ${preview}`);
    }
    assert.equal(await gauge(page, "Experience"), "38");
    assert.deepEqual(await accessibilityFaults(page), []);

    await control(page, "Confirm").press("Enter");
    const raised = await saved();
    assert.deepEqual([raised.levels, raised.experience], [{ hp: 11, str: 11, dex: 10 }, 0]);
    await page.reload();
    await control(page, "Continue").click();
    await control(page, "Get up").click();
    assert.equal(await gauge(page, "Health"), "110");
    assert.deepEqual(page.errors, []);
  });

  it("spends nothing when the level panel is left by Escape", async () => {
    const { page, frames, saved, pauseAndRead } = await continueFrom(site, besideCampfire(10));
    await page.keyboard.press("KeyE");
    await frames(2);
    await saved();
    await control(page, "Raise DEX").click();
    await page.keyboard.press("Escape");
    const { mode, levels, experience } = await pauseAndRead();
    assert.deepEqual([mode, levels.dex, experience], ["fighting", 10, 10]);
  });

  it("is saved by death, fights again with its round, and is replaced only after a warning", async () => {
    const state = Object.assign(quietArena(), { experience: 77, round: 3 });
    state.player.health = 1;
    addEnemy(state, "triangle", 60);
    const { page, frames, saved } = await continueFrom(site, state);
    await frames(10, 100);
    const fallen = await saved();
    assert.deepEqual([fallen.mode, fallen.grave.experience], ["dead", 77]);
    await page.getByText("Your 77 experience lies where you fell").waitFor();
    await control(page, "Play again").click();
    assert.equal(await gauge(page, "Health"), "100");

    await page.keyboard.press("Escape");
    await control(page, "Save and quit").click();
    await page.getByRole("radio", { name: "Duel" }).check();
    await page.locator(".arcade-menu > button:not([data-first])").click();
    await page.getByText("A new character replaces this one").waitFor();
    assert.equal(await gauge(page, "Round"), "3");
    await page.locator(".arcade-menu > button:not([data-first])").click();
    await page.locator("[data-phase=playing]").waitFor();
    assert.equal(await gauge(page, "Round"), "1");
    assert.deepEqual(page.errors, []);
  });

  it("is told what a second death has cost it", async () => {
    const state = Object.assign(quietArena(), { grave: { x: 100, y: 100, experience: 55 }, deaths: 1 });
    state.player.health = 1;
    addEnemy(state, "triangle", 60);
    const { page, frames } = await continueFrom(site, state);
    await frames(10, 100);
    await page.getByText("The 55 experience from your last fall is lost.").waitFor();
  });

  it("is shown the time, place and replay of its first win, once", async () => {
    const page = await site.open(undefined, { viewport: PHONE });
    const { id, seed } = await (await page.request.post(`${PATH}/runs`, { data: { player: "" } })).json();
    const { ticks, state } = playBot(fighter({ dodges: true }), seed, ({ firstWin }) => firstWin);
    site.advance(ticks.length / 60 * 1000);
    // The last fireball is already in the air.
    await page.request.post(`${PATH}/runs/${id}`, { data: uploadOf(ticks.slice(0, -1)) });
    const { play, frames, phase } = await driveArcade(site, page, PATH);
    await play("Continue");
    await frames(40, 100);
    const result = page.getByRole("dialog", { name: "First win" });
    await result.getByText("Place 1 in the high scores.").waitFor();
    await result.getByText(formatTicks(state.firstWin.clock)).waitFor();
    assert.match(await control(page, "Watch replay").getAttribute("href"), /replays/);
    await play("Resume");
    await frames(40, 100);
    assert.equal(await phase(), "playing");
  });

  it("is ranked by its first win, whose replay can be watched from the scores", async () => {
    const page = await site.open(undefined, { viewport: PHONE });
    const { id, seed } = await (await page.request.post(`${PATH}/runs`, { data: { player: "" } })).json();
    const { state, ticks } = playBot(fighter({ dodges: true }), seed, ({ round }) => round === 2);
    site.advance(ticks.length / 60 * 1000);
    const receipt = await (await page.request.post(`${PATH}/runs/${id}`, { data: uploadOf(ticks) })).json();

    await page.goto("/scores");
    const row = page.getByRole("row").filter({ hasText: formatTicks(state.firstWin.clock) });
    await row.locator(`[href="${receipt.replay}"]`).click();
    await page.locator(".arcade-replay [type=range]:enabled").press("End");
    await page.getByText("Victory").waitFor({ state: "attached" });
    assert.equal(await gauge(page, "Time"), formatTicks(state.firstWin.clock, false));
    assert.deepEqual(page.errors, []);
  });
});
