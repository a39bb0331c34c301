import { Hono } from "hono";
import * as v from "valibot";
import { toBase64 } from "../../engines/realtime/compression.ts";
import { UPLOAD_TARGETS_PATH, type UploadTargets } from "../../islands/shared/protocol.ts";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { currentPlayerId, publicName } from "../_shell/player.ts";
import { moveEntries } from "../_store/moving.ts";
import type { Store } from "../_store/store.ts";
import { books } from "./books.ts";
import { decompressState } from "./checkpoint.ts";
import { earlierLogs, earlierSaves, replacedSaves } from "./earlier.ts";
import { logParts, readLog, saves, tickets } from "./run_tables.ts";
import { savedGamesSection } from "./saved_games.tsx";
import { hasGames, servedGames } from "./served_game.ts";

const AnyState = v.looseObject({ tick: v.number(), over: v.boolean() });

/** The saved real-time games as a part of a player's data. Each game mounts its own routes, with `gameRoutes`. */
export const runs: Feature = {
  needsFeature: hasGames,
  routes: () => new Hono<AppEnv>().get(UPLOAD_TARGETS_PATH, (c) => c.json(uploadTargets(c))),
  everyPageScript: "routes/_runs/unsent",
  playerSection: savedGamesSection,
  playerTables: [tickets, earlierSaves, earlierLogs, replacedSaves, books],
  exportPlayer: async (store, playerId) => ({ [saves.name]: await exportSaves(store, playerId) }),
  async movePlayer(store, from, to) {
    await moveEntries(store, logParts, [from], [to]);
    await moveEntries(store, saves, [from], [to]);
  },
  async forgetPlayer(store, playerId) {
    await store.deleteAll(saves, [playerId]);
    await store.deleteAll(logParts, [playerId]);
  },
};

function uploadTargets(c: AppContext): UploadTargets {
  const paths = Object.fromEntries(servedGames(c).map(({ game, path }) => [game.id, path]));
  return { player: publicName(currentPlayerId(c)), paths };
}

/** The saves with their bytes made readable: the state as JSON, and the log in base64. */
async function exportSaves(store: Store, playerId: string): Promise<unknown[]> {
  const rows = await store.list(saves, [playerId]);
  return await Promise.all(rows.map(async ({ key, value: save }) => {
    const slot = `${key[1]}`, [game] = slot.split("/");
    const log = save.log && await readLog(store, [playerId, slot], save.log);
    return { game, ...save, state: decompressState(save, AnyState), log: log && toBase64(log) };
  }));
}
