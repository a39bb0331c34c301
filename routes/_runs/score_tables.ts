import * as v from "valibot";
import { type Bytes, joinBytes } from "../../engines/realtime/compression.ts";
import type { Board } from "../../engines/realtime/ranking.ts";
import { amend, moveEntries } from "../_store/moving.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { Count, defineTable, type Key, PLAYER_DATA_MS } from "../_store/table.ts";
import { splitBytes, StoredBytes } from "./run_tables.ts";

/** A replay is written in one atomic operation, which takes 800 KiB. */
export const MAX_COMPRESSED_REPLAY_BYTES = 600 * 1024;
/** Besides their bests, a player keeps this many of their latest replays of each game. */
export const RECENT_REPLAYS = 5;
/** A new best is told its place on the board down to this one. */
const LOWEST_PLACE = 100;

/** One finished run. */
const Finish = v.object({
  replayId: v.string(),
  parts: Count,
  board: v.string(),
  unit: v.picklist(["points", "ticks"]),
  /** Null for a game that ended without a result. */
  value: v.nullable(Count),
  at: v.number(),
  /** An unranked run keeps its replay, but never becomes a personal best. */
  unranked: v.optional(v.boolean()),
});
export type Finish = v.InferOutput<typeof Finish>;

const Shelf = v.object({ bests: v.array(Finish), recent: v.array(Finish) });
export type Shelf = v.InferOutput<typeof Shelf>;

/** Keyed by player and game: the index of their replays and score rows. What leaves the index is deleted. */
export const shelves = defineTable<Shelf>({
  name: "score-shelf",
  version: 1,
  schema: Shelf,
  lifetimeMs: PLAYER_DATA_MS,
  refersTo: (shelf) => finishesOf(shelf).flatMap(({ replayId, board }) => [replayId, board]),
});

/** Keyed by board, order, time and player, so that listing gives the best first, and the earlier of two equals. */
export const scoreRows = defineTable({
  name: "score",
  version: 1,
  schema: v.object({ playerId: v.string(), value: Count, replayId: v.string() }),
  lifetimeMs: PLAYER_DATA_MS,
  refersTo: ({ playerId, replayId }) => [playerId, replayId],
});
export type ScoreRow = v.InferOutput<typeof scoreRows.schema>;

const Replay = v.object({
  ...Finish.entries,
  playerId: v.string(),
  game: v.string(),
  version: Count,
  options: v.unknown(),
  seed: Count,
});
export type Replay = v.InferOutput<typeof Replay>;

/** Keyed by the replay's id, which is its address. */
export const replays = defineTable({ name: "replay", version: 1, schema: Replay, lifetimeMs: PLAYER_DATA_MS });
/** Keyed by replay and number. Joined, they are the compressed log. */
const replayParts = defineTable({
  name: "replay-part",
  version: 1,
  schema: StoredBytes,
  lifetimeMs: PLAYER_DATA_MS,
});

/** Lower is better. */
const orderOf = ({ unit, value }: Pick<Finish, "unit" | "value">): number => unit === "ticks" ? value! : -value!;
const rowKey = (finish: Finish, playerId: string): Key => [finish.board, orderOf(finish), finish.at, playerId];
const EMPTY_SHELF: Shelf = { bests: [], recent: [] };

/** Leaves out expired entries: each write renews the shelf, so it can outlast them. */
function withoutExpired({ bests, recent }: Shelf, now: number): Shelf {
  const lives = ({ at }: Finish): boolean => at + PLAYER_DATA_MS > now;
  return { bests: bests.filter(lives), recent: recent.filter(lives) };
}

/** Every replay on a shelf, once each. */
export function finishesOf({ bests, recent }: Shelf): Finish[] {
  return [...new Map([...bests, ...recent].map((finish) => [finish.replayId, finish])).values()];
}

/**
 * Stores a replay and, if it is the player's best, their row on its board. Says whether it is. A game that has a board
 * for each day keeps only the latest day's best.
 */
export async function recordFinish(
  transaction: Transaction,
  finished: Omit<Replay, "parts">,
  compressedLog: Bytes,
  isDaily: boolean = false,
): Promise<boolean> {
  const parts = splitBytes(compressedLog);
  const { playerId, game, replayId, board, unit, value, at, unranked } = finished;
  const finish = { replayId, parts: parts.length, board, unit, value, at, unranked };
  transaction.set(replays, [replayId], { ...finished, parts: parts.length });
  parts.forEach((part, index) => transaction.set(replayParts, [replayId, index], part));

  const { value: before = EMPTY_SHELF } = await transaction.read(shelves, [playerId, game]);
  let { bests, recent } = withoutExpired(before, at);
  const rival = bests.find((best) => best.board === board);
  const isBest = !!value && !unranked && (!rival || orderOf(finish) < orderOf(rival));
  if (isBest) {
    bests = isDaily ? [finish] : [...bests.filter((best) => best !== rival), finish];
    transaction.set(scoreRows, rowKey(finish, playerId), { playerId, value, replayId });
  }
  recent = [finish, ...recent].slice(0, RECENT_REPLAYS);
  reshelve(transaction, [playerId, game], before, { bests, recent });
  return isBest;
}

