import * as v from "valibot";
import type { Store } from "../_store/store.ts";
import { Count, defineTable, type Entry, PLAYER_DATA_MS } from "../_store/table.ts";
import { loadedSeries, SEEDS, type Series } from "./address.ts";
import { VARIANT_IDS, variantOf } from "./variants.ts";

export const SLOTS: readonly number[] = [1, 2, 3, 4, 5];

const SavedGame = v.pipe(
  v.object({
    board: v.optional(v.picklist(VARIANT_IDS)),
    game: v.object({ start: v.string(), moves: v.pipe(v.array(v.number()), v.readonly()) }),
    computer: v.optional(v.object({
      level: v.string(),
      side: v.picklist(["X", "O"]),
      seed: v.optional(v.pipe(Count, v.ltValue(SEEDS))),
    })),
    savedAt: v.pipe(v.number(), v.check((time) => !Number.isNaN(new Date(time).getTime()))),
  }),
  v.check((saved) => {
    const { rules } = variantOf(saved);
    return rules.positionOf(saved.game) !== undefined &&
      (!saved.computer || rules.levels.includes(saved.computer.level));
  }),
);
export type SavedGame = v.InferOutput<typeof SavedGame>;

export function savedSeries(saved: SavedGame): Series {
  return loadedSeries(variantOf(saved), saved.game, saved.computer);
}

/** Keyed by player and slot number. The boards share the five slots. */
export const slots = defineTable({ name: "tictactoe-slot", version: 1, schema: SavedGame, lifetimeMs: PLAYER_DATA_MS });

export type Slot = Pick<Entry<SavedGame>, "value" | "damaged"> & { number: number };

/** All five slots. They are empty for a visitor who has no player yet. */
export async function readSlots(store: Store, playerId: string | undefined): Promise<Slot[]> {
  const entries = playerId ? await store.readMany(slots, SLOTS.map((number) => [playerId, number])) : [];
  return SLOTS.map((number, index) => ({
    number,
    value: entries[index]?.value,
    damaged: entries[index]?.damaged ?? false,
  }));
}
