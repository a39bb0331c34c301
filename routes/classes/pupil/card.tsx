// A card's QR code leads to its pupil's page with only "Go" to press, so that a link preview signs nobody in.
import { getCookie } from "hono/cookie";
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost } from "../../_shell/forms/schema.ts";
import { Secret, SECRET_SCRIPT, SecretField } from "../../_shell/forms/secret_link.tsx";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { lessonPage } from "../lesson.tsx";
import type { Pupil, TermClass } from "../term/tables.ts";
import { namedClass, namePage } from "./door.tsx";
import { classPath, proofOf, type SignedIn } from "./session.ts";

/** Holds a scanned card until Go is pressed. In the address or the page, Back would hand it to the next child. */
const CARD_COOKIE = "card";
const CARD_SECONDS = 120;

export function cardPath(term: TermClass, pupil: Pupil): string {
  return classPath(term, `/card#${proofOf(term, pupil)}`);
}

export async function showCardField(c: AppContext): Promise<Response> {
  const term = await namedClass(c), locale = localeOf(c);
  const { term: { door, pupils }, classes } = locale.words;
  return lessonPage(
    c,
    { title: term.name, scripts: [SECRET_SCRIPT] },
    <PostForm class="panel doorway" anyone action={classPath(term, "/card")}>
      <h1>{pupils.card}</h1>
      <SecretField label={door.cardLink} locale={locale} />
      <button type="submit" class="primary large">{classes.join.go}</button>
      <a class="button" href={classPath(term)}>{door.withPin}</a>
    </PostForm>,
  );
}

export async function submitCard(c: AppContext): Promise<Response> {
  const { secret } = await readPost(c, v.object({ secret: Secret }));
  return takeCard(c, await namedClass(c), secret);
}

export function takeCard(c: AppContext, term: TermClass, proof: string): Response {
  const pupil = term.pupils.find((pupil) => proofOf(term, pupil) === proof);
  if (!pupil) return namePage(c, term, "", localeOf(c).words.term.door.oldCard);
  holdCard(c, term, proof);
  return c.redirect(classPath(term, `/pupils/${pupil.id}`), 303);
}

/** Without a proof, the device lets go of the card. */
export function holdCard(c: AppContext, term: TermClass, proof: string = ""): void {
  writeCookie(c, CARD_COOKIE, proof, { path: classPath(term), seconds: CARD_SECONDS });
}

export function holdsCard(c: AppContext, { term, pupil }: SignedIn): boolean {
  return getCookie(c, CARD_COOKIE) === proofOf(term, pupil);
}
