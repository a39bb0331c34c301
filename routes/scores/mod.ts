import { Hono } from "hono";
import { toBase64 } from "../../engines/realtime/compression.ts";
import { CHALLENGES_PATH } from "../_runs/challenges.ts";
import { finishesOf, forgetScores, moveScores, readReplay, replays, shelves } from "../_runs/score_tables.ts";
import { hasGames } from "../_runs/served_game.ts";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import type { Store } from "../_store/store.ts";
import { DAY_MS, PLAYER_DATA_MS } from "../_store/table.ts";
import { showScores } from "./boards.tsx";
import { bestsSection, scoresLink } from "./sections.tsx";
import { showToday } from "./today.tsx";

export const scores: Feature = {
  needsFeature: hasGames,
  routes: () => new Hono<AppEnv>().get("/scores", showScores).get(CHALLENGES_PATH, showToday),
  homeSection: scoresLink,
  playerSection: bestsSection,
  privacy: ({ privacy }) => ({ title: privacy.scoresTitle, text: privacy.scores(PLAYER_DATA_MS / DAY_MS) }),
  exportPlayer: async (store, playerId) => ({ [replays.name]: await exportReplays(store, playerId) }),
  movePlayer: moveScores,
  forgetPlayer: forgetScores,
};

/** Every replay of the player's, with its compressed log in base64 and whether it stands on a board. */
async function exportReplays(store: Store, playerId: string): Promise<unknown[]> {
  const exported = [];
  for (const { value: shelf } of await store.list(shelves, [playerId])) {
    for (const { replayId } of finishesOf(shelf)) {
      const replay = await readReplay(store, replayId);
      if (!replay) continue;
      const { playerId: _key, parts: _parts, log, ...facts } = replay;
      exported.push({ ...facts, best: shelf.bests.some((best) => best.replayId === replayId), log: toBase64(log) });
    }
  }
  return exported;
}
