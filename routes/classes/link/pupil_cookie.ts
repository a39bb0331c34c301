// The cookie holds the secrets of the pupils who have used this device in one class, the latest first.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../../_shell/context.ts";
import { publicName } from "../../_shell/player.ts";
import { MAX_PLAYERS_PER_DEVICE } from "../../_shell/visitor/device.ts";
import { keepCookie } from "../../_shell/visitor/cookies.ts";
import { hashToken, isToken } from "../../_shell/visitor/tokens.ts";
import { joinPath } from "./access.ts";
import { latestAttempt, type PupilAttempt } from "./tables.ts";

const COOKIE_NAME = "pupil";
/** Long enough to finish a quiz as homework. */
const COOKIE_SECONDS = 7 * 86_400;
const DONE_MARK = "-done";

export interface DevicePupil {
  secret: string;
  /** They have handed the device on, so no page shows anything of theirs. */
  done: boolean;
}

export interface Pupil extends DevicePupil {
  /** Their latest try; undefined if the teacher has removed every one. */
  attempt: PupilAttempt | undefined;
}

export function devicePupils(c: AppContext): DevicePupil[] {
  return (getCookie(c, COOKIE_NAME) ?? "").split(".", MAX_PLAYERS_PER_DEVICE)
    .map((entry) => ({ secret: entry.replace(DONE_MARK, ""), done: entry.endsWith(DONE_MARK) }))
    .filter(({ secret }) => isToken(secret));
}

/** Puts a pupil first in the cookie. */
export function keepPupil(c: AppContext, code: string, pupil: DevicePupil): void {
  const pupils = [pupil, ...devicePupils(c).filter(({ secret }) => secret !== pupil.secret)];
  const entries = pupils.slice(0, MAX_PLAYERS_PER_DEVICE).map(({ secret, done }) => done ? secret + DONE_MARK : secret);
  keepCookie(c, COOKIE_NAME, entries.join("."), { path: joinPath(code), seconds: COOKIE_SECONDS });
}

/** What a pupil's address and forms call them. It opens nothing on another device. */
export function tagOf(secret: string): string {
  return publicName(hashToken(secret));
}

/** The pupil's own page, which stays theirs when it is reloaded beside another pupil's. */
export function lessonAddress(code: string, secret: string): string {
  return `${joinPath(code)}/quiz?for=${tagOf(secret)}`;
}

export async function withAttempt(c: AppContext, code: string, pupil: DevicePupil): Promise<Pupil> {
  return { ...pupil, attempt: await latestAttempt(c.env.store, code, hashToken(pupil.secret)) };
}

/** The pupil whom the address names or, if it names nobody, the latest; undefined once they are done. */
export function namedPupil(c: AppContext): DevicePupil | undefined {
  const tag = c.req.query("for");
  const pupil = devicePupils(c).find(({ secret }) => tag === undefined || tagOf(secret) === tag);
  return pupil?.done ? undefined : pupil;
}
