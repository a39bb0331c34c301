import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { GATE } from "../../engines/shooter/bonfire/journey/rooms/layout.ts";
import { driveArcade, useArcade } from "../support/arcade.ts";
import { addEnemy, journeyAt } from "../support/bonfire_arena.ts";
import { continueFrom, gauge, PATH, PHONE } from "../support/bonfire_page.ts";
import { accessibilityFaults, control } from "../support/browser.ts";

const A = 0, B = 1, DOWN = 13;

function atGate() {
  const state = journeyAt(1, { stage: "clear", offer: ["fork", "chain", "bubble"] });
  Object.assign(state.player, { x: GATE.x, y: GATE.y });
  return state;
}

describe("A Journey in the browser", () => {
  const site = useArcade();

  it("takes an ember by keyboard, saves it, and lists it in the pause and the book", async () => {
    const { page, frames, saved } = await continueFrom(site, atGate(), { viewport: PHONE });
    await page.getByRole("dialog", { name: "Choose an ember" }).waitFor();
    await page.locator(".bonfire-ember[aria-disabled=false]").first().waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual((await saved()).journey.embers, ["chain"]);
    await frames(2);
    assert.equal(await gauge(page, "Room"), "3/16");
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("list", { name: "Embers" }).textContent(), "Chain lightning");
    await control(page, "Book").click();
    await page.getByText("A hit jumps on to two more foes.").waitFor();
    assert.deepEqual([await accessibilityFaults(page), page.errors], [[], []]);
  });

  it("takes an ember by gamepad, and backs out of the choice by B", async () => {
    const { page, frames, saved } = await continueFrom(site, atGate());
    async function hold(count, down, axes = [0, 0, 0, 0]) {
      await page.evaluate(([down, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        navigator.getGamepads = () => [{ mapping: "standard", axes, buttons }];
      }, [down, axes]);
      await frames(count);
    }
    const isReady = () => page.locator(".bonfire-ember[aria-disabled=false]").first().waitFor();
    await isReady();
    for (const button of [null, B, null]) await hold(2, button);
    assert.equal(await page.getByRole("dialog").count(), 0);
    await hold(30, null, [1, 0, 0, 0]);
    await isReady();
    for (const button of [null, DOWN, null, DOWN, null, A]) await hold(2, button);
    assert.deepEqual((await saved()).journey.embers, ["bubble"]);
  });

  it("shows its ending, then its time, and then waits at the first campfire", async () => {
    const state = journeyAt(15, { wave: 1 });
    Object.assign(state.tried, { move: true, fire: true });
    addEnemy(state, "star", 100, { health: 0 });
    const { page, frames, play } = await continueFrom(site, state);
    await frames(30, 100);
    await page.getByRole("dialog", { name: "The sun rises" }).getByRole("button").click();
    await frames(5, 100);
    await page.getByRole("dialog", { name: "First win" }).waitFor();
    await play("Resume");
    await page.getByText("Rest at the campfire to begin a harder Journey").waitFor();
    assert.deepEqual(page.errors, []);
  });

  it("starts without its later part, and loses nothing while that cannot be had", async () => {
    const page = await site.open(undefined, { viewport: PHONE });
    await page.route("**/later/*", (route) => route.abort());
    const { play, frames, saved } = await driveArcade(site, page, PATH);
    await play("Start");
    while (!await page.getByText("Loading the rest of the game").isVisible()) await frames(50, 100);
    await page.getByText("nothing is lost").waitFor();
    assert.equal((await saved()).deaths, 1);
    await page.unrouteAll();
    await control(page, "Resume").click();
    await page.getByText("You go back to the last campfire").waitFor();
    await play("Play again");
    assert.equal(await gauge(page, "Health"), "100");
  });

  it("has a challenge that ends with a score and a replay", async () => {
    const page = await site.open(undefined, { viewport: PHONE });
    const { play, frames, phase } = await driveArcade(site, page, `${PATH}/today`);
    await play("Start");
    await page.keyboard.down("KeyJ");
    while (await phase() !== "over") {
      await frames(50, 100);
    }
    await page.getByText("You score the experience that you collect").waitFor();
    await control(page, "Watch replay").waitFor();
    assert.deepEqual(page.errors, []);
  });
});
