// The heap over ten minutes of Bonfire, for a player who keeps firing, walks in circles and gets up after each death.
import { PATH } from "../support/bonfire_page.ts";
import { measureHeap } from "./frame_time.ts";
import { report } from "./report.ts";

const WALK = ["KeyD", "KeyS", "KeyA", "KeyW"];
/** A step is ten seconds. */
const WEIGHED_STEPS = [6, 30, 59];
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

const data = [];
let steps = 0;

const sizes = await measureHeap({
  path: PATH,
  async play({ page }) {
    if (WEIGHED_STEPS.includes(steps)) data.push(await weighData(page));
    // Not by a locator, whose first use would load a third of a megabyte of Playwright into the heap.
    await page.evaluate(() => document.querySelector("[data-phase=over] [data-first]")?.click());
    await page.keyboard.up(WALK[steps % WALK.length]);
    await page.keyboard.down(WALK[++steps % WALK.length]);
    await page.keyboard.down("KeyJ");
  },
});
report("Bonfire: heap after each of ten minutes, with compiled code", `${sizes.join(" ")} kB`);
report("Bonfire: the data in it after one, five and ten minutes", `${data.join(" ")} kB`, "flat");
