import { encodeLog } from "../../../engines/realtime/codec.ts";
import { sliceLog } from "../../../engines/realtime/log.ts";
import { compress, joinBytes } from "../../../engines/realtime/compression.ts";
import { TICKS_PER_SECOND } from "../../../engines/realtime/rules.ts";
import type { GameTypes } from "../../../islands/shared/game.ts";
import { keepsReplay, MAX_LOG_BYTES, MAX_UPLOAD_TICKS, type UnrankedBy } from "../../../islands/shared/protocol.ts";
import { randomToken } from "../../_shell/visitor/tokens.ts";
import type { Transaction } from "../../_store/store.ts";
import { isOfAnotherDay } from "../challenges.ts";
import { extendLog, readLog, type SaveKey } from "../run_tables.ts";
import { MAX_COMPRESSED_REPLAY_BYTES, readPlace, recordFinish } from "../score_tables.ts";
import type { PlayerUpload, Progress } from "./types.ts";

/** A browser's clock may run a little fast, and the clocks of two servers may differ. */
const CLOCK_DRIFT = 1.01;
const CLOCK_SLACK_MS = 2000;

/** Keeps a run's log until it has a result, and then turns the log into a replay and, if the run is ranked, a score. */
export async function rank<T extends GameTypes>(
  upload: PlayerUpload<T>,
  transaction: Transaction,
  key: SaveKey,
  run: Progress,
  state: T["state"],
): Promise<Progress> {
  const { store, game, playerId, log, inherited, now } = upload;
  const board = game.ranking.boardFor(run.options);
  if (!run.log || !board) return run;
  const withoutReplay = (unrankedBy?: UnrankedBy): Progress => ({ ...run, ranked: false, unrankedBy, log: undefined });
  const result = game.ranking.result(state, run.options);
  const settled = result !== null || state.over;
  const played = encodeLog(sliceLog(log, log.from, Math.max(result?.tick ?? log.to, log.from)));
  const bytes = inherited ? joinBytes([inherited, played]) : played;
  if (!keepsReplay(upload.unrankedBy)) return withoutReplay(upload.unrankedBy);
  // A short upload of an unfinished game means that it was paused, since browsers otherwise send only full ones.
  if (board.pauseUnranks && !settled && log.to - log.from < MAX_UPLOAD_TICKS) return withoutReplay("paused");
  if (run.log.bytes + bytes.length > MAX_LOG_BYTES) return withoutReplay("length");

  const unrankedBy = run.unrankedBy ?? upload.unrankedBy ??
    (isOfAnotherDay(board, now) ? "day" : outrunsClock(run, log.to, now) ? "clock" : undefined);
  const next = { ...run, ranked: !unrankedBy, unrankedBy };
  if (!settled) return { ...next, log: await extendLog(transaction, key, run.log, bytes) };

  const earlier = await readLog(store, key, run.log);
  if (!earlier) return withoutReplay("other");
  const compressed = await compress(joinBytes([earlier, bytes]));
  if (compressed.length > MAX_COMPRESSED_REPLAY_BYTES) return withoutReplay("length");
  const { version, options, seed } = run, replayId = randomToken();
  const score = { board: board.id, unit: board.unit, value: result?.value ?? null, at: now };
  const replay = { ...score, replayId, playerId, game: game.id, version, options, seed, unranked: !next.ranked };
  const best = await recordFinish(transaction, replay, compressed, board.day !== undefined);
  const place = best ? await readPlace(store, score) : undefined;
  return { ...next, log: undefined, award: { replayId, best, place } };
}

/** Whether the run is longer than the time since it was issued. That also happens if the server's clock is set back. */
function outrunsClock({ issuedAt }: Progress, ticks: number, now: number): boolean {
  return issuedAt !== null && ticks > ((now - issuedAt) * CLOCK_DRIFT + CLOCK_SLACK_MS) / 1000 * TICKS_PER_SECOND;
}
