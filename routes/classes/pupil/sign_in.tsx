// Signing in and out: by name and PIN on a new device, by tapping a name on a known one, or by card on either.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { signOut } from "../../_shell/player.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { isFamilyDevice } from "../family/device.ts";
import { lessonPage } from "../lesson.tsx";
import { joinPath } from "../open/paths.ts";
import { PinField } from "../term/pin_field.tsx";
import { checkPin, findByPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import type { Pupil, TermClass } from "../term/tables.ts";
import { holdCard, holdsCard, takeCard } from "./card.tsx";
import { deskPage } from "./desk.tsx";
import { namedClass, namePage, tilesPage } from "./door.tsx";
import { pupilsCalled, withGivenNames } from "./given_names.ts";
import { knowsClass } from "./known_classes.ts";
import { classPath, readSession, type SignedIn, signIn } from "./session.ts";

const NameForm = v.object({ name: Text, pin: Text });
const PinForm = v.object({ pin: Text, notMe: v.optional(v.string()) });

/** The pupil's own page, or the way to sign in. */
export async function showDoor(c: AppContext): Promise<Response> {
  // A pupil who is signed in is not guessing codes, so a classmate who is cannot shut them out.
  const session = await readSession(c);
  if (session && session.term.code === c.req.param("term")) return deskPage(c, session);
  const term = await namedClass(c);
  return knowsClass(c, term) || isFamilyDevice(c, term) ? tilesPage(c, term) : namePage(c, term);
}

export async function submitName(c: AppContext): Promise<Response> {
  const { name, pin } = await readPost(c, NameForm);
  const term = await namedClass(c);
  if (!name.trim()) return namePage(c, term, name, localeOf(c).words.term.errors.noName);
  return enterAsOneOf(c, term, pupilsCalled(term.pupils, name), pin, name);
}

async function enterAsOneOf(
  c: AppContext,
  term: TermClass,
  pupils: Pupil[],
  pin: string,
  name?: string,
): Promise<Response> {
  const found = await findByPin(c, term.code, pupils, pin);
  return "error" in found ? namePage(c, term, name, found.error) : enter(c, { term, pupil: found.pupil });
}

async function enter(c: AppContext, { term, pupil }: SignedIn): Promise<Response> {
  await signIn(c, term, pupil);
  holdCard(c, term);
  return c.redirect(classPath(term), 303);
}

function namedPupil(c: AppContext, { pupils }: TermClass): Pupil | undefined {
  return pupils.find(({ id }) => id === c.req.param("child"));
}

export async function showPin(c: AppContext): Promise<Response> {
  const term = await namedClass(c), pupil = namedPupil(c, term);
  // Some printed cards hold their proof in this address.
  const card = c.req.query("card");
  if (card) return takeCard(c, term, card);
  const mayName = pupil && (holdsCard(c, { term, pupil }) || knowsClass(c, term));
  return mayName ? pinPage(c, { term, pupil }) : c.redirect(classPath(term));
}

export async function submitPin(c: AppContext): Promise<Response> {
  const { pin, notMe } = await readPost(c, PinForm);
  const term = await namedClass(c), pupil = namedPupil(c, term);
  if (notMe !== undefined) {
    holdCard(c, term);
    return c.redirect(classPath(term), 303);
  }
  if (pupil && (holdsCard(c, { term, pupil }) || isFamilyDevice(c, term))) return enter(c, { term, pupil });
  if (!pupil || !knowsClass(c, term)) return enterAsOneOf(c, term, pupil ? [pupil] : [], pin);
  const error = await checkPin(c, [term.code, pupil.id], pupil.pin, pin);
  return error ? pinPage(c, { term, pupil }, error) : enter(c, { term, pupil });
}

function pinPage(c: AppContext, { term, pupil }: SignedIn, error?: string): Response {
  const { term: { door, pins }, classes } = localeOf(c).words;
  return lessonPage(
    c,
    { title: term.name, status: error ? 422 : 200 },
    <PostForm class="panel doorway" anyone action={classPath(term, `/pupils/${pupil.id}`)}>
      <h1>
        <bdi>{withGivenNames(term).find(({ id }) => id === pupil.id)!.name}</bdi>
      </h1>
      {!holdsCard(c, { term, pupil }) && <PinField label={pins.label} digits={PUPIL_PIN_DIGITS} error={error} />}
      <button type="submit" class="primary large">{classes.join.go}</button>
      <button type="submit" class="quiet" name="notMe" formnovalidate>{door.notMe}</button>
    </PostForm>,
  );
}

/** Hands the device on. An older tab's button leaves whoever has signed in since alone. */
export async function handOn(c: AppContext): Promise<Response> {
  const { pupil } = await readPost(c, v.object({ pupil: Text }));
  const [code, session] = [encodeURIComponent(c.req.param("term")!), await readSession(c)];
  if (visitorOf(c).pupil?.pupilId === pupil) signOut(c);
  return c.redirect(session && !session.term.openWork ? classPath({ code }) : joinPath(code), 303);
}
