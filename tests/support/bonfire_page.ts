// Puts a browser into the middle of a game of Bonfire, by way of its saved character.
import { packState, unpackState } from "../../routes/_runs/checkpoint.ts";
import { saves } from "../../routes/_store/runs.ts";

export const PATH = "/shooter/bonfire";

export const gauge = (page, label) => page.getByLabel(label, { exact: true }).first();

export async function waitUntilSaved(page) {
  await page.locator('[data-status="saved"]').waitFor({ state: "attached" });
}

/** The one character that the server holds. */
export async function storedCharacter(site) {
  const [{ value }] = await site.store.list(saves, []);
  return unpackState(value);
}

/** Saves a new character, replaces its stored state with `state`, and continues from there. */
export async function continueFrom(site, page, state) {
  await page.goto(PATH);
  await page.locator("[data-first]").click();
  await page.locator(".bonfire-prompt:visible").waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.keyboard.press("Escape");
  await waitUntilSaved(page);
  await page.goto("/healthz");
  await page.evaluate(() => localStorage.clear());
  const [{ key, value }] = await site.store.list(saves, []);
  await site.store.set(saves, key, { ...value, state: await packState({ ...state, tick: value.tick }) });
  await page.goto(PATH);
  await page.locator("[data-first]").click();
}
