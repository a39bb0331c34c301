import type { GameTypes } from "../../../islands/shared/game.ts";
import { archiveLog, readEarlierLog } from "../earlier.ts";
import { RunRefused } from "../objection.ts";
import { commit } from "./commit.ts";
import { decide } from "./decide.ts";
import { read } from "./read.ts";
import type { Outcome, PlayerUpload } from "./types.ts";

/** Replays an upload, and stores the save or the result that follows from it, all or nothing. */
export async function accept<T extends GameTypes>(sent: PlayerUpload<T>): Promise<Outcome> {
  const { store, game, playerId } = sent;
  const found = await store.transact((transaction) => read(sent, transaction));
  const upload = { ...sent, inherited: found.forkPoint && await readEarlierLog(store, playerId, found.forkPoint.save) };
  const start = decide(upload, found);
  if ("outcome" in start) return start.outcome;
  const { version, options, seed } = start.run;
  const state = await upload.replay({ version, options, seed, state: start.state });
  if (state.tick !== upload.log.to) throw new RunRefused({ code: "after-the-end" });
  // A slot gives up its log when the run has a result, or another run takes the slot.
  const isSettled = state.over || game.ranking.result(state, options) !== null;
  const leaving = (isSettled && found.own) || (!state.over && found.other);
  if (leaving) await archiveLog(store, found.key, leaving.save);
  // Another upload may have come in meanwhile, so this decides again. The replay stays valid: its start is fixed.
  return await store.transact(async (transaction) => {
    const stored = await read(upload, transaction);
    const start = decide(upload, stored);
    return "outcome" in start ? start.outcome : await commit(upload, transaction, stored, start.run, state);
  });
}
