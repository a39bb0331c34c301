import type { GameRuns, GameTypes } from "../../islands/shared/game.ts";
import { modeOf } from "../../islands/shared/saving/run.ts";
import type { Migration } from "../_store/migrations.ts";
import { moveEntries } from "../_store/moving.ts";
import { logParts, saves } from "./run_tables.ts";
import { slotOfMode } from "./slots.ts";

/** For a game that has gained modes: moves each save, with its log, from the game's one slot to that of its mode. */
export function moveToModeSlots<T extends GameTypes>(game: GameRuns<T>): Migration {
  return (store) =>
    store.once(`mode slots ${game.id}`, async () => {
      for await (const { key, value } of store.scan(saves, [])) {
        if (key[1] !== game.id) continue;
        const modeKey = [key[0]!, slotOfMode(game.id, modeOf(game, value.options))];
        if (await store.get(saves, modeKey)) continue;
        await moveEntries(store, logParts, key, modeKey);
        await moveEntries(store, saves, key, modeKey);
      }
    });
}
