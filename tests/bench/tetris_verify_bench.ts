// Verifies a ten-minute endless Marathon, which the bot plays from level 1 until long after gravity is at its fastest.
import assert from "node:assert/strict";
import { decodeLog, encodeLog } from "../../engines/realtime/codec.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { tetrisRules } from "../../engines/tetris/rules.ts";
import { playWithBot } from "../support/tetris_bot.ts";
import { percentile, report } from "./report.ts";
import { replay } from "../support/replay.ts";

const OPTIONS = { mode: "marathon", level: 1, endless: true }, SEED = 1, TICKS = 36_000, PIECES = 1200, RUNS = 300;

const { state, log } = playWithBot(OPTIONS, SEED, TICKS);
assert.deepEqual([state.tick, state.statistics.pieces], [TICKS, PIECES]);
const bytes = encodeLog(log);

const verify = () => replay(tetrisRules, OPTIONS, SEED, decodeLog(bytes, 0, tetrisRules));
assert.deepEqual(verify(), state);
const runsMs = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  verify();
  return performance.now() - start;
});

const millionTicksPerSecond = TICKS / percentile(runsMs, 0.5) / 1000;
report(
  "Tetris: decoding and verifying 36,000 ticks, 1,200 pieces (median)",
  `${millionTicksPerSecond.toFixed(1)} million ticks/s`,
  "13 or more",
);
report("Tetris: that replay, stored", `${((await compress(bytes)).length / 1000).toFixed(1)} kB`, "at most 8");
