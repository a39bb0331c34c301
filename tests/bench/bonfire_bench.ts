// How fast ten minutes of Bonfire are verified, and how much room they take.
import { decodeLog, encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { fighter, playBot, withUnsteadyHand } from "../support/bonfire_bots.ts";
import { percentile, report } from "./report.ts";
import { replay } from "../support/replay.ts";

const SEED = 7, TICKS = 36_000, TEN_MINUTES_MS = 600_000, RUNS = 21;

const played = playBot(withUnsteadyHand(fighter({ dodges: true })), SEED, (state) => state.tick === TICKS);
const log = emptyLog();
for (const actions of played.ticks) recordTick(log, actions);
const bytes = encodeLog(log);

const times = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  const state = replay(bonfireRules, {}, SEED, decodeLog(bytes, 0, bonfireRules));
  const ms = performance.now() - start;
  if (JSON.stringify(state) !== JSON.stringify(played.state)) throw new Error("The replay differs from the game.");
  return ms;
});

const game = `ten minutes, ${log.actions.length} actions, round ${played.state.round}`;
report(`Bonfire: verifying ${game}`, `${Math.round(TEN_MINUTES_MS / percentile(times, 0.5))} × real time`, "5000 ×");
report("Bonfire: those ten minutes, stored", `${((await compress(bytes)).length / 1000).toFixed(1)} kB`, "100 kB");
