// Measures a real-time game's memory in Chromium. Not a benchmark itself: each game's calls it.
import { driveArcade } from "../support/arcade.ts";
import { withPage } from "./frame_time.ts";
import { report } from "./report.ts";

const MINUTES = 10;
const WEIGHED_MINUTES = [1, 5, 10];
const STRETCH_MS = 10_000;
const STRETCHES_PER_MINUTE = 60_000 / STRETCH_MS;
/** The kinds of heap node that are the browser's own: compiled code, its bookkeeping, and what lies outside the heap. */
const NOT_DATA = ["code", "hidden", "native", "object shape", "synthetic"];

/** The kB of objects, arrays, closures, strings and numbers. The rest of the heap grows as hot code is compiled. */
async function weighData(page) {
  const tools = await page.context().newCDPSession(page);
  let text = "";
  tools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => text += chunk);
  await tools.send("HeapProfiler.takeHeapSnapshot");
  await tools.detach();
  const { nodes, snapshot: { meta: { node_fields: fields, node_types: [kinds] } } } = JSON.parse(text);
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!NOT_DATA.includes(kinds[nodes[at + fields.indexOf("type")]])) bytes += nodes[at + fields.indexOf("self_size")];
  }
  return Math.round(bytes / 1000);
}

/**
 * Reports the heap over ten minutes of game time, with six ticks to a frame. `play(page)` is called before each ten
 * seconds, to press keys. A game that has ended is played again.
 */
export function reportHeap({ name, path, save, play }) {
  return withPage(path, save, async (page, site) => {
    const arcade = await driveArcade(site, page, path);
    const tools = await page.context().newCDPSession(page);
    await arcade.play(save ? "Continue" : "Start");
    const sizes = [], data = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
      for (let stretch = 0; stretch < STRETCHES_PER_MINUTE; stretch++) {
        // Not by a locator, whose first use would load a third of a megabyte of Playwright into the heap.
        await page.evaluate(() => document.querySelector("[data-phase=over] [data-first]")?.click());
        await play(page);
        site.advance(STRETCH_MS); // or the server would find that the frames came too fast
        await arcade.frames(STRETCH_MS / 100, 100);
      }
      await tools.send("HeapProfiler.collectGarbage");
      sizes.push(Math.round((await tools.send("Runtime.getHeapUsage")).usedSize / 1000));
      if (WEIGHED_MINUTES.includes(minute)) data.push(await weighData(page));
    }
    report(`${name}: heap after each of ten minutes, with compiled code`, `${sizes.join(" ")} kB`);
    report(`${name}: the data in it after one, five and ten minutes`, `${data.join(" ")} kB`, "flat");
  });
}
