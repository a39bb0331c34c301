// Puts a browser into the middle of a game of Bonfire, by way of its saved character.
import assert from "node:assert/strict";
import { encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { toBase64 } from "../../engines/realtime/packing.ts";
import { packState, unpackState } from "../../routes/_runs/checkpoint.ts";
import { saves } from "../../routes/_store/runs.ts";

export const PATH = "/shooter/bonfire";

export const gauge = (page, label) => page.getByLabel(label, { exact: true }).first();

export const waitForGauge = (page, label, text) => gauge(page, label).filter({ hasText: text }).waitFor();

/** Waits until a few ticks have been played, however slow the machine is. */
export function playBriefly(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Does something that saves, and returns the character that the server then holds. */
export async function savedBy(site, page, act) {
  const isSave = (response) => response.request().postData()?.includes('"log"');
  const [response] = await Promise.all([page.waitForResponse(isSave), act()]);
  assert.equal(response.status(), 200);
  const [{ value }] = await site.store.list(saves, []);
  return unpackState(value);
}

/** Pauses, and returns the state that the server derives from the inputs. */
export async function pauseAndRead(site, page) {
  await playBriefly(page);
  return savedBy(site, page, () => page.keyboard.press("Escape"));
}

/** The upload of a new run's first inputs, given as a list of actions for each tick. */
export function firstUpload(ticks) {
  const log = emptyLog();
  for (const actions of ticks) recordTick(log, actions);
  const run = { player: "", version: 1, options: {}, from: { tick: 0, digest: 0 }, unranked: false, replaces: "" };
  return { ...run, log: toBase64(encodeLog(log)), packed: false };
}

/** Saves a new character, replaces its stored state with `state`, and continues from there. */
export async function continueFrom(site, page, state) {
  const { id } = await (await page.request.post(`${PATH}/runs`, { data: { player: "" } })).json();
  await page.request.post(`${PATH}/runs/${id}`, { data: firstUpload([[]]), failOnStatusCode: true });
  const [{ key, value }] = await site.store.list(saves, []);
  await site.store.set(saves, key, { ...value, state: await packState({ ...state, tick: value.tick }) });
  await page.goto(PATH);
  await page.locator("[data-first]").click();
}
