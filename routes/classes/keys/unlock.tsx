// The ways into the teacher's pages: the secret link, and the PIN on a device that a pupil has used.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { Secret, SECRET_SCRIPT, SecretField } from "../../_shell/forms/secret_link.tsx";
import { signOut } from "../../_shell/player.ts";
import { deviceOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { lessonPage } from "../lesson.tsx";
import { isUsedByPupils } from "../pupil/known_classes.ts";
import { classPath } from "../pupil/session.ts";
import { PinField } from "../term/pin_field.tsx";
import { checkPin, TEACHER, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { TERM_DAYS, type TermClass } from "../term/tables.ts";
import { deviceKey, findClassOf, heldClass, openKey, pinFor, TEACH_PATH, teachPath } from "../teach/access.ts";
import { lockDevice, secretIn } from "./device.ts";
import { classesOfLink, holdAll } from "./teacher.ts";

export function showKeyField(c: AppContext, error?: string): Response {
  const locale = localeOf(c), { term: { lock, settings }, classes } = locale.words;
  return lessonPage(
    c,
    { title: lock.title, status: error ? 404 : 200, scripts: [SECRET_SCRIPT] },
    <PostForm class="panel doorway" anyone action={c.req.path}>
      <h1>{lock.title}</h1>
      <SecretField label={settings.link} error={error} locale={locale} />
      <button type="submit" class="primary large">{classes.join.go}</button>
    </PostForm>,
  );
}

export async function submitKey(c: AppContext): Promise<Response> {
  return openSecretLink(c, (await readPost(c, v.object({ secret: Secret }))).secret);
}

/** Where pupils use the device, the link may have come from its bookmarks or history, so the PIN is asked for too. */
export async function openSecretLink(
  c: AppContext,
  secret: string,
  page?: (term: TermClass) => Promise<string>,
): Promise<Response> {
  const [named, linked] = await Promise.all([findClassOf(c, openKey(c, secret)), classesOfLink(c.env.store, secret)]);
  const classes = [...linked.filter(({ code }) => code !== named?.code), ...named ? [named] : []];
  if (classes.length === 0) return showKeyField(c, localeOf(c).words.term.errors.noKey(TERM_DAYS));
  const isOpen = deviceOf(c).keys.some((key) => !key.isLocked && key.secret === secret);
  holdAll(c, classes, secret, isSharedDevice(c) && !isOpen);
  const term = named ?? (classes.length === 1 ? classes[0] : undefined);
  return c.redirect(term ? teachPath(term, await page?.(term)) : TEACH_PATH, 303);
}

export function isSharedDevice(c: AppContext): boolean {
  const { pupil, keys } = deviceOf(c);
  return pupil !== undefined || isUsedByPupils(c) || keys.some(({ isLocked }) => isLocked);
}

export async function lock(c: AppContext): Promise<Response> {
  await heldClass(c);
  await lockDevice(c);
  return c.redirect(TEACH_PATH, 303);
}

export async function unlock(c: AppContext): Promise<Response> {
  const { pin } = await readPost(c, v.object({ pin: Text }));
  const term = await heldClass(c);
  const secret = secretIn(deviceKey(c)!, term)!;
  // Each link has its own count of wrong PINs, which no other link's right one clears.
  const who = hashToken(secret) === term.secretHash ? TEACHER : hashToken(secret);
  const error = await checkPin(c, [term.code, who], pinFor(term, secret), pin);
  if (error) return unlockPage(c, term, error);
  // Whichever pupil has the device next signs in, and that locks it again.
  signOut(c);
  holdAll(c, [...await classesOfLink(c.env.store, secret), term], secret, false);
  return c.redirect(teachPath(term), 303);
}

export function unlockPage(c: AppContext, term: TermClass, error?: string): Response {
  const { term: { lock }, classes } = localeOf(c).words;
  return lessonPage(
    c,
    { title: lock.title, status: 403 },
    <PostForm class="panel doorway" anyone action={teachPath(term, "/unlock")}>
      <h1>{lock.title}</h1>
      <p>{lock.why}</p>
      <PinField label={lock.pin} digits={TEACHER_PIN_DIGITS} error={error} />
      <button type="submit" class="primary large">{classes.join.go}</button>
      <p class="hint">{lock.forgotten}</p>
      <a class="button" href={classPath(term)}>{lock.pupil}</a>
    </PostForm>,
  );
}
