// One pupil's page: renaming or removing them, and resetting their PIN.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, readPost, Text } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { changePupil, removePupil } from "../term/lifetime.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { replacePin } from "../term/reset_pin.ts";
import { type Pupil, type TermClass } from "../term/tables.ts";
import {
  deviceSecret,
  isColleague,
  namedPupil,
  otherClasses,
  ownClass,
  pupilPath,
  taughtClass,
  teachPath,
} from "./access.ts";
import { classPage } from "./frame.tsx";
import { SupportFields } from "./support.tsx";
import { Transfer } from "./transfer.tsx";

export async function showPupil(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  return pupilPage(c, term, pupil, { fields: new URLSearchParams({ name: pupil.name }), errors: {} });
}

async function pupilPage(c: AppContext, term: TermClass, pupil: Pupil, form: FormState): Promise<Response> {
  const isOwn = !isColleague(term, deviceSecret(c)), others = isOwn ? await otherClasses(c, term) : [];
  const { term: { pupils: words, pins, report, work }, quiz } = localeOf(c).words;
  return classPage(
    c,
    term,
    { status: hasErrors(form.errors) ? 422 : 200 },
    <section class="narrow panel">
      <h2>
        <bdi>{pupil.name}</bdi> {pupil.group && <span class="badge">{pupil.group}</span>}
      </h2>
      <div class="actions">
        <a class="button" href={pupilPath(term, pupil, "/report")}>{report.title}</a>
        <a class="button" href={teachPath(term, `/work?who=pupil:${pupil.id}`)}>{work.set}</a>
        {!term.isFamily && <a class="button" href={teachPath(term, `/cards?pupil=${pupil.id}`)}>{words.card}</a>}
      </div>
      <PostForm class="stack" anyone action={pupilPath(term, pupil)}>
        <TextField form={form} name="name" label={quiz.worksheet.name} maxlength={MAX_NAME_CHARACTERS} />
        <div class="row">
          <button type="submit">{words.rename}</button>
        </div>
      </PostForm>
      {!term.isFamily && (
        <PostForm class="field" anyone action={pupilPath(term, pupil, "/pin")}>
          <HiddenFields fields={[["was", pupil.pin]]} />
          <div class="row spread">
            <p>
              {pins.label} <b class="pin">{pupil.pin}</b>
            </p>
            <button type="submit">{words.resetPin}</button>
          </div>
          <p class="hint">{words.resetHint}</p>
        </PostForm>
      )}
      <SupportFields term={term} pupil={pupil} words={localeOf(c).words} />
      <Transfer {...{ term, pupil, others }} words={localeOf(c).words} />
      {isOwn && (
        <details>
          <summary>{words.remove}</summary>
          <PostForm class="field" anyone action={pupilPath(term, pupil, "/remove")}>
            <p>{words.removeWarning}</p>
            <button type="submit" class="danger">{words.removeForGood}</button>
          </PostForm>
        </details>
      )}
    </section>,
  );
}

export async function renamePupil(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  const { name } = expectFields(c, v.object({ name: Name }), fields);
  const error = nameError(name, localeOf(c).words);
  if (error) return pupilPage(c, term, pupil, { fields, errors: { name: error } });
  await changePupil(c.env.store, term.code, pupil, { name });
  return redirectWithNotice(c, teachPath(term, "/pupils"), "saved");
}

export async function resetPin(c: AppContext): Promise<Response> {
  const { was } = await readPost(c, v.object({ was: Text }));
  const term = await taughtClass(c);
  const pupil = namedPupil(c, term);
  const drawn = drawPin(c, "pin", PUPIL_PIN_DIGITS);
  // Drawing the old PIN again would sign nobody out.
  const pin = drawn === was ? drawPin(c, "another", PUPIL_PIN_DIGITS) : drawn;
  await replacePin(c.env, term, pupil, pin);
  return redirectWithNotice(c, pupilPath(term, pupil), "pin");
}

export async function submitRemoval(c: AppContext): Promise<Response> {
  const term = await ownClass(c);
  // The second of a double tap finds nobody, and has nothing to complain of.
  const pupil = term.pupils.find(({ id }) => id === c.req.param("child"));
  if (pupil) await removePupil(c.env, term.code, pupil);
  return redirectWithNotice(c, teachPath(term, "/pupils"), "removed");
}
