import type { InferOutput } from "valibot";
import type { GameTypes } from "../../../islands/shared/game.ts";
import type { RunPoint } from "../../../islands/shared/protocol.ts";
import { modeOf } from "../../../islands/shared/saving/run.ts";
import type { Transaction } from "../../_store/store.ts";
import type { Entry } from "../../_store/table.ts";
import { decompressState } from "../checkpoint.ts";
import { earlierKey, earlierSaves } from "../earlier.ts";
import { type Save, type SaveKey, saves, tickets } from "../run_tables.ts";
import { slotOfMode, spareSlot } from "../slots.ts";
import { isAt, type PlayerUpload } from "./types.ts";

interface Checkpoint<T extends GameTypes> {
  save: Save;
  state: T["state"];
}

/** Everything stored that one upload depends on. */
export interface Stored<T extends GameTypes> {
  ticket?: InferOutput<typeof tickets.schema>;
  /** Where the run is saved. */
  key: SaveKey;
  isSpare: boolean;
  /** What that slot holds: this run, or another. A damaged save counts as none. */
  own?: Checkpoint<T>;
  other?: Checkpoint<T>;
  /** The save that this very upload made, if the run has gone on since. */
  repeated?: Save;
  /** The save that a fork branches off. */
  forkPoint?: Checkpoint<T>;
}

export async function read<T extends GameTypes>(upload: PlayerUpload<T>, transaction: Transaction): Promise<Stored<T>> {
  const { game, stateSchema, playerId, runId, forkOf, from, to } = upload;
  function open(save: Save | undefined): Checkpoint<T> | undefined {
    const state = save && decompressState(save, stateSchema);
    return state && { save, state };
  }
  const readEarlier = async (id: string, at: RunPoint): Promise<Save | undefined> =>
    (await transaction.read(earlierSaves, earlierKey(playerId, game.id, id, at))).value;

  const [{ value: ticket }, { key, value }] = await Promise.all([
    transaction.read(tickets, [playerId, runId]),
    chooseSlot(upload, transaction),
  ]);
  const held = open(value), own = held?.save.runId === runId ? held : undefined;
  // A closing page seldom gets the response, so it may repeat an upload after the game has gone on in another tab.
  const mayRepeat = own ? !isAt(own.save, from) : from.tick > 0 || ticket?.ending;
  return {
    ticket,
    key: key as SaveKey,
    isSpare: key[1] === spareSlot(game.id),
    own,
    other: own ? undefined : held,
    repeated: mayRepeat ? await readEarlier(runId, to) : undefined,
    forkPoint: forkOf !== undefined && !own ? open(await readEarlier(forkOf, from)) : undefined,
  };
}

async function chooseSlot<T extends GameTypes>(
  { game, playerId, runId, options, ended, aside }: PlayerUpload<T>,
  transaction: Transaction,
): Promise<Entry<Save>> {
  const readSlot = (slot: string): Promise<Entry<Save>> => transaction.read(saves, [playerId, slot]);
  const [slot, spare] = await Promise.all([
    readSlot(slotOfMode(game.id, modeOf(game, options))),
    ended || aside ? readSlot(spareSlot(game.id)) : undefined,
  ]);
  return spare && slot.value?.runId !== runId ? spare : slot;
}
