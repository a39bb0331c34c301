// What a player has met in a game: it fills the game's book, and opens the places that a game may start from.
import * as v from "valibot";
import type { GameRuns, GameTypes } from "../../islands/shared/game.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { DAY_MS, defineTable, type Key, PLAYER_DATA_MS } from "../_store/table.ts";

/** Keyed by player and game. */
export const books = defineTable({
  name: "run-met",
  version: 1,
  schema: v.array(v.string()),
  lifetimeMs: PLAYER_DATA_MS,
});

/** Every way of playing a game fills the same book. */
const keyOf = (
  playerId: string,
  { id, kin }: Pick<GameRuns<GameTypes>, "id" | "kin">,
): Key => [playerId, kin?.id ?? id];

export async function readMet<T extends GameTypes>(
  store: Store,
  playerId: string,
  game: GameRuns<T>,
): Promise<string[] | undefined> {
  return game.met && await store.get(books, keyOf(playerId, game));
}

/** Adds what a run has met. A book that gains nothing is renewed once a day. */
export async function noteMet<T extends GameTypes>(
  transaction: Transaction,
  { game, playerId, now }: { game: GameRuns<T>; playerId: string; now: number },
  state: T["state"],
): Promise<void> {
  const ids = game.met?.(state) ?? [], key = keyOf(playerId, game);
  if (ids.length === 0) return;
  const { value: before = [], expiresAt = 0 } = await transaction.read(books, key);
  const after = [...new Set([...before, ...ids])];
  if (after.length > before.length || expiresAt < now + PLAYER_DATA_MS - DAY_MS) transaction.set(books, key, after);
}
