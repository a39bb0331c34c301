// Finding, making and changing the player who is playing.
import type { AppContext } from "./context.ts";
import { limit } from "./guards/limits.ts";
import { Refusal } from "./refusal.ts";
import { changeDevice, deviceOf, MAX_PLAYERS_PER_DEVICE, type PupilSession } from "./visitor/device.ts";
import { idOf, type Player, SECRET_LENGTH } from "./visitor/identity.ts";
import { localeOf } from "./visitor/language.ts";
import { drawNickname } from "./visitor/nickname.ts";
import { claimProfile, portraitOf, profiles, renewProfile } from "./visitor/profiles.ts";
import { deriveToken, randomToken } from "./visitor/tokens.ts";

export { idOf, type Player, publicName, SECRET_LENGTH } from "./visitor/identity.ts";

/** All of the device's players. Whoever is playing, if anyone is, comes first. */
export function playersOf(c: AppContext): Player[] {
  const { player, others } = deviceOf(c);
  return player ? [player, ...others] : others;
}

/** The id of whoever is playing; undefined while nobody is. */
export function currentPlayerId(c: AppContext): string | undefined {
  const { player } = deviceOf(c);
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
    if (deviceOf(c).others.some(({ secret }) => secret === player.secret)) continue;
    const nickname = await claimProfile(c.env.store, idOf(player), player.nickname, c.env.now());
    if (nickname !== undefined) return { ...player, nickname };
  }
}

/**
 * Call before storing something for the visitor: renews their player or makes one, and returns its id.
 * A player who was deleted from another device stays deleted, and a new one takes their place.
 */
export async function ensurePlayer(c: AppContext): Promise<string> {
  const { player: before, pupil } = deviceOf(c);
  const options = { create: pupil !== undefined, inClass: pupil !== undefined };
  const renewed = before && await renewProfile(c.env.store, before, c.env.now(), options);
  const player = renewed ?? await createPlayer(c);
  // A pupil's cookie is not sent again: a slow answer could bring it back after the next pupil has signed in.
  if (!pupil || player.nickname !== before!.nickname || player.outfit !== before!.outfit) changeDevice(c, { player });
  return idOf(player);
}

/** Makes this the player who is playing, as a pupil if `pupil` is given. A pupil who was signed in leaves the device. */
export async function switchTo(c: AppContext, next: Player, pupil?: PupilSession): Promise<void> {
  const before = deviceOf(c);
  const others = (before.pupil ? before.others : playersOf(c)).filter(({ secret }) => secret !== next.secret);
  if (others.length >= MAX_PLAYERS_PER_DEVICE) {
    throw new Refusal(409, localeOf(c).words.me.deviceFull(MAX_PLAYERS_PER_DEVICE));
  }
  if (next.secret === before.player?.secret) pupil ??= before.pupil;
  const inClass = pupil !== undefined;
  const create = inClass || !playersOf(c).some(({ secret }) => secret === next.secret);
  const player = await renewProfile(c.env.store, next, c.env.now(), { create, inClass }) ?? await createPlayer(c);
  changeDevice(c, { player, others, isChosen: true, ...(pupil || before.pupil) && { pupil } });
}

/** Ends a pupil's sign-in. The device goes back to whoever played before them. */
export function signOut(c: AppContext): void {
  const { pupil, others: [player, ...others] } = deviceOf(c);
  if (pupil) changeDevice(c, { player, others, pupil: undefined });
}

/** Catches up with other devices, where a nickname or an outfit may have changed, or a player deleted. */
export async function refreshPlayers(c: AppContext, most: number = MAX_PLAYERS_PER_DEVICE): Promise<void> {
  const { player, others, pupil } = deviceOf(c), all = playersOf(c);
  const found = await c.env.store.readMany(profiles, all.slice(0, most).map((held) => [idOf(held)]));
  function refresh(held: Player): Player | undefined {
    const { value, damaged } = found[all.indexOf(held)] ?? { value: held };
    return value
      ? { secret: held.secret, ...portraitOf(value) }
      : damaged || (pupil && held === player)
      ? held
      : undefined;
  }
  const after = { player: player && refresh(player), others: others.flatMap((other) => refresh(other) ?? []) };
  if (JSON.stringify(after) !== JSON.stringify({ player, others })) changeDevice(c, after);
}