/** Writes a shelf, and deletes the rows and replays that have left it. */
function reshelve(transaction: Transaction, key: [playerId: string, game: string], before: Shelf, after: Shelf): void {
  const leftOutOf = (list: Finish[]) => ({ replayId }: Finish): boolean =>
    !list.some((kept) => kept.replayId === replayId);
  for (const best of before.bests.filter(leftOutOf(after.bests))) transaction.delete(scoreRows, rowKey(best, key[0]));
  for (const { replayId, parts } of finishesOf(before).filter(leftOutOf(finishesOf(after)))) {
    transaction.delete(replays, [replayId]);
    for (let index = 0; index < parts; index++) transaction.delete(replayParts, [replayId, index]);
  }
  if (finishesOf(after).length > 0) transaction.set(shelves, key, after);
  else transaction.delete(shelves, key);
}

export async function readTopScores(store: Store, board: Board, limit: number): Promise<ScoreRow[]> {
  return (await store.list(scoreRows, [board.id], { limit })).map(({ value }) => value);
}

/** These players' rows on one of a game's boards, in its order. */
export async function readScoresOf(store: Store, playerIds: string[], game: string, board: Board): Promise<ScoreRow[]> {
  const entries = await store.readMany(shelves, playerIds.map((playerId) => [playerId, game]));
  return entries
    .flatMap(({ value }, index) => value?.bests.map((best) => ({ ...best, playerId: playerIds[index]! })) ?? [])
    .filter((best) => best.board === board.id)
    .sort((first, second) => orderOf(first) - orderOf(second) || first.at - second.at)
    .map(({ playerId, value, replayId }) => ({ playerId, value: value!, replayId }));
}

/** The place that a new best takes on its board, behind its equals; undefined if that is far down. */
export async function readPlace(
  store: Store,
  best: Pick<Finish, "board" | "unit" | "value">,
): Promise<number | undefined> {
  const rows = await store.list(scoreRows, [best.board], { limit: LOWEST_PLACE });
  const place = 1 + rows.filter(({ value }) => orderOf({ ...best, value: value.value }) <= orderOf(best)).length;
  return place <= LOWEST_PLACE ? place : undefined;
}

/** A player's shelves, by game. */
export async function readShelves(store: Store, playerId: string, now: number): Promise<Map<string, Shelf>> {
  const rows = await store.list(shelves, [playerId]);
  return new Map(rows.map(({ key, value }) => [`${key[1]}`, withoutExpired(value, now)]));
}

export async function readReplay(store: Store, replayId: string): Promise<(Replay & { log: Bytes }) | undefined> {
  const [replay, parts] = await Promise.all([store.get(replays, [replayId]), store.list(replayParts, [replayId])]);
  return replay?.parts === parts.length ? { ...replay, log: joinBytes(parts.map(({ value }) => value)) } : undefined;
}

/** Removes a replay and its score row. Returns what it was; undefined if there is none. */
export function removeReplay(store: Store, replayId: string): Promise<Replay | undefined> {
  return store.transact(async (transaction) => {
    const { value: replay } = await transaction.read(replays, [replayId]);
    if (!replay) return undefined;
    const { value: shelf = EMPTY_SHELF } = await transaction.read(shelves, [replay.playerId, replay.game]);
    const others = (list: Finish[]): Finish[] => list.filter((finish) => finish.replayId !== replayId);
    // Listed afresh, so that it goes even if the shelf was damaged.
    const before = { ...shelf, bests: replay.value ? [...shelf.bests, replay] : shelf.bests, recent: [replay] };
    reshelve(transaction, [replay.playerId, replay.game], before, {
      bests: others(shelf.bests),
      recent: others(shelf.recent),
    });
    return replay;
  });
}

/** Deletes a player's score rows and replays. */
export async function forgetScores(store: Store, playerId: string): Promise<void> {
  for (const { key } of await store.list(shelves, [playerId])) {
    await store.transact(async (transaction) => {
      const { value = EMPTY_SHELF } = await transaction.read(shelves, key);
      reshelve(transaction, [playerId, `${key[1]}`], value, EMPTY_SHELF);
    });
  }
  await store.deleteAll(shelves, [playerId]);
}

export async function moveScores(store: Store, from: string, to: string): Promise<void> {
  for (const { key, value: shelf } of await store.list(shelves, [from])) {
    // A shelf that the player has begun since the move was cut short stays, with its rows.
    if (await store.get(shelves, [to, key[1]!])) continue;
    for (const { replayId } of finishesOf(shelf)) {
      await store.transact((transaction) =>
        amend(transaction, replays, [replayId], (replay) => ({ ...replay, playerId: to }))
      );
    }
    for (const best of shelf.bests) {
      await moveEntries(
        store,
        scoreRows,
        rowKey(best, from),
        rowKey(best, to),
        (transaction, row) => transaction.set(scoreRows, row.key, { ...row.value, playerId: to }, row.expiresAt),
      );
    }
    await moveEntries(store, shelves, key, [to, key[1]!]);
  }
}
