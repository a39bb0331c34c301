import { driveArcade, plantSave } from "./arcade.ts";

export const PATH = "/shooter/bonfire";
export const PHONE = { width: 360, height: 640 };
const KEEP_BRUSHES = "globalThis.brushes = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype)";

export const gauge = (page, label) => page.getByLabel(label, { exact: true }).first().textContent();

/** A tab that has taken up `state` as its saved character, with its frames held. `site` comes from `useArcade`. */
export async function continueFrom(site, state, contextOptions) {
  const page = await (contextOptions ? site.open(undefined, contextOptions) : site.sharedTab());
  const options = state.journey ? { mode: "journey" } : {};
  await page.context().clearCookies();
  await plantSave(site, page, new URL(PATH, site.serve()).href, { state: { ...state, tick: 1 }, options });
  if (contextOptions) await page.addInitScript(KEEP_BRUSHES);
  const arcade = await driveArcade(site, page, PATH);
  page.errors.length = 0; // the shared tab's last page has lost its server
  await page.waitForFunction(() => document.querySelector("link[href*=bonfire_later]")?.sheet, null, { polling: 10 });
  await arcade.play("Continue");
  // The stage grows as play begins, and the canvas follows in the frame after the browser has reported that.
  await page.locator(".arcade-stage").evaluate((stage) =>
    new Promise((done) => new ResizeObserver(done).observe(stage))
  );
  await arcade.frames(2);
  return arcade;
}

/** Held frames paint no pixels. This plays one that does, in a tab with options of its own. */
export async function paintFrame({ page, frames }) {
  await page.evaluate("void Object.defineProperties(CanvasRenderingContext2D.prototype, brushes)");
  await frames(1);
}
