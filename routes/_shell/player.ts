import { getCookie } from "hono/cookie";
import { LRUCache } from "lru-cache";
import type { AppContext } from "./context.ts";
import { limit } from "./guards/limits.ts";
import { Refusal } from "./refusal.ts";
import { keepCookie } from "./visitor/cookies.ts";
import { localeOf } from "./visitor/language.ts";
import { drawNickname } from "./visitor/nickname.ts";
import { claimProfile, profiles, renewProfile } from "./visitor/profiles.ts";
import { deriveToken, hashToken, isToken, randomToken } from "./visitor/tokens.ts";

/** 140 random bits. */
export const SECRET_LENGTH = 28;
/** A whole class can share one tablet, and the cookie stays well under a browser's 4 kB. */
export const MAX_PLAYERS_PER_DEVICE = 40;
const COOKIE_NAME = "players";
const SWITCHED_COOKIE = "switched";
const PUBLIC_NAME_LENGTH = 16;
const MAX_HASHES = 10_000;

/** Someone who plays on this device. The nickname rides in the cookie, so a page can show it with no database call. */
export interface Player {
  readonly secret: string;
  nickname: number;
}

/** Most requests need a player's id and public name, and a hash costs more than looking it up. */
const hashes = new LRUCache<string, string>({ max: MAX_HASHES, memoMethod: hashToken });

/** The device's players, with the one who is playing first. */
export function playersOf(c: AppContext): Player[] {
  let players = c.get("players");
  if (!players) c.set("players", players = parsePlayers(getCookie(c, COOKIE_NAME)));
  return players;
}

export function setPlayers(c: AppContext, players: Player[]): void {
  c.set("players", players);
  keepCookie(c, COOKIE_NAME, players.map(({ secret, nickname }) => `${secret}-${nickname}`).join("."));
  if (players.length === 0 && hasSwitched(c)) keepCookie(c, SWITCHED_COOKIE, "");
}

/** The key to a player's data. The database never sees the secret itself. */
export function idOf(player: Player): string {
  return hashes.memo(player.secret);
}

/** A name for a player that a page may hold: it opens nothing. */
export function publicName(playerId: string | undefined): string {
  return playerId ? hashes.memo(playerId).slice(0, PUBLIC_NAME_LENGTH) : "";
}

/** The id of whoever is playing; undefined for a visitor who has never stored anything. */
export function currentPlayerId(c: AppContext): string | undefined {
  const [player] = playersOf(c);
  return player && idOf(player);
}

export function newPlayer(secret: string = randomToken(SECRET_LENGTH)): Player {
  return { secret, nickname: drawNickname() };
}

/**
 * Stores a new player. Their secret follows from the posted page's token, so a post that is repeated before its cookie
 * has arrived makes the same one.
 */
export async function createPlayer(c: AppContext): Promise<Player> {
  limit(c, "newPlayers");
  const token = c.get("post")?.token;
  for (let round = 0;; round++) {
    const player = newPlayer(token && deriveToken([token, `player ${round}`], SECRET_LENGTH));
    // Someone who has had a turn here since is not the newcomer, even if the same page made them.
    if (playersOf(c).slice(1).some(({ secret }) => secret === player.secret)) continue;
    const nickname = await claimProfile(c.env.store, idOf(player), player.nickname, c.env.now());
    if (nickname !== undefined) return { ...player, nickname };
  }
}

/**
 * Call before storing something for the visitor: renews their player or makes one, and returns its id.
 * A player who was deleted from another device stays deleted, and a new one takes their place.
 */
export async function ensurePlayer(c: AppContext, players: Player[] = playersOf(c)): Promise<string> {
  const [first, ...others] = players;
  const { store, now } = c.env;
  const isNewHere = first && !playersOf(c).some(({ secret }) => secret === first.secret);
  const nickname = first && await renewProfile(store, idOf(first), first.nickname, now(), isNewHere);
  const player = first && nickname !== undefined ? { ...first, nickname } : await createPlayer(c);
  setPlayers(c, [player, ...others]);
  return idOf(player);
}

/** Makes this the player who is playing, and adds them to the device if they are new to it. */
export async function switchTo(c: AppContext, player: Player): Promise<void> {
  const others = othersThan(c, player);
  if (others.length >= MAX_PLAYERS_PER_DEVICE) {
    throw new Refusal(409, localeOf(c).words.me.deviceFull(MAX_PLAYERS_PER_DEVICE));
  }
  await ensurePlayer(c, [player, ...others]);
  keepCookie(c, SWITCHED_COOKIE, "1");
}

/** Whether someone chose who is playing, so that it may not be the child who first opened a page here. */
export function hasSwitched(c: AppContext): boolean {
  return getCookie(c, SWITCHED_COOKIE) !== undefined;
}

export function othersThan(c: AppContext, player: Player): Player[] {
  return playersOf(c).filter(({ secret }) => secret !== player.secret);
}

/** Catches up with other devices, where a nickname may have been redrawn or a player deleted. */
export async function refreshPlayers(c: AppContext, most: number = MAX_PLAYERS_PER_DEVICE): Promise<void> {
  const before = playersOf(c);
  const found = await c.env.store.readMany(profiles, before.slice(0, most).map((player) => [idOf(player)]));
  const after = before.flatMap((player, index) => {
    const { value, damaged } = found[index] ?? { value: player };
    return value ? { ...player, nickname: value.nickname } : damaged ? player : [];
  });
  if (JSON.stringify(after) !== JSON.stringify(before)) setPlayers(c, after);
}

function parsePlayers(cookie: string | undefined): Player[] {
  if (!cookie) return [];
  return cookie.split(".", MAX_PLAYERS_PER_DEVICE).flatMap((entry) => {
    const [secret, nickname = ""] = entry.split("-");
    return isToken(secret, SECRET_LENGTH) && /^\d{1,6}$/.test(nickname) ? { secret, nickname: Number(nickname) } : [];
  });
}
