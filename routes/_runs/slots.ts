// A player has one save of each game, or one for each of its modes.
import type { Store } from "../_store/store.ts";
import type { Table } from "../_store/table.ts";
import { type Save, type SaveKey, saves } from "./run_tables.ts";
import type { ListedGame } from "./served_game.ts";

export const slotOfMode = (gameId: string, mode: string): string => mode ? `${gameId}/${mode}` : gameId;

/** Where a game that has ended, or is being set aside, waits between its uploads, so that it does not push out a saved game. */
export const spareSlot = (gameId: string): string => `${gameId}/spare`;

type Slotted = Pick<ListedGame["game"], "id" | "modes">;

export const modesOf = ({ modes }: { modes?: { all: readonly string[] } }): readonly string[] => modes?.all ?? [""];

export interface SavedGame<Served> {
  served: Served;
  mode: string;
  key: SaveKey;
  save: Save;
}

export interface SavedGames<Served> {
  /** The latest first. */
  found: SavedGame<Served>[];
  anyDamaged: boolean;
}

/** `table` is any whose keys start with a player and a slot. */
export async function readSavedGames<Served extends { game: Slotted }>(
  store: Store,
  playerId: string,
  games: readonly Served[],
  table: Table<Save> = saves,
): Promise<SavedGames<Served>> {
  const slots = new Map(
    games.flatMap((served) => modesOf(served.game).map((mode) => [slotOfMode(served.game.id, mode), { served, mode }])),
  );
  const entries = (await store.readAll(table, [playerId])).filter(({ key }) => slots.has(`${key[1]}`));
  const found = entries.flatMap(({ key: [, slot], value: save }) =>
    save ? { ...slots.get(`${slot}`)!, key: [playerId, `${slot}`] as const, save } : []
  );
  found.sort((first, second) => second.save.savedAt - first.save.savedAt);
  return { found, anyDamaged: entries.some(({ damaged }) => damaged) };
}
