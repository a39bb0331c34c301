import { gapsFilled } from "../old_browsers/mod.ts";
import { UPLOAD_TARGETS_PATH, type UploadTargets } from "../protocol.ts";
import { localRuns } from "./local_runs.ts";
import { Outbox } from "./outbox.ts";
import { post } from "./post.ts";

/** Sends the playing player's unsent runs of these games. Those that need a decision wait for their game's page. */
export async function sendUnsent(games: readonly string[]): Promise<void> {
  await gapsFilled();
  const { player, paths }: UploadTargets = await (await fetch(UPLOAD_TARGETS_PATH)).json();
  for (const game of games.filter((id) => paths[id])) {
    const url = `${paths[game]}/runs`;
    const outbox = new Outbox({ url, player, local: localRuns(game), post, modeOf: () => "", revisions: {} });
    outbox.load();
    outbox.pending = outbox.pending.filter(({ conflict }) => !conflict);
    await outbox.flush();
  }
}
