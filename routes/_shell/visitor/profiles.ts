import * as v from "valibot";
import type { Store, Transaction } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable, PLAYER_DATA_MS } from "../../_store/table.ts";
import type { Portrait } from "../animal/pictures.tsx";
import { idOf, type Player } from "./identity.ts";

/** Keyed by player. The nickname is a number, which each language words in its own way. */
export const profiles = defineTable({
  name: "profile",
  version: 1,
  schema: v.object({
    nickname: Count,
    outfit: v.optional(v.string()),
    madeAt: v.optional(Count),
    /** The player is a pupil's, so only their teacher can erase or move them. */
    inClass: v.optional(v.boolean()),
  }),
  lifetimeMs: PLAYER_DATA_MS + DAY_MS,
});

/** For this long, repeating the post that made a player gives the same player. Later, a page left open must not. */
const CLAIM_MS = 10 * 60_000;

/** Stores a new profile, or finds the one that was just made. Gives its nickname; undefined if it is an older player's. */
export function claimProfile(
  store: Store,
  playerId: string,
  nickname: number,
  now: number,
): Promise<number | undefined> {
  return store.transact(async (transaction) => {
    const { value, damaged } = await transaction.read(profiles, [playerId]);
    if (value || damaged) return now - (value?.madeAt ?? 0) < CLAIM_MS ? value!.nickname : undefined;
    transaction.set(profiles, [playerId], { nickname, madeAt: now });
    return nickname;
  });
}

/** Renews a profile, at most once a day, and gives the player as stored. One who is gone stays gone, without `create`. */
export function renewProfile(
  store: Store,
  player: Player,
  now: number,
  { create, inClass }: { create: boolean; inClass: boolean },
): Promise<Player | undefined> {
  return store.transact(async (transaction) => {
    const { key, value, expiresAt = 0, damaged } = await transaction.read(profiles, [idOf(player)]);
    if (!value && !damaged && !create) return undefined;
    const portrait = portraitOf(value ?? player);
    if (damaged || expiresAt < now + PLAYER_DATA_MS || (inClass && !value?.inClass)) {
      transaction.set(profiles, key, { ...portrait, ...(inClass || value?.inClass) && { inClass: true } });
    }
    return { secret: player.secret, ...portrait };
  });
}

/** Changes a player's nickname or outfit, from what is stored, and gives the player as they then are. */
export async function changePortrait(
  transaction: Transaction,
  player: Player,
  change: (portrait: Portrait) => Partial<Portrait>,
): Promise<Player> {
  const { key, value = portraitOf(player) } = await transaction.read(profiles, [idOf(player)]);
  const profile = { ...value, ...change(value) };
  transaction.set(profiles, key, profile);
  return { secret: player.secret, ...portraitOf(profile) };
}

/** The players' nicknames and outfits, in order; undefined for a player who is gone. */
export async function readPortraits(store: Store, playerIds: readonly string[]): Promise<(Portrait | undefined)[]> {
  const entries = await store.readMany(profiles, playerIds.map((id) => [id]));
  return entries.map(({ value }) => value && portraitOf(value));
}

export function portraitOf({ nickname, outfit }: Portrait): Portrait {
  return { nickname, ...outfit && { outfit } };
}
