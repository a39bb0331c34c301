// A player is a secret. The database knows its hash, the id, and pages know the id's hash, the public name.
import { LRUCache } from "lru-cache";
import type { Portrait } from "../animal/pictures.tsx";
import { hashToken } from "./tokens.ts";

/** 140 random bits. */
export const SECRET_LENGTH = 28;
const PUBLIC_NAME_LENGTH = 16;
const MAX_HASHES = 10_000;

/** Someone who plays on this device. Their portrait rides in the cookie, so showing it takes no database call. */
export interface Player extends Portrait {
  readonly secret: string;
}

/** Most requests need a player's id and public name, and a hash costs more than looking it up. */
const hashes = new LRUCache<string, string>({ max: MAX_HASHES, memoMethod: hashToken });

/** The key to a player's data. The database never sees the secret itself. */
export function idOf(player: Player): string {
  return hashes.memo(player.secret);
}

/** A name for a player that a page may hold: it opens nothing. */
export function publicName(playerId: string | undefined): string {
  return playerId ? hashes.memo(playerId).slice(0, PUBLIC_NAME_LENGTH) : "";
}
