import * as v from "valibot";
import { type Bytes, compress, decompress, joinBytes } from "../../engines/realtime/compression.ts";
import { UNRANKED_BY } from "../../islands/shared/protocol.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { Count, DAY_MS, defineTable, PLAYER_DATA_MS } from "../_store/table.ts";

/** A save carries this much of its log itself, so that frequent saves do not each make a part. */
const MAX_TAIL_BYTES = 16 * 1024;
/** Under a value's 64 KiB even when compressing gains nothing. */
export const PART_BYTES = 60 * 1024;
/** With the tail and the options, a save fits one value. */
export const MAX_COMPRESSED_STATE_BYTES = 40 * 1024;
export const MAX_OPTIONS_BYTES = 4 * 1024;

export const StoredBytes = v.custom<Bytes>((value) => value instanceof Uint8Array);

/** What came of a run's result. */
const Award = v.object({ replayId: v.string(), best: v.boolean(), place: v.optional(Count) });

const OUTCOME = {
  tick: Count,
  digest: Count,
  ranked: v.boolean(),
  unrankedBy: v.optional(v.picklist(UNRANKED_BY)),
  award: v.optional(Award),
};

/** Keyed by player and run: what the server issued and, so that a second upload changes nothing, how it ended. */
export const tickets = defineTable({
  name: "run",
  version: 1,
  schema: v.object({
    game: v.string(),
    issue: v.optional(v.object({ seed: Count, version: Count, at: v.number() })),
    ending: v.optional(v.object(OUTCOME)),
  }),
  lifetimeMs: 30 * DAY_MS,
});

export const Save = v.object({
  ...OUTCOME,
  runId: v.string(),
  seed: Count,
  /** Null for a run that the server did not issue. */
  issuedAt: v.nullable(v.number()),
  savedAt: v.number(),
  version: Count,
  options: v.unknown(),
  /** The state at `tick`, as compressed JSON. */
  state: StoredBytes,
  /** The inputs so far, for as long as they may become a replay: `parts` entries of `logParts`, and then `tail`. */
  log: v.optional(v.object({ bytes: Count, parts: Count, tail: StoredBytes })),
  /** In place of `log`, once the save has left its slot: how much of its run's log led to it. */
  logBytes: v.optional(Count),
});
export type Save = v.InferOutput<typeof Save>;
export type StoredLog = NonNullable<Save["log"]>;

/** Keyed by player and slot. */
export const saves = defineTable({ name: "run-save", version: 1, schema: Save, lifetimeMs: PLAYER_DATA_MS });

/** Keyed by player, slot and number. Each is compressed by itself. */
export const logParts = defineTable({ name: "run-log", version: 1, schema: StoredBytes, lifetimeMs: PLAYER_DATA_MS });

/** `slots.ts` names the slots. */
export type SaveKey = readonly [playerId: string, slot: string];

export const EMPTY_LOG: StoredLog = { bytes: 0, parts: 0, tail: new Uint8Array() };

export function splitBytes(bytes: Bytes): Bytes[] {
  const length = Math.ceil(bytes.length / PART_BYTES);
  return Array.from({ length }, (_, index) => bytes.slice(index * PART_BYTES, (index + 1) * PART_BYTES));
}

/** Adds to a stored log without reading or writing its earlier parts. */
export async function extendLog(
  transaction: Transaction,
  key: SaveKey,
  log: StoredLog,
  more: Bytes,
): Promise<StoredLog> {
  const bytes = log.bytes + more.length;
  const tail = joinBytes([log.tail, more]);
  if (tail.length <= MAX_TAIL_BYTES) return { bytes, parts: log.parts, tail };
  const parts = await Promise.all(splitBytes(tail).map(compress));
  parts.forEach((part, index) => transaction.set(logParts, [...key, log.parts + index], part));
  return { bytes, parts: log.parts + parts.length, tail: EMPTY_LOG.tail };
}

/** The whole of a stored log; undefined if a part has expired or is damaged. */
export async function readLog(store: Store, key: SaveKey, log: StoredLog): Promise<Bytes | undefined> {
  const rows = log.parts === 0 ? [] : await store.list(logParts, key, { limit: log.parts });
  const parts = await Promise.all(rows.map(({ value }) => decompress(value, PART_BYTES).catch(() => EMPTY_LOG.tail)));
  const whole = joinBytes([...parts, log.tail]);
  return whole.length === log.bytes ? whole : undefined;
}

export function dropLog(transaction: Transaction, key: SaveKey, log: StoredLog | undefined): void {
  for (let index = 0; index < (log?.parts ?? 0); index++) transaction.delete(logParts, [...key, index]);
}
