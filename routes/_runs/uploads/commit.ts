import * as v from "valibot";
import type { GameTypes } from "../../../islands/shared/game.ts";
import { modeOf } from "../../../islands/shared/saving/run.ts";
import type { Transaction } from "../../_store/store.ts";
import { noteMet } from "../books.ts";
import { compressState, revisionOf } from "../checkpoint.ts";
import { archiveCheckpoint, offerBack, setAside } from "../earlier.ts";
import { RunRefused } from "../objection.ts";
import { dropLog, saves, tickets } from "../run_tables.ts";
import { slotOfMode } from "../slots.ts";
import { rank } from "./rank.ts";
import type { Stored } from "./read.ts";
import type { Outcome, PlayerUpload, Progress } from "./types.ts";

/** Writes what follows from a replayed upload: the run's ending if `state` is over, and otherwise its save. */
export async function commit<T extends GameTypes>(
  upload: PlayerUpload<T>,
  transaction: Transaction,
  { key, isSpare, own, other }: Stored<T>,
  run: Progress,
  state: T["state"],
): Promise<Outcome> {
  const { game, stateSchema, playerId, runId, replaces, to, now } = upload;
  if (own) archiveCheckpoint(transaction, playerId, game.id, own.save);
  else if (other && !state.over) {
    const { save } = other, revision = revisionOf(save);
    if (isSpare) dropLog(transaction, key, save.log);
    else if (replaces === revision) setAside(transaction, game, key, save);
    else throw new RunRefused({ code: "newer-save", revision, options: save.options, state: other.state });
  }

  await noteMet(transaction, upload, state);
  const next = { ...await rank(upload, transaction, key, run, state), ...to };
  if (!next.log) dropLog(transaction, key, run.log);
  if (state.over) {
    const ending = { ...to, ranked: next.ranked, unrankedBy: next.unrankedBy, award: next.award };
    transaction.set(tickets, [playerId, runId], { game: game.id, ending });
    if (own) transaction.delete(saves, key);
    return ending;
  }
  v.assert(stateSchema, state); // a save that could not be read back must not be acknowledged
  const save = { ...next, state: compressState(state), savedAt: now };
  transaction.set(saves, key, save);
  if (upload.aside) offerBack(transaction, [playerId, slotOfMode(game.id, modeOf(game, save.options))], save);
  return { ...save, revision: isSpare ? undefined : revisionOf(save) };
}
