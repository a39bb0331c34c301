// How much one server process can do, beside the last release. Both are kept saturated, in short turns on one machine.
// LOAD_MIX chooses one part; LOAD_PLAYERS, LOAD_TURNS and LOAD_SECONDS (of a turn) shorten it.
import { MAX_STREAMS } from "../../routes/_shell/waiting/stream.ts";
import { checkOutRelease, gatherPlayers, serve, THIS_CHECKOUT } from "./load/checkouts.ts";
import { usageOf } from "./load/usage.ts";
import { timeWatchedMoves } from "./load/watched_move.ts";
import { percentile, report } from "./report.ts";

const { LOAD_MIX, LOAD_PLAYERS = 600, LOAD_TURNS = 5, LOAD_SECONDS = 5 } = Deno.env.toObject();
const WARM_UP_TURNS = 2;

async function gatherSide(checkout, server, mix) {
  const players = await gatherPlayers(checkout, server, mix, LOAD_PLAYERS), turns = [];
  const usage = () => Promise.all([usageOf(server.pid), usageOf(players.pid)]);
  return {
    async takeTurn() {
      const [before, turn, after] = [await usage(), await players.act(LOAD_SECONDS), await usage()];
      const [serverMs, playersMs] = after.map(({ processorMs }, index) => processorMs - before[index].processorMs);
      turns.push({ ...turn, serverMs, playersMs, megabytes: after[0].megabytes });
    },
    finish: async () => ({ ...await players.finish(), name: checkout.name, turns: turns.slice(WARM_UP_TURNS) }),
  };
}

const total = (turns, name) => turns.reduce((sum, turn) => sum + turn[name], 0);
const rateOf = (turns) => total(turns, "done") / total(turns, "seconds");
const costOf = (turns, name) => total(turns, name) / total(turns, "done");

async function compare(release, mix, goal) {
  await using oldServer = await serve(release);
  await using newServer = await serve(THIS_CHECKOUT);
  const sides = [await gatherSide(release, oldServer, mix), await gatherSide(THIS_CHECKOUT, newServer, mix)];
  for (let turn = 0; turn < WARM_UP_TURNS + Number(LOAD_TURNS); turn++) {
    for (const side of sides) await side.takeTurn();
  }
  const [before, now] = [await sides[0].finish(), await sides[1].finish()];
  console.log(`${LOAD_PLAYERS} players of the mix "${mix}", in ${LOAD_TURNS} turns of ${LOAD_SECONDS} s`);
  for (const { name, turns, errors, written, lost } of [before, now]) {
    const memory = Math.max(...turns.map(({ megabytes }) => megabytes));
    const costs = ["serverMs", "playersMs"].map((name) => costOf(turns, name).toFixed(2)).join(" and ");
    report(`  ${name}: actions a second`, Math.round(rateOf(turns)));
    report("    Processor time an action: the server's, and the players'", `${costs} ms`);
    report("    Most memory after a turn", `${memory} MB`, turns === now.turns ? "under 350" : undefined);
    report("    Errors and refusals", `${errors.length} ${errors.slice(0, 3).join("; ")}`, 0);
    report("    Acknowledged and then not found", `${lost.length} of ${written} ${lost[0]?.name ?? ""}`, 0);
    if (errors.length + lost.length > 0) Deno.exitCode = 1;
  }
  const ratios = now.turns.map((turn, index) => (rateOf([turn]) / rateOf([before.turns[index]])).toFixed(2));
  const ratio = rateOf(now.turns) / rateOf(before.turns);
  const saving = costOf(before.turns, "serverMs") / costOf(now.turns, "serverMs");
  report("  Actions a second, over the release's", `${ratio.toFixed(2)} times (by turn: ${ratios.join(" ")})`, goal);
  report("  Actions for the same processor time, over the release's", `${saving.toFixed(2)} times`);
}

async function compareMoves(release) {
  console.log(`Five moves in a match that ${MAX_STREAMS} players watch`);
  for (const checkout of [release, THIS_CHECKOUT]) {
    await using server = await serve(checkout);
    const moves = await timeWatchedMoves(server, MAX_STREAMS), goal = checkout === release ? undefined : "under 100";
    const spread = (name) => [0.5, 1].map((at) => percentile(moves.map((move) => move[name]), at).toFixed(0));
    report(
      `  ${checkout.name}: holds another's page up, median and worst`,
      `${spread("longestMs").join(", ")} ms`,
      goal,
    );
    report("    Reaches every watcher in, the same", `${spread("reachedMs").join(", ")} ms`);
  }
}

const PARTS = {
  lessons: (release) => compare(release, "lessons", 1.5),
  arcade: (release) => compare(release, "arcade", 1.3),
  move: compareMoves,
};
if (LOAD_MIX && !PARTS[LOAD_MIX]) throw new Error(`LOAD_MIX must be one of: ${Object.keys(PARTS).join(", ")}.`);
await using release = await checkOutRelease();
for (const part of LOAD_MIX ? [PARTS[LOAD_MIX]] : Object.values(PARTS)) await part(release);
