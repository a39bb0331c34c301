// The list of pupils: adding, renaming, grouping and removing them, and resetting a PIN.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, SelectField, TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, readPost, Text } from "../../_shell/forms/schema.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { changeClass, removePupil } from "../term/keeping.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { replacePin } from "../term/reset_pin.ts";
import { byName, groupsOf, MAX_GROUP_CHARACTERS, MAX_PUPILS, type Pupil, type TermClass } from "../term/tables.ts";
import { classDay } from "../work/progress.ts";
import { deviceSecret, isColleague, namedPupil, otherClasses, ownClass, taughtClass, teachPath } from "./access.ts";
import { classPage } from "./frame.tsx";
import { movePupils, renameGroup } from "./groups.ts";
import { SupportFields } from "./support.tsx";
import { Transfer } from "./transfer.tsx";
import { type Names, namesakesIn, NamesForm, readNamesForm, takeNames, unsavedNames } from "./names_form.tsx";

export function pupilPath(term: TermClass, { id }: Pupil, page: string = ""): string {
  return teachPath(term, `/pupils/${id}${page}`);
}

export async function showPupils(c: AppContext): Promise<Response> {
  return listPage(c, await taughtClass(c), { fields: new URLSearchParams(), errors: {} });
}

function listPage(c: AppContext, term: TermClass, form: FormState): Response {
  const locale = localeOf(c);
  const { pupils: words, pupilCount, cards, names, marks } = locale.words.term;
  const groups = groupsOf(term);
  const namesakes = namesakesIn(term.pupils.map(({ name }) => name));
  return classPage(
    c,
    term,
    { tab: "pupils", status: hasErrors(form.errors) ? 422 : 200 },
    <>
      <PostForm class="panel" anyone action={teachPath(term, "/pupils")}>
        <div class="row spread">
          <h2>{pupilCount(term.pupils.length)}</h2>
          <div class="row">
            {!term.isSample && (
              <a class="button" href={teachPath(term, term.isFamily ? "/children" : "/add")}>{words.add}</a>
            )}
            <a class="button" href={teachPath(term, "/cards")}>{cards.title}</a>
          </div>
        </div>
        {namesakes.length > 0 && <p class="notice warning">{names.namesakes(namesakes.join(" · "))}</p>}
        <ul class="roll plain-list">
          {byName(term.pupils, locale.language).map((pupil) => (
            <li key={pupil.id}>
              <label class="choice">
                <input
                  type="checkbox"
                  name="pupil"
                  value={pupil.id}
                  checked={form.fields.has("pupil", pupil.id)}
                  aria-label={pupil.name}
                />
              </label>
              <a href={pupilPath(term, pupil)}>
                <bdi>{pupil.name}</bdi>
              </a>
              {pupil.group && <span class="badge">{pupil.group}</span>}
            </li>
          ))}
        </ul>
        {form.errors.pupil && <Alert>{form.errors.pupil}</Alert>}
        <TextField
          form={form}
          name="group"
          label={words.groupTicked}
          hint={words.groupHint}
          maxlength={MAX_GROUP_CHARACTERS}
        />
        <div class="row">
          <button type="submit">{words.setGroup}</button>
        </div>
      </PostForm>
      {groups.length > 0 && (
        <details open={form.fields.has("from")}>
          <summary>{words.renameGroup}</summary>
          <PostForm class="panel" anyone action={teachPath(term, "/groups")}>
            <div class="field-grid wide">
              <SelectField
                form={form}
                name="from"
                label={marks.group}
                choices={groups.map((group) => [group, group])}
              />
              <TextField form={form} name="newName" label={words.newName} maxlength={MAX_GROUP_CHARACTERS} />
            </div>
            <div class="row">
              <button type="submit">{words.rename}</button>
            </div>
          </PostForm>
        </details>
      )}
    </>,
  );
}

export async function groupPupils(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const term = await taughtClass(c);
  const { term: words, classes } = localeOf(c).words;
  const { group } = expectFields(c, v.object({ group: Name }), fields);
  if (!fields.has("pupil")) return listPage(c, term, { fields, errors: { pupil: words.pupils.noneTicked } });
  if (group.length > MAX_GROUP_CHARACTERS) {
    return listPage(c, term, { fields, errors: { group: classes.errors.longName(MAX_GROUP_CHARACTERS) } });
  }
  await movePupils(c, term, fields.getAll("pupil"), group);
  return redirectWithNotice(c, teachPath(term, "/pupils"), "saved");
}

export async function submitGroupName(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const term = await taughtClass(c);
  const { term: { errors }, classes } = localeOf(c).words;
  const { from, newName: name } = expectFields(c, v.object({ from: Text, newName: Name }), fields);
  const error = !name
    ? errors.noName
    : name.length > MAX_GROUP_CHARACTERS && classes.errors.longName(MAX_GROUP_CHARACTERS);
  if (error) return listPage(c, term, { fields, errors: { newName: error } });
  if (from) await renameGroup(c, term, from, name);
  return redirectWithNotice(c, teachPath(term, "/pupils"), "saved");
}

async function changePupils(
  c: AppContext,
  { code }: TermClass,
  change: (pupil: Pupil) => Partial<Pupil>,
): Promise<void> {
  await changeClass(
    c.env.store,
    code,
    ({ pupils }) => ({ pupils: pupils.map((pupil) => ({ ...pupil, ...change(pupil) })) }),
  );
}

export async function showAdding(c: AppContext): Promise<Response> {
  return addingPage(c, await taughtClass(c), { text: "" });
}

function addingPage(c: AppContext, term: TermClass, names: Names): Response {
  const locale = localeOf(c);
  const { add } = locale.words.term.pupils;
  return classPage(
    c,
    term,
    { status: names.error ? 422 : 200, unsaved: unsavedNames(teachPath(term, "/add")) },
    <NamesForm action={teachPath(term, "/add")} names={names} confirm={add} locale={locale}>
      <h2>{add}</h2>
    </NamesForm>,
  );
}

export async function addPupils(c: AppContext): Promise<Response> {
  const form = await readNamesForm(c);
  const term = await taughtClass(c);
  const { pupils: added, ...names } = await takeNames(c, form, term.pupils);
  if (!added) return addingPage(c, term, names);
  await changeClass(c.env.store, term.code, ({ pupils: present }) => {
    const fresh = added.filter(({ id }) => !present.some((pupil) => pupil.id === id));
    const pupils = [...present, ...fresh.map((pupil) => ({ ...pupil, joinedOn: classDay(c, term) }))];
    if (pupils.length > MAX_PUPILS) {
      throw new Refusal(409, localeOf(c).words.term.names.tooMany(MAX_PUPILS, pupils.length));
    }
    return { pupils };
  });
  return redirectWithNotice(c, teachPath(term, "/pupils"), "added");
}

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
        <a class="button" href={teachPath(term, `/cards?pupil=${pupil.id}`)}>{words.card}</a>
      </div>
      <PostForm class="stack" anyone action={pupilPath(term, pupil)}>
        <TextField form={form} name="name" label={quiz.worksheet.name} maxlength={MAX_NAME_CHARACTERS} />
        <div class="row">
          <button type="submit">{words.rename}</button>
        </div>
      </PostForm>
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
  await changePupils(c, term, ({ id }) => id === pupil.id ? { name } : {});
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
