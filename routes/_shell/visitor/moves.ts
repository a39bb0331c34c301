// A player's id is the hash of their secret, so a new recovery code or a pupil's new PIN moves all that they have to a
// new id. Every device that holds the old secret then finds nothing.
import * as v from "valibot";
import type { Bindings } from "../context.ts";
import { erasePlayer } from "../feature.ts";
import { portraitOf, profiles } from "./profiles.ts";
import { moveEntries } from "../../_store/moving.ts";
import type { Store } from "../../_store/store.ts";
import { defineTable, PLAYER_DATA_MS } from "../../_store/table.ts";

type Site = Pick<Bindings, "store" | "features">;

/** Keyed by the new id: the old one, until all has been moved. */
export const moves = defineTable<string>({
  name: "player-move",
  version: 1,
  schema: v.string(),
  lifetimeMs: PLAYER_DATA_MS,
  refersTo: (from) => [from],
});

/**
 * Ends the old code and starts the new in one write. Gives the nickname; undefined if both ids have a player, or
 * neither has.
 */
export function beginMove(store: Store, from: string, to: string): Promise<number | undefined> {
  return store.transact(async (transaction) => {
    const [old, fresh] = await Promise.all([transaction.read(profiles, [from]), transaction.read(profiles, [to])]);
    if (!old.value || fresh.value) return old.value ? undefined : fresh.value?.nickname;
    const { nickname } = old.value;
    transaction.delete(profiles, [from]);
    transaction.set(profiles, [to], portraitOf(old.value));
    transaction.set(moves, [to], from);
    return nickname;
  });
}

/** Moves what is left under a player's former id, if anything. Each step can be repeated. */
export async function finishMove({ store, features }: Site, to: string): Promise<void> {
  const from = await store.get(moves, [to]);
  if (from === undefined) return;
  for (const feature of features) await feature.movePlayer?.(store, from, to);
  for (const table of features.flatMap(({ playerTables = [] }) => playerTables)) {
    await moveEntries(store, table, [from], [to]);
  }
  await erasePlayer(store, features, from);
  await store.delete(moves, [to]);
}

export async function finishMoves(site: Site): Promise<void> {
  for (const { key } of await site.store.list(moves, [])) await finishMove(site, `${key[0]}`);
}
