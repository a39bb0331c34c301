// A device has one visitor at a time. This file alone reads and writes the cookies that say who that is.
import { getCookie } from "hono/cookie";
import { isOutfit } from "../animal/outfit.ts";
import type { AppContext } from "../context.ts";
import { writeCookie } from "./cookies.ts";
import { idOf, type Player, publicName, SECRET_LENGTH } from "./identity.ts";
import { NOBODY, parseTag, printTag, TAG_COOKIE, type VisitorTag } from "./protocol.ts";
import { isToken } from "./tokens.ts";

/** A whole class can share one tablet, and each cookie stays well under a browser's 4 kB. */
export const MAX_PLAYERS_PER_DEVICE = 40;
const MAX_KEYS_PER_DEVICE = 40;
const COOKIES = { players: "players", pupil: "signed-in", keys: "teacher" };
/** First in the list of players while none of them is playing. */
const NONE_PLAYING = "none";
const LOCKED = "locked";
const CODE_PATTERN = /^\w{1,20}$/;

/** A pupil's sign-in. `guard.tsx` checks it against the database on every request. */
export interface PupilSession {
  code: string;
  pupilId: string;
  proof: string;
}

/** What opens the teacher's pages of a class. While it is locked, `secret` is encrypted with a key that the server holds. */
export interface TeacherKey {
  code: string;
  secret: string;
  isLocked: boolean;
}

export interface Device {
  /** Whoever is playing. */
  player: Player | undefined;
  /** The device's other players. */
  others: Player[];
  isChosen: boolean;
  /** Set while the player is a pupil who has signed in. */
  pupil: PupilSession | undefined;
  /** The latest first. */
  keys: TeacherKey[];
}

export type Visitor = VisitorTag & Pick<Device, "player" | "pupil">;

const NO_COOKIES = parseDevice({});

/** Who is here: nobody, a player or a pupil, and whose teacher's pages are open. */
export function visitorOf(c: AppContext): Visitor {
  const device = deviceOf(c), known = c.get("visitor");
  if (known?.device === device) return known.visitor;
  const { player, pupil, isChosen, keys } = device;
  const teaches = keys.flatMap(({ code, isLocked }) => isLocked ? [] : code);
  const visitor = { name: player ? publicName(idOf(player)) : NOBODY, player, pupil, isChosen, teaches };
  c.set("visitor", { device, visitor });
  return visitor;
}

export function deviceOf(c: AppContext): Device {
  let device = c.get("device");
  if (!device) c.set("device", device = c.req.header("cookie") ? parseDevice(getCookie(c)) : NO_COOKIES);
  return device;
}

/** Sets the cookies of the parts that are given. */
export function changeDevice(c: AppContext, changes: Partial<Device>): void {
  const device = { ...deviceOf(c), ...changes }, { player, others, pupil, keys } = device;
  c.set("device", { ...device, isChosen: device.isChosen && player !== undefined });
  if ("player" in changes || "others" in changes) {
    const entries = [player, ...others].map((held) => held ? printPlayer(held) : NONE_PLAYING);
    writeCookie(c, COOKIES.players, player || others.length > 0 ? entries.join(".") : "");
  }
  if ("pupil" in changes) {
    writeCookie(c, COOKIES.pupil, pupil ? [pupil.code, pupil.pupilId, pupil.proof, visitorOf(c).name].join(".") : "");
  }
  if ("keys" in changes) writeCookie(c, COOKIES.keys, keys.slice(0, MAX_KEYS_PER_DEVICE).map(printKey).join("."));
  sendTag(c);
}

/** Brings the cookie from which open pages learn of a new visitor up to date. */
export function sendTag(c: AppContext): void {
  const tag = printTag(visitorOf(c));
  if (tag === (c.get("sentTag") ?? getCookie(c, TAG_COOKIE) ?? "")) return;
  c.set("sentTag", tag);
  writeCookie(c, TAG_COOKIE, tag, { forScripts: true });
}

function parseDevice(cookies: Record<string, string | undefined>): Device {
  const entries = cookies[COOKIES.players]?.split(".", MAX_PLAYERS_PER_DEVICE + 1) ?? [];
  const players = entries.flatMap(parsePlayer);
  const [code = "", pupilId = "", proof = "", pupilName] = cookies[COOKIES.pupil]?.split(".") ?? [];
  const isPupils = (player: Player): boolean => pupilName !== undefined && publicName(idOf(player)) === pupilName;
  const player = entries[0] === NONE_PLAYING ? undefined : players.shift();
  const pupil = player && isPupils(player) && CODE_PATTERN.test(code) ? { code, pupilId, proof } : undefined;
  const tag = cookies[TAG_COOKIE];
  return {
    player,
    // A pupil's player is on a device only while they are the one playing.
    others: players.filter((other) => !isPupils(other)),
    isChosen: player !== undefined && (pupil !== undefined || (tag ? parseTag(tag).isChosen : players.length > 0)),
    pupil,
    keys: cookies[COOKIES.keys]?.split(".", MAX_KEYS_PER_DEVICE).flatMap(parseKey) ?? [],
  };
}

function printPlayer({ secret, nickname, outfit }: Player): string {
  return [secret, nickname, ...outfit ? [outfit] : []].join("-");
}

function parsePlayer(entry: string): Player[] {
  const [secret, nickname = "", outfit] = entry.split("-");
  return isToken(secret, SECRET_LENGTH) && /^\d{1,6}$/.test(nickname)
    ? [{ secret, nickname: Number(nickname), ...isOutfit(outfit) && { outfit } }]
    : [];
}

function printKey({ code, secret, isLocked }: TeacherKey): string {
  return [code, secret, ...isLocked ? [LOCKED] : []].join("-");
}

function parseKey(entry: string): TeacherKey[] {
  const [code = "", secret, state] = entry.split("-");
  return CODE_PATTERN.test(code) && isToken(secret) ? [{ code, secret, isLocked: state === LOCKED }] : [];
}
