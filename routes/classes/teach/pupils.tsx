// The list of pupils: adding them, and putting them in groups.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, SelectField, TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, Text } from "../../_shell/forms/schema.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { Name } from "../names.ts";
import { changeClass } from "../term/lifetime.ts";
import { byName, groupsOf, MAX_GROUP_CHARACTERS, MAX_PUPILS, type TermClass } from "../term/tables.ts";
import { classDay } from "../work/progress.ts";
import { pupilPath, taughtClass, teachPath } from "./access.ts";
import { classPage } from "./frame.tsx";
import { movePupils, renameGroup } from "./groups.ts";
import { type Names, namesakesIn, NamesForm, readNamesForm, takeNames, unsavedNames } from "./names_form.tsx";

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
            {!term.isFamily && <a class="button" href={teachPath(term, "/cards")}>{cards.title}</a>}
          </div>
        </div>
        {namesakes.length > 0 && <p class="notice warning">{names.namesakes(namesakes.join(" · "))}</p>}
        <ul class="roll plain-list">
          {byName(term.pupils, locale.language).map((pupil) => (
            <li key={pupil.id}>
              {!term.isFamily && (
                <label class="choice">
                  <input
                    type="checkbox"
                    name="pupil"
                    value={pupil.id}
                    checked={form.fields.has("pupil", pupil.id)}
                    aria-label={pupil.name}
                  />
                </label>
              )}
              <a href={pupilPath(term, pupil)}>
                <bdi>{pupil.name}</bdi>
              </a>
              {pupil.group && <span class="badge">{pupil.group}</span>}
            </li>
          ))}
        </ul>
        {!term.isFamily && (
          <>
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
          </>
        )}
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
  const { group, pupil: ticked } = expectFields(c, v.object({ group: Name, pupil: v.array(v.string()) }), fields);
  if (ticked.length === 0) return listPage(c, term, { fields, errors: { pupil: words.pupils.noneTicked } });
  if (group.length > MAX_GROUP_CHARACTERS) {
    return listPage(c, term, { fields, errors: { group: classes.errors.longName(MAX_GROUP_CHARACTERS) } });
  }
  await movePupils(c.env, term.code, ticked, group);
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
  if (from) await renameGroup(c.env, term.code, from, name);
  return redirectWithNotice(c, teachPath(term, "/pupils"), "saved");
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
