// What is kept for two weeks of a save that has been moved on or replaced. An older tab may still be playing from it,
// and its player may want it back.
import { type Bytes, compress, decompress, joinBytes } from "../../engines/realtime/compression.ts";
import { KEPT_ASIDE_DAYS, type RunPoint } from "../../islands/shared/protocol.ts";
import { LONG_GAME_TICKS } from "../../islands/shared/session/play.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { DAY_MS, defineTable, type Key } from "../_store/table.ts";
import { dropLog, PART_BYTES, readLog, Save, type SaveKey, saves, splitBytes, StoredBytes } from "./run_tables.ts";
import { MAX_COMPRESSED_REPLAY_BYTES } from "./score_tables.ts";

const lifetimeMs = KEPT_ASIDE_DAYS * DAY_MS;
/** A log that is taken over is written in one transaction, which this much fits even if it does not compress. */
const MAX_ARCHIVED_LOG_BYTES = MAX_COMPRESSED_REPLAY_BYTES;

/** Keyed by player, game, run and place: every checkpoint that a run has left behind. */
export const earlierSaves = defineTable({ name: "run-earlier", version: 1, schema: Save, lifetimeMs });
/** Keyed by player, slot and run: games that made way for another, and can be brought back. */
export const replacedSaves = defineTable({ name: "run-replaced", version: 1, schema: Save, lifetimeMs });
/** Keyed by player, run and number: the log of a run that no slot holds any longer. Each part is compressed. */
export const earlierLogs = defineTable({ name: "run-earlier-log", version: 1, schema: StoredBytes, lifetimeMs });

export function earlierKey(playerId: string, game: string, runId: string, { tick, digest }: RunPoint): Key {
  return [playerId, game, runId, tick, digest];
}

/** A checkpoint needs only the length of its log, which is the start of its run's. */
const withoutLog = (save: Save): Save => ({ ...save, log: undefined, logBytes: save.log?.bytes });

export function archiveCheckpoint(transaction: Transaction, playerId: string, gameId: string, save: Save): void {
  transaction.set(earlierSaves, earlierKey(playerId, gameId, save.runId, save), withoutLog(save));
}

export function offerBack(transaction: Transaction, key: SaveKey, save: Save): void {
  transaction.set(replacedSaves, [...key, save.runId], withoutLog(save));
}

/** Takes a save out of its slot. Call `archiveLog` first. */
export function setAside(
  transaction: Transaction,
  game: { id: string; character?: unknown },
  key: SaveKey,
  save: Save,
): void {
  dropLog(transaction, key, save.log);
  transaction.delete(saves, key);
  archiveCheckpoint(transaction, key[0], game.id, save);
  if (game.character || save.tick >= LONG_GAME_TICKS) offerBack(transaction, key, save);
}

/** Copies a log that is about to leave its slot. It may be too large to share a transaction with a replay. */
export async function archiveLog(store: Store, key: SaveKey, { runId, log }: Save): Promise<void> {
  const bytes = log && await readLog(store, key, log);
  if (!bytes) return;
  const parts = await Promise.all(splitBytes(bytes.subarray(0, MAX_ARCHIVED_LOG_BYTES)).map(compress));
  await store.transact((transaction) => {
    parts.forEach((part, index) => transaction.set(earlierLogs, [key[0], runId, index], part));
  });
}

/** The inputs that led to an earlier checkpoint; undefined if they were not kept. */
export async function readEarlierLog(
  store: Store,
  playerId: string,
  { runId, logBytes }: Save,
): Promise<Bytes | undefined> {
  if (logBytes === undefined || logBytes > MAX_ARCHIVED_LOG_BYTES) return undefined;
  const held = (await store.list(saves, [playerId])).find(({ value }) => value.runId === runId);
  const whole = held?.value.log ? await readLog(store, held.key as SaveKey, held.value.log) : joinBytes(
    await Promise.all(
      (await store.list(earlierLogs, [playerId, runId])).map(({ value }) => decompress(value, PART_BYTES)),
    ),
  );
  return whole && whole.length >= logBytes ? whole.slice(0, logBytes) : undefined;
}
