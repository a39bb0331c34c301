import * as v from "valibot";
import type { Portrait } from "../_shell/animal/pictures.tsx";
import { readPortraits } from "../_shell/visitor/profiles.ts";
import { amend, moveEntries } from "../_store/moving.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { Count, DAY_MS, defineTable, type Table } from "../_store/table.ts";

export const MATCH_IDLE_DAYS = 30;
export const MATCH_LIFETIME_MS = MATCH_IDLE_DAYS * DAY_MS;

export const SEATS = ["host", "guest"] as const;
export type Seat = (typeof SEATS)[number];

export interface Seated extends Portrait {
  playerId: string;
}

/** Two seats, and what their game keeps of the match. */
export interface StoredMatch<M> {
  host: Seated;
  guest?: Seated | undefined;
  match: M;
  /** Who has pressed Leave, and has not come back. */
  left?: Seat | "both" | undefined;
  /** Counts the changes. A move names the revision that its player saw, so a stale or repeated one does nothing. */
  revision: number;
  changedAt: number;
}

export interface MatchTables<M> {
  /** Keyed by the token in the invitation link. */
  matches: Table<StoredMatch<M>>;
  /** Keyed by player and match: when the match last changed. */
  seats: Table<number>;
  /** What else the game stores of a match, under keys that start with its token. */
  parts?: Table<unknown>;
}

export function defineMatchTables<M>(name: string, match: v.GenericSchema<unknown, M>): MatchTables<M> {
  const seated = v.object({ playerId: v.string(), nickname: Count });
  const schema = v.object({
    host: seated,
    guest: v.optional(seated),
    match,
    left: v.optional(v.picklist([...SEATS, "both"])),
    revision: Count,
    changedAt: Count,
  });
  return {
    matches: defineTable({ name, version: 1, schema, lifetimeMs: MATCH_LIFETIME_MS }),
    seats: defineTable({ name: `${name}-seat`, version: 1, schema: Count, lifetimeMs: MATCH_LIFETIME_MS }),
  };
}

export function seatOf({ host, guest }: StoredMatch<unknown>, playerId: string | undefined): Seat | undefined {
  if (playerId === undefined) return undefined;
  return host.playerId === playerId ? "host" : guest?.playerId === playerId ? "guest" : undefined;
}

export function otherSeat(seat: Seat): Seat {
  return seat === "host" ? "guest" : "host";
}

export function hasLeft({ left }: StoredMatch<unknown>, seat: Seat): boolean {
  return left === seat || left === "both";
}

/** Who is still away once this player is back. */
export function leftAfterReturn(stored: StoredMatch<unknown>, seat: Seat): Seat | undefined {
  return hasLeft(stored, otherSeat(seat)) ? otherSeat(seat) : undefined;
}

/** Writes a match with its players' index entries, which starts its idle days afresh. */
export function writeMatch<M>(
  transaction: Transaction,
  { matches, seats }: MatchTables<M>,
  id: string,
  stored: StoredMatch<M>,
): void {
  transaction.set(matches, [id], stored);
  for (const seated of [stored.host, stored.guest]) {
    if (seated) transaction.set(seats, [seated.playerId, id], stored.changedAt);
  }
}

/** A player's matches, the latest first. */
export async function listMatches<M>(
  store: Store,
  { matches, seats }: MatchTables<M>,
  playerId: string,
  most: number = Infinity,
): Promise<(StoredMatch<M> & { id: string })[]> {
  const rows = (await store.list(seats, [playerId])).sort((a, b) => b.value - a.value).slice(0, most);
  const entries = await store.readMany(matches, rows.map(({ key }) => key.slice(1)));
  return entries.flatMap(({ key, value }) => value ? { ...value, id: String(key[0]) } : []);
}

/** The matches with their players' nicknames and outfits as they are now. */
export async function withPortraits<S extends StoredMatch<unknown>>(store: Store, found: S[]): Promise<S[]> {
  const ids = [...new Set(found.flatMap(({ host, guest }) => [host.playerId, guest?.playerId ?? []].flat()))];
  const portraits = await readPortraits(store, ids);
  const renamed = (seated: Seated): Seated => ({
    ...seated,
    ...portraits[ids.indexOf(seated.playerId)],
  });
  return found.map((stored) => ({
    ...stored,
    host: renamed(stored.host),
    guest: stored.guest && renamed(stored.guest),
  }));
}

/** Ends every match that a player sits in, since each holds their id and nickname. */
export async function deleteMatchesOf<M>(store: Store, tables: MatchTables<M>, playerId: string): Promise<void> {
  for (const { id, host, guest } of await listMatches(store, tables, playerId)) {
    if (tables.parts) await store.deleteAll(tables.parts, [id]);
    await store.transact((transaction) => {
      transaction.delete(tables.matches, [id]);
      for (const seated of [host, guest]) if (seated) transaction.delete(tables.seats, [seated.playerId, id]);
    });
  }
}

export function moveSeats<M>(
  store: Store,
  { matches, seats }: MatchTables<M>,
  from: string,
  to: string,
): Promise<void> {
  const moved = (seated: Seated): Seated => seated.playerId === from ? { ...seated, playerId: to } : seated;
  return moveEntries(
    store,
    seats,
    [from],
    [to],
    (transaction, { key }) =>
      amend(transaction, matches, key.slice(1), (stored) => ({
        ...stored,
        host: moved(stored.host),
        ...stored.guest && { guest: moved(stored.guest) },
      })),
  );
}
