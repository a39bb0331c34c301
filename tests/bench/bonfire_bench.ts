// How fast Bonfire's replays are verified, in processor time, and how much room they take.
import process from "node:process";
import { decodeLog, encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { advance } from "../../engines/realtime/replay.ts";
import { EMBER_NAMES } from "../../engines/shooter/bonfire/journey/finds/kit.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { fighter, withUnsteadyHand } from "../support/bonfire_bots.ts";
import { journeyAt } from "../support/bonfire_arena.ts";
import { createPlayer } from "../support/journey_player.ts";
import { percentile, report } from "./report.ts";

const SEED = 7, TEN_MINUTES = 36_000, RUNS = 21;

async function reportVerifying(name, start, bot, isDone = ({ tick }) => tick === TEN_MINUTES) {
  const played = structuredClone(start), log = emptyLog();
  while (!isDone(played)) {
    const actions = bot(played);
    recordTick(log, actions);
    bonfireRules.tick(played, actions);
  }
  const bytes = encodeLog(log);

  const times = Array.from({ length: RUNS }, () => {
    const state = JSON.parse(JSON.stringify(start)), began = process.cpuUsage();
    advance(bonfireRules, state, decodeLog(bytes, 0, bonfireRules));
    const { user, system } = process.cpuUsage(began);
    if (JSON.stringify(state) !== JSON.stringify(played)) throw new Error("The replay differs from the game.");
    return (user + system) / 1000;
  });

  const speed = Math.round(played.tick / 60 * 1000 / percentile(times, 0.5));
  const stored = (await compress(bytes)).length / 1000 * TEN_MINUTES / played.tick;
  report(`${name}: verifying ${Math.round(played.tick / 3600)} minutes`, `${speed} × real time`, "5000 ×");
  report(`${name}: stored, for ten minutes`, `${stored.toFixed(1)} kB`, "100 kB");
}

await reportVerifying("Duel", bonfireRules.start({}, SEED), withUnsteadyHand(fighter({ dodges: true })));
await reportVerifying(
  "A whole Journey",
  bonfireRules.start({ mode: "journey" }, SEED),
  withUnsteadyHand(createPlayer({ reactionMs: 300, seed: SEED, weapon: "spray" })),
  ({ firstWin }) => firstWin,
);
await reportVerifying(
  "Journey from the forge on, with every ember",
  journeyAt(8, { weapon: "spray", embers: EMBER_NAMES }, SEED),
  withUnsteadyHand(createPlayer({ reactionMs: 300, seed: SEED, weapon: "spray" })),
);
