// Measures a real-time game in Chromium. Not a benchmark itself: each game's calls it.
import { driveArcade, plantSave } from "../support/arcade.ts";
import { control, launchBrowser, newPage } from "../support/browser.ts";
import { createSite } from "../support/site.ts";
import { percentile } from "./report.ts";

/** Runs in the page. A frame's time includes Preact's rendering, which runs between one callback and the next. */
function timeFrames() {
  const request = requestAnimationFrame;
  globalThis.frameTimes = [];
  globalThis.requestAnimationFrame = (callback) => {
    let start;
    const id = request((time) => (start = performance.now(), callback(time)));
    const isLoop = callback.length > 0; // Preact's own callback takes no time stamp
    request(() =>
      isLoop && document.querySelector("[data-phase=playing]") && frameTimes.push(performance.now() - start)
    );
    return id;
  };
}

/** Gives `measure` a desktop page whose player has `save` (`{ state, options }`), if any, as their saved game. */
async function withPage(path, save, measure) {
  const site = await createSite(), browser = await launchBrowser();
  try {
    const page = await newPage(browser, site.serve(), { viewport: { width: 1280, height: 720 } });
    if (save) await plantSave(site, page, path, save);
    const figures = await measure(page, site);
    if (page.errors.length > 0) throw new Error(`the page reported: ${page.errors[0]}`);
    return figures;
  } finally {
    await browser.close();
    await site.close();
  }
}

/** Script milliseconds a frame, in real time, over the frames that are played while `play(page)` runs. */
export function measureFrames({ path, save, play }) {
  return withPage(path, save, async (page) => {
    await page.addInitScript(timeFrames);
    await page.goto(path);
    await control(page, save ? "Continue" : "Start").click();
    await page.locator("[data-phase=playing]").waitFor();
    await play(page);
    const times = await page.evaluate("frameTimes");
    return { frames: times.length, median: percentile(times, 0.5), p95: percentile(times, 0.95) };
  });
}

/**
 * The heap in kB after each of `minutes` minutes of game time, with six ticks to a frame. `play(arcade)` is called before
 * each ten seconds, to press keys or "Play again".
 */
export function measureHeap({ path, save, play, minutes = 10 }) {
  return withPage(path, save, async (page, site) => {
    const arcade = await driveArcade(site, page, path);
    const tools = await page.context().newCDPSession(page);
    await arcade.play(save ? "Continue" : "Start");
    const sizes = [];
    for (let stretch = 1; stretch <= minutes * 6; stretch++) {
      await play(arcade);
      await arcade.frames(100, 100);
      if (stretch % 6 > 0) continue;
      await tools.send("HeapProfiler.collectGarbage");
      sizes.push(Math.round((await tools.send("Runtime.getHeapUsage")).usedSize / 1000));
    }
    return sizes;
  });
}
