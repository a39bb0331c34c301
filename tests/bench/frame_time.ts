// Measures a real-time game in Chromium. Not a benchmark itself: each game's calls it.
import { plantSave } from "../support/arcade.ts";
import { control, launchBrowser, newPage } from "../support/browser.ts";
import { createSite } from "../support/site.ts";
import { percentile, report } from "./report.ts";

/** Runs in the page. A frame's time includes Preact's rendering, which runs between one callback and the next. */
function markFrames() {
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => {
    if (callback.length === 0) return request(callback); // Preact's own callback takes no time stamp
    const id = request((time) => (console.timeStamp("frame began"), callback(time)));
    request(() => document.querySelector("[data-phase=playing]") && console.timeStamp("frame ended"));
    return id;
  };
}

/** Gives `measure` a desktop page whose player has `save` (`{ state, options }`), if any, as their saved game. */
export async function withPage(path, save, measure) {
  const site = await createSite(), browser = await launchBrowser();
  try {
    const page = await newPage(browser, site.serve(), { viewport: { width: 1280, height: 720 } });
    if (save) await plantSave(site, page, path, save);
    const figures = await measure(page, site, browser);
    if (page.errors.length > 0) throw new Error(`the page reported: ${page.errors[0]}`);
    return figures;
  } finally {
    await browser.close();
    await site.close();
  }
}

export async function startPlaying(page, path, save) {
  await page.goto(path);
  await control(page, save ? "Continue" : "Start").click();
  await page.locator("[data-phase=playing]").waitFor();
}

/**
 * Reports the script time of the frames that are played, in real time, while `play(page)` runs. A trace gives it by two
 * clocks: the thread's own, and the wall's, which runs on while the thread waits for a core.
 */
export function reportFrames({ name, goalMs, path, save, play }) {
  return withPage(path, save, async (page, _site, browser) => {
    await page.addInitScript(markFrames);
    await startPlaying(page, path, save);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await play(page);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const marks = traceEvents.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
    const frames = marks.flatMap((mark, index) =>
      index > 0 && mark.args.data.message === "frame ended" ? [[marks[index - 1], mark]] : []
    );
    for (const [clock, label] of [["tts", "the thread's clock"], ["ts", "the wall clock"]]) {
      const times = frames.map(([began, ended]) => (ended[clock] - began[clock]) / 1000);
      const [median, slow] = [0.5, 0.95].map((fraction) => percentile(times, fraction).toFixed(2));
      report(
        `${name}: script time of ${frames.length} frames, by ${label}`,
        `median ${median} ms, 95th percentile ${slow} ms`,
        `under ${goalMs}`,
      );
    }
  });
}
