// What ten minutes of Invaders cost: the server's time and storage, and the browser's frames and memory.
import assert from "node:assert/strict";
import { decodeLog, encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { replay } from "../../engines/realtime/replay.ts";
import { createRandom } from "../../engines/random.ts";
import { steerTo } from "../../engines/shooter/invaders/controls.ts";
import { invadersRules as rules } from "../../engines/shooter/invaders/rules.ts";
import { playInvaders } from "../support/invaders_bot.ts";
import { reportFrames } from "./frame_time.ts";
import { reportHeap } from "./heap.ts";
import { percentile, report } from "./report.ts";

const SEED = 1, TICKS = 36_000, PLAYED_MS = 600_000, ROUNDS = 21;

const state = rules.start({}, SEED), log = emptyLog();
while (state.tick < TICKS) {
  assert(!state.over, "the bot lost before ten minutes were up");
  const actions = playInvaders(state);
  recordTick(log, actions);
  rules.tick(state, actions);
}

const bytes = encodeLog(log);
const times = Array.from({ length: ROUNDS }, () => {
  const start = performance.now();
  const verified = replay(rules, {}, SEED, decodeLog(bytes, 0, rules));
  const ms = performance.now() - start;
  assert.deepEqual(verified, state);
  return ms;
});
const speed = (ms) => `${Math.round(PLAYED_MS / ms).toLocaleString("en")} × real time`;
report(`Invaders: verifying ten minutes (${state.wave} waves), first time`, speed(times[0]));
report(`Invaders: the same, median of ${ROUNDS}`, speed(percentile(times, 0.5)), "5,000 or more");

const stored = async (log) => `${((await compress(encodeLog(log))).length / 1000).toFixed(1)} kB`;
report(`Invaders: storing them (${log.actions.length} key actions)`, await stored(log), "100 kB or less");

const random = createRandom(SEED), restless = emptyLog();
while (restless.to < TICKS) recordTick(restless, [steerTo(random.int(0, 240))]);
report("Invaders: storing ten minutes of a mouse that jumps in every tick", await stored(restless), "100 kB or less");

// A full formation under heavy fire, with lives enough to keep the explosions coming.
const save = { state: { ...rules.start({}, SEED), score: 6000, lives: 500, saucerWaitTicks: 1 } };
const path = "/shooter/invaders";

await reportFrames({
  name: "Invaders",
  goalMs: 3,
  path,
  save,
  async play({ keyboard }) {
    await keyboard.down("Space");
    for (let sweep = 0; sweep < 20; sweep++) await keyboard.press(sweep % 2 ? "KeyA" : "KeyD", { delay: 1000 });
  },
});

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
