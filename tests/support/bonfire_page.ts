import { driveArcade, plantSave } from "./arcade.ts";

export const PATH = "/shooter/bonfire";
export const PHONE = { width: 360, height: 640 };

export const gauge = (page, label) => page.getByLabel(label, { exact: true }).first().textContent();

/** A browser that has taken up `state` as its saved character, with its frames held. */
export async function continueFrom(site, state, contextOptions) {
  const page = await site.open(undefined, { viewport: PHONE, ...contextOptions });
  await plantSave(site, page, PATH, { state: { ...state, tick: 1 } });
  await page.addInitScript("globalThis.brushes = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype)");
  const arcade = await driveArcade(site, page, PATH);
  await arcade.play("Continue");
  // The stage grows as play begins, and the canvas follows in the frame after the browser has reported that.
  await page.locator(".arcade-stage").evaluate((stage) =>
    new Promise((done) => new ResizeObserver(done).observe(stage))
  );
  await arcade.frames(2);
  return arcade;
}

/** Held frames paint no pixels. This plays one that does. */
export async function paintFrame({ page, frames }) {
  await page.evaluate("void Object.defineProperties(CanvasRenderingContext2D.prototype, brushes)");
  await frames(1);
}
