import type { GameTypes } from "../../../islands/shared/game.ts";
import { RunRefused } from "../objection.ts";
import { commit } from "./commit.ts";
import { decide } from "./decide.ts";
import { read } from "./read.ts";
import type { Outcome, PlayerUpload } from "./types.ts";

/** Replays an upload, and stores the save or the result that follows from it, all or nothing. */
export async function accept<T extends GameTypes>(upload: PlayerUpload<T>): Promise<Outcome> {
  const { store } = upload;
  const start = decide(upload, await store.transact((transaction) => read(upload, transaction)));
  if ("outcome" in start) return start.outcome;
  const { version, options, seed } = start.run;
  const state = await upload.replay({ version, options, seed, state: start.state });
  if (state.tick !== upload.log.to) throw new RunRefused({ code: "after-the-end" });
  // Another upload may have come in meanwhile, so this decides again. The replay stays valid: its start is fixed.
  return await store.transact(async (transaction) => {
    const stored = await read(upload, transaction);
    const start = decide(upload, stored);
    return "outcome" in start ? start.outcome : await commit(upload, transaction, stored, start.run, state);
  });
}
