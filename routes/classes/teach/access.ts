// A teacher's secret link leaves its secret in a cookie, so that no address on screen or in a trace holds it.
import type { AppContext } from "../../_shell/context.ts";
import { FormRefusal, Refusal } from "../../_shell/refusal.ts";
import { deviceOf, type TeacherKey } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken, isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "../codes.ts";
import { rememberFamily } from "../family/device.ts";
import { speakTo } from "../family/words.ts";
import { noteUse } from "../term/lifetime.ts";
import { isTemporary, type Pupil, TERM_DAYS, type TermClass, terms } from "../term/tables.ts";
import { secretIn } from "../keys/device.ts";
import { migrateLent } from "../keys/lent_cookie.ts";
import { unlockPage } from "../keys/unlock.tsx";

export const TEACH_PATH = "/teach";

export function teachPath({ code }: Pick<TermClass, "code">, page: string = ""): string {
  return `${TEACH_PATH}/${code}${page}`;
}

export function pupilPath(term: TermClass, { id }: Pupil, page: string = ""): string {
  return teachPath(term, `/pupils/${id}${page}`);
}

/** A teacher's link names no class, unless it is for one alone. */
export function secretPath(secret: string, term?: Pick<TermClass, "code">): string {
  return `${term ? teachPath(term) : TEACH_PATH}/key#${secret}`;
}

/** The PIN that goes with this secret. */
export function pinFor({ colleague, otherLinks, teacherPin }: TermClass, secret: string): string {
  return [colleague, ...otherLinks ?? []].find((link) => link?.hash === hashToken(secret))?.pin ?? teacherPin;
}

export function isColleague({ colleague }: TermClass, secret: string | undefined): boolean {
  return secret !== undefined && colleague?.hash === hashToken(secret);
}

/** This device's key to the class that the address names. */
export function deviceKey(c: AppContext): TeacherKey | undefined {
  return deviceOf(c).keys.find(({ code }) => code === c.req.param("term"));
}

/** The secret in that key, unless it is locked. */
export function deviceSecret(c: AppContext): string | undefined {
  const key = deviceKey(c);
  return key?.isLocked ? undefined : key?.secret;
}

export function openKey(c: AppContext, secret: string | undefined): TeacherKey | undefined {
  return isToken(secret) ? { code: c.req.param("term")!, secret, isLocked: false } : undefined;
}

/** The class that the address names, if one of these keys is its teacher's, locked or not. */
export async function findClassOf(c: AppContext, ...keys: (TeacherKey | undefined)[]): Promise<TermClass | undefined> {
  const code = c.req.param("term");
  const term = isToken(code, CODE_LENGTH) && keys.some(Boolean) ? await c.env.store.get(terms, [code]) : undefined;
  return term && keys.some((key) => key && secretIn(key, term)) ? term : undefined;
}

/** The class that this device has a key to, locked or not. A device with a wrong key is told nothing of the class. */
export async function heldClass(c: AppContext, otherSecret?: string): Promise<TermClass> {
  await migrateLent(c);
  const term = await findClassOf(c, deviceKey(c), openKey(c, otherSecret));
  if (!term) throw new Refusal(404, localeOf(c).words.term.errors.noKey(TERM_DAYS));
  speakTo(c, term);
  return term;
}

/** The class, for its teacher alone. A post counts as a use of it. */
export async function taughtClass(c: AppContext, otherSecret?: string): Promise<TermClass> {
  const term = await heldClass(c, otherSecret);
  if (deviceKey(c)?.isLocked) throw new FormRefusal(unlockPage(c, term));
  rememberFamily(c, term);
  return c.req.method === "POST" ? await noteUse(c.env.store, term, c.env.now()) : term;
}

/** Like `taughtClass`, for what a colleague may not do. */
export async function ownClass(c: AppContext, otherSecret?: string): Promise<TermClass> {
  const term = await taughtClass(c, otherSecret);
  if (isColleague(term, deviceSecret(c))) throw new Refusal(403, localeOf(c).words.term.errors.notOwn);
  return term;
}

/** The other classes in use whose teacher's pages are open on this device. A family stands alone. */
export async function otherClasses(c: AppContext, { code, isSample, isFamily }: TermClass): Promise<TermClass[]> {
  const keys = deviceOf(c).keys.filter((key) => !isSample && !isFamily && key.code !== code && !key.isLocked);
  const found = await c.env.store.readMany(terms, keys.map((key) => [key.code]));
  return found.flatMap(({ value }, index) =>
    value && !isTemporary(value) && !value.isFamily && !value.isArchived && secretIn(keys[index]!, value) ? value : []
  );
}

export function namedPupil(c: AppContext, { pupils }: TermClass): Pupil {
  const pupil = pupils.find(({ id }) => id === c.req.param("child"));
  if (!pupil) throw new Refusal(404, localeOf(c).words.term.errors.noPupil);
  return pupil;
}
