// The teacher's way in, and making a class.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { TextField } from "../../_shell/forms/fields.tsx";
import { expectFields } from "../../_shell/forms/schema.ts";
import { deviceOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { terms } from "../term/tables.ts";
import { TEACH_PATH, teachPath } from "./access.ts";
import { createClass } from "./create.ts";
import { teacherPage } from "./frame.tsx";
import { secretIn } from "./keys.ts";
import { type Names, NamesForm, readNamesForm, takeNames, unsavedNames } from "./names_form.tsx";

const NEW_CLASS_PATH = `${TEACH_PATH}/new`;

export async function showStart(c: AppContext): Promise<Response> {
  const { term: { start, pupilCount }, room, quiz } = localeOf(c).words;
  const { keys } = deviceOf(c);
  const entries = await c.env.store.readMany(terms, keys.map(({ code }) => [code]));
  const classes = entries.flatMap(({ value }, index) => value && secretIn(keys[index]!, value) ? value : []);
  const others: [path: string, name: string, note: string][] = [
    ["/room", room.title, start.roomNote],
    ["/quiz", start.oneOff, start.oneOffNote],
    ["/quiz/skills", quiz.worksheet.title, start.worksheetNote],
  ];
  return teacherPage(
    c,
    { title: start.title, description: start.intro },
    <div class="narrow stack">
      <h1>{start.title}</h1>
      <section class="panel">
        <h2>{classes.length > 0 ? start.yours : start.forTerm}</h2>
        {classes.length === 0 ? <p>{start.intro}</p> : (
          <div class="options">
            {classes.map((term) => (
              <a key={term.code} class="option" href={teachPath(term)}>
                <b>
                  <bdi>{term.name}</bdi>
                </b>{" "}
                <small>{pupilCount(term.pupils.length)}</small>
              </a>
            ))}
          </div>
        )}
        <a class={classes.length > 0 ? "button" : "button primary large"} href={NEW_CLASS_PATH}>{start.newClass}</a>
        <p class="hint">{start.elsewhere}</p>
      </section>
      <section class="panel">
        <h2>{start.justToday}</h2>
        <div class="options">
          {others.map(([path, name, note]) => (
            <a key={path} class="option" href={path}>
              <b>{name}</b> <small>{note}</small>
            </a>
          ))}
        </div>
      </section>
    </div>,
  );
}

export function showNewClass(c: AppContext, name: string = "", names: Names = { text: "" }, error?: string): Response {
  const locale = localeOf(c);
  const { start } = locale.words.term;
  const form = { fields: new URLSearchParams({ title: name }), errors: { title: error } };
  return teacherPage(
    c,
    {
      title: start.newClass,
      status: error || names.error ? 422 : 200,
      scripts: ["routes/_shell/browser/time_zone"],
      unsaved: unsavedNames(NEW_CLASS_PATH),
    },
    <NamesForm action={NEW_CLASS_PATH} names={names} confirm={start.create} locale={locale}>
      <h1>{start.newClass}</h1>
      <TextField form={form} name="title" label={start.className} maxlength={MAX_NAME_CHARACTERS} />
    </NamesForm>,
  );
}

export async function submitNewClass(c: AppContext): Promise<Response> {
  const form = await readNamesForm(c);
  const { title: name } = expectFields(c, v.object({ title: Name }), form);
  const { pupils, ...names } = await takeNames(c, form, []);
  const error = form.has("confirm") ? nameError(name, localeOf(c).words) : undefined;
  if (!pupils || error) return showNewClass(c, name, names, error);
  return redirectWithNotice(c, teachPath(await createClass(c, { name, pupils })), "created");
}
