// What the class link shows while nobody of the class is signed in.
import type { VNode } from "preact";
import type { AppContext } from "../../_shell/context.ts";
import { TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { FormRefusal, Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { wrongCode } from "../code.tsx";
import { findByCode } from "../codes.ts";
import { familyCode, forgetFamily, isFamilyDevice } from "../family/device.ts";
import { speakTo } from "../family/words.ts";
import { lessonPage } from "../lesson.tsx";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { teachPath } from "../teach/access.ts";
import { PinField } from "../term/pin_field.tsx";
import { PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { byName, type TermClass, terms } from "../term/tables.ts";
import { withGivenNames } from "./given_names.ts";
import { classPath } from "./session.ts";

export async function namedClass(c: AppContext): Promise<TermClass> {
  const typed = c.req.param("term")!;
  const term = await findByCode(c, terms, typed);
  if (!term) throw new FormRefusal(familyCode(c) === typed ? familyGone(c, typed) : wrongCode(c, typed));
  speakTo(c, term);
  if (term.isArchived) throw new Refusal(403, localeOf(c).words.term.errors.archived);
  return term;
}

/** The device forgets the family, so that its home page no longer leads here. */
function familyGone(c: AppContext, code: string): Response {
  const { family, shell } = localeOf(c).words;
  forgetFamily(c, { code });
  return lessonPage(
    c,
    { title: family.title, status: 404 },
    <section class="panel doorway">
      <h1>{family.instead.shell.signedOut.classGone}</h1>
      <a class="button primary" href="/">{shell.home}</a>
    </section>,
  );
}

/** For a device that knows the class: given names to tap. */
export function tilesPage(c: AppContext, term: TermClass): Response {
  const { words: { term: { door, lock } }, language } = localeOf(c);
  return lessonPage(
    c,
    { title: term.name },
    <PostForm class="quiz-page stack" anyone>
      <Heading c={c} term={term} />
      <h2>{door.tapName}</h2>
      <ul class="name-tiles plain-list">
        {byName(withGivenNames(term), language).map(({ id, name }) => (
          <li key={id}>
            {isFamilyDevice(c, term)
              ? (
                <button type="submit" formaction={classPath(term, `/pupils/${id}`)}>
                  <bdi>{name}</bdi>
                </button>
              )
              : (
                <a class="button" href={classPath(term, `/pupils/${id}`)}>
                  <bdi>{name}</bdi>
                </a>
              )}
          </li>
        ))}
      </ul>
      {term.isFamily
        ? (
          <p>
            <a href={teachPath(term)}>{lock.title}</a>
          </p>
        )
        : <p class="hint">{door.notListed}</p>}
    </PostForm>,
  );
}

/** For a device that is new to the class. It shows no pupil's name. */
export function namePage(c: AppContext, term: TermClass, name: string = "", error?: string): Response {
  const { term: { door, pins }, classes: { join } } = localeOf(c).words;
  const form = { fields: new URLSearchParams({ name }), errors: {} };
  return lessonPage(
    c,
    { title: term.name, status: error ? 422 : 200 },
    <PostForm class="panel doorway" anyone action={classPath(term)}>
      <Heading c={c} term={term} />
      <TextField form={form} name="name" label={join.name} hint={door.nameHint} maxlength={MAX_NAME_CHARACTERS} />
      <PinField label={pins.label} digits={PUPIL_PIN_DIGITS} error={error} autofocus={error !== undefined} />
      <button type="submit" class="primary large">{join.go}</button>
    </PostForm>,
  );
}

function Heading({ c, term }: { c: AppContext; term: TermClass }): VNode {
  return (
    <>
      <h1>
        <bdi>{term.name}</bdi>
      </h1>
      {c.get("isSignedOut") && <p class="notice warning" role="status">{localeOf(c).words.shell.signedOut.why}</p>}
    </>
  );
}
