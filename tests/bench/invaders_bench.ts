// What ten minutes of Invaders cost: the server's time and storage, and the browser's frames and memory.
import assert from "node:assert/strict";
import { decodeLog, encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { createRandom } from "../../engines/random.ts";
import { CAMPAIGN } from "../../engines/shooter/invaders/content/campaign.ts";
import { steerTo } from "../../engines/shooter/invaders/controls.ts";
import { invadersRules as rules } from "../../engines/shooter/invaders/rules.ts";
import { beginWave } from "../../engines/shooter/invaders/waves.ts";
import { createPlayer } from "../support/campaign_player.ts";
import { playInvaders } from "../support/invaders_bot.ts";
import { reportFrames } from "./frame_time.ts";
import { reportHeap } from "./heap.ts";
import { percentile, report } from "./report.ts";
import { replay } from "../support/replay.ts";

const SEED = 1, TICKS = 36_000, PLAYED_MS = 600_000, ROUNDS = 21;

const stored = async (log) => `${((await compress(encodeLog(log))).length / 1000).toFixed(1)} kB`;
const speed = (ms) => `${Math.round(PLAYED_MS / ms).toLocaleString("en")} × real time`;

async function reportVerifying(name, options, choose) {
  const state = rules.start(options, SEED), log = emptyLog();
  while (state.tick < TICKS) {
    assert(!state.over, "the game was over before ten minutes were up");
    const actions = choose(state);
    recordTick(log, actions);
    rules.tick(state, actions);
  }
  const bytes = encodeLog(log);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const verified = replay(rules, options, SEED, decodeLog(bytes, 0, rules));
    const ms = performance.now() - start;
    assert.deepEqual(verified, state);
    return ms;
  });
  report(`${name}: verifying ten minutes (to wave ${state.wave}), first time`, speed(times[0]));
  report(`${name}: the same, median of ${ROUNDS}`, speed(percentile(times, 0.5)), "5,000 or more");
  report(`${name}: storing them (${log.actions.length} key actions)`, await stored(log), "100 kB or less");
}

await reportVerifying("Invaders", {}, playInvaders);
await reportVerifying("Campaign", { mode: "campaign", sky: 2 }, createPlayer(150, SEED));

const random = createRandom(SEED), restless = emptyLog();
while (restless.to < TICKS) recordTick(restless, [steerTo(random.int(0, 240))]);
report("Invaders: storing ten minutes of a mouse that jumps in every tick", await stored(restless), "100 kB or less");

// A full formation under heavy fire, with lives enough to keep the explosions coming.
const save = { state: { ...rules.start({}, SEED), score: 6000, lives: 500, saucerWaitTicks: 1 } };
const path = "/shooter/invaders";

// Campaign's largest formation, with wardens, ghosts and divers, under rapid spread fire.
const options = { mode: "campaign", sky: 3 };
const busiest = Object.assign(rules.start(options, SEED), { wave: 23, lives: 500, saucerWaitTicks: 1 });
beginWave(busiest, CAMPAIGN, undefined);
Object.assign(busiest.powers, { rapid: TICKS, spread: TICKS });

async function sweep({ keyboard }) {
  await keyboard.down("Space");
  for (let sweep = 0; sweep < 20; sweep++) await keyboard.press(sweep % 2 ? "KeyA" : "KeyD", { delay: 1000 });
}

await reportFrames({ name: "Invaders", goalMs: 3, path, save, play: sweep });
await reportFrames({ name: "Campaign", goalMs: 3, path, save: { state: busiest, options }, play: sweep });

await reportHeap({
  name: "Invaders",
  path,
  save,
  async play(page) {
    const { width, height } = page.viewportSize();
    await page.mouse.move(width / 2 + random.int(-200, 200), height / 2);
    await page.keyboard.down("Space");
  },
});
