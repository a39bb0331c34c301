// How long players wait who act and think at their own pace. LOAD_MIX, LOAD_PLAYERS and LOAD_SECONDS choose one run.
import { serve, THIS_CHECKOUT } from "./load/checkouts.ts";
import { audit } from "./load/ledger.ts";
import { MIXES } from "./load/mixes.ts";
import { usageOf } from "./load/usage.ts";
import { percentile, report } from "./report.ts";

const { LOAD_MIX, LOAD_PLAYERS, LOAD_SECONDS = 60 } = Deno.env.toObject();
const DURATION_MS = LOAD_SECONDS * 1000;
const MAX_THINKING_MS = 2000;
/** The players arrive over this long, and the figures start after it. Refusals and errors count from the first. */
const ARRIVAL_MS = 10_000;
const MEMORY_SAMPLES = 6;

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

async function runLoad(server, { gather, actions }, count) {
  const figures = { GET: [], POST: [], refused: { GET: 0, POST: 0 }, longestMs: 0, actions: 0, events: 0, errors: [] };
  let start = Infinity;
  const isRunning = () => performance.now() < start + DURATION_MS;
  const isMeasured = () => performance.now() > start && isRunning();

  function onAnswer(method, { status, headers, path }, ms) {
    if (start === Infinity || !isRunning()) return;
    figures.longestMs = Math.max(figures.longestMs, ms);
    if (status === 503 && headers.has("retry-after")) figures.refused[method]++;
    else if (status !== 200) figures.errors.push(`${status} ${path}`);
    else if (isMeasured()) figures[method].push(ms);
  }

  async function play(player) {
    await sleep(player.random.int(0, ARRIVAL_MS));
    while (isRunning()) {
      try {
        if ((await player.random.pick(actions)(player))?.status === 200 && isMeasured()) figures.actions++;
      } catch (error) {
        figures.errors.push(error.message);
        player.tablet.hangUp();
      }
      await sleep(player.random.int(0, MAX_THINKING_MS));
    }
  }

  async function watchUsage() {
    await sleep(ARRIVAL_MS);
    const samples = [await usageOf(server.pid)];
    while (samples.length <= MEMORY_SAMPLES) {
      await sleep(start + samples.length * DURATION_MS / MEMORY_SAMPLES - performance.now());
      samples.push(await usageOf(server.pid));
    }
    return samples;
  }

  const { players, streams } = await gather({ url: new URL(server.url) }, count, onAnswer);
  const listening = streams.map(async (stream) => {
    while (await stream.next()) figures.events++;
  });
  start = performance.now() + ARRIVAL_MS;
  const [usage] = await Promise.all([watchUsage(), ...players.map(play)]);
  await Promise.all([...streams.map((stream) => stream.close()), ...listening]);
  const findings = [];
  for (const { tablet } of players) findings.push(...await audit(tablet).finally(tablet.hangUp));
  return { ...figures, usage, findings, streams: streams.length };
}

async function measure(mix, players, goals = {}) {
  await using server = await serve(THIS_CHECKOUT);
  const run = await runLoad(server, MIXES[mix], players);
  const { usage, errors, refused, findings } = run, lost = findings.filter(({ lost }) => lost);
  const spread = (ms) =>
    ms.length ? `${[0.5, 0.99].map((at) => percentile(ms, at).toFixed(1)).join(" and ")} ms` : "none";
  const processorMs = (usage.at(-1).processorMs - usage[0].processorMs) / run.actions;
  console.log(`${players} players of the mix "${mix}", for ${LOAD_SECONDS} s`);
  report("  Actions done a second", Math.round(run.actions / LOAD_SECONDS));
  report("  Pages: median and 99th percentile", spread(run.GET), goals.page);
  report("  Writes, with the page that follows: the same", spread(run.POST), goals.write);
  report("  The longest wait", `${run.longestMs.toFixed(0)} ms`, goals.wait);
  report("  The server's processor time an action", `${processorMs.toFixed(2)} ms`, goals.processor);
  report("  Its memory through the run", `${usage.map(({ megabytes }) => megabytes).join(" ")} MB`, goals.memory);
  if (run.streams > 0) report("  Open streams, and their events", `${run.streams}, ${run.events}`);
  report("  Refused with 503 and Retry-After: pages, writes", `${refused.GET}, ${refused.POST}`);
  report("  Errors", `${errors.length} ${errors.slice(0, 3).join("; ")}`, 0);
  report("  Acknowledged and then not found", `${lost.length} of ${findings.length} ${lost[0]?.name ?? ""}`, 0);
  if (errors.length + lost.length > 0) Deno.exitCode = 1;
  return percentile(run.GET, 0.99);
}

if (LOAD_MIX || LOAD_PLAYERS) {
  if (LOAD_MIX && !MIXES[LOAD_MIX]) throw new Error(`LOAD_MIX must be one of: ${Object.keys(MIXES).join(", ")}.`);
  await measure(LOAD_MIX ?? "arcade", Number(LOAD_PLAYERS ?? 600));
} else {
  const goals = { page: "under 100", write: "under 300", processor: "1.5 at most", memory: "under 300" };
  const slowdown = await measure("arcade", 200) / await measure("arcade-without-uploads", 200);
  report("Checking replays slows the 99th percentile of pages by", `${slowdown.toFixed(1)} times`, "5 at most");
  await measure("arcade", 600, goals);
  for (const players of [200, 600]) await measure("lessons", players);
  await measure("arcade", 2000, { wait: "3,000 at most", memory: "level" });
}
