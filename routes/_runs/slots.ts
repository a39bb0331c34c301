// A player has one save of each game, or one for each of its modes.
import type { Store } from "../_store/store.ts";
import { type Save, saves } from "./run_tables.ts";
import type { ListedGame } from "./served_game.ts";

export const slotOfMode = (gameId: string, mode: string): string => mode ? `${gameId}/${mode}` : gameId;

/** Where a long game that has ended waits between its uploads, so that it does not push out a saved game. */
export const spareSlot = (gameId: string): string => `${gameId}/spare`;

export interface SavedGames<Served> {
  /** The latest first. */
  found: { served: Served; save: Save }[];
  anyDamaged: boolean;
}

export async function readSavedGames<Served extends { game: Pick<ListedGame["game"], "id" | "modes"> }>(
  store: Store,
  playerId: string,
  games: readonly Served[],
): Promise<SavedGames<Served>> {
  const gameOfSlot = new Map(
    games.flatMap((served) =>
      (served.game.modes?.all ?? [""]).map((mode) => [slotOfMode(served.game.id, mode), served])
    ),
  );
  const entries = (await store.readAll(saves, [playerId])).filter(({ key }) => gameOfSlot.has(`${key[1]}`));
  const found = entries.flatMap(({ key, value: save }) => save ? { served: gameOfSlot.get(`${key[1]}`)!, save } : []);
  found.sort((first, second) => second.save.savedAt - first.save.savedAt);
  return { found, anyDamaged: entries.some(({ damaged }) => damaged) };
}
