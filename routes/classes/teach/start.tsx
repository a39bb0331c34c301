// The teacher's way in, and making a class.
import type { VNode } from "preact";
import * as v from "valibot";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { AppContext } from "../../_shell/context.ts";
import { TextField, TickField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { expectFields } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { FAMILY_PATH } from "../family/form.tsx";
import { ownClassesAmong } from "../keys/sharing.tsx";
import { classesOfLink, type HeldClass, heldClasses, holdAll, isTeachersLink, openLink } from "../keys/teacher.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import type { TermClass } from "../term/tables.ts";
import { TEACH_PATH, teachPath } from "./access.ts";
import { createClass } from "./create.ts";
import { teacherPage } from "./frame.tsx";
import { type Names, NamesForm, readNamesForm, takeNames, unsavedNames } from "./names_form.tsx";

const NEW_CLASS_PATH = `${TEACH_PATH}/new`;
const GIFTS = [["plan", "▮ ▮ ▮ ▮"], ["learn", "7 × 8 ✓"], ["see", "▂▆▄"]] as const;

/** The device's classes, with any that their teacher has since made on another device. */
async function catchUp(c: AppContext): Promise<HeldClass[]> {
  const held = await heldClasses(c);
  for (const { secret, isLocked } of new Map(held.filter(isTeachersLink).map((one) => [one.secret, one])).values()) {
    const fresh = (await classesOfLink(c.env.store, secret)).filter(({ code }) =>
      !held.some(({ term }) => term.code === code)
    );
    holdAll(c, fresh, secret, isLocked);
    held.unshift(...fresh.map((term) => ({ term, secret, isLocked })));
  }
  return held;
}

export async function showStart(c: AppContext): Promise<Response> {
  const { words } = localeOf(c), { term: { start, sample, yearEnd }, room, quiz, family } = words;
  const held = await catchUp(c);
  const { current = [], archived = [] } = Object.groupBy(
    held.map(({ term }) => term),
    (term) => term.isArchived ? "archived" : "current",
  );
  const others: [path: string, name: string, note: string][] = [
    ["/room", room.title, start.roomNote],
    ["/quiz", start.oneOff, start.oneOffNote],
    ["/quiz/skills", quiz.worksheet.title, start.worksheetNote],
  ];
  const isNew = held.every(({ term }) => term.isSample);
  return teacherPage(
    c,
    { title: start.title, description: start.intro },
    <div class="narrow stack">
      <h1>{start.title}</h1>
      <PostForm class="panel" anyone action={`${TEACH_PATH}/sample`}>
        <h2>{isNew ? start.forTerm : held.every(({ term }) => term.isFamily) ? family.title : start.yours}</h2>
        {isNew && <p>{start.intro}</p>}
        {isNew && (
          <ul class="gifts plain-list">
            {GIFTS.map(([name, sign]) => (
              <li key={name}>
                <span class="task-sign" aria-hidden="true" data-sign={sign} /> {start.gifts[name]}
              </li>
            ))}
          </ul>
        )}
        {current.length > 0 && <Classes classes={current} words={words} />}
        <div class="actions">
          <a class={isNew ? "button primary" : "button"} href={NEW_CLASS_PATH}>{start.newClass}</a>
          {!current.some(({ isFamily }) => isFamily) && <a class="button" href={FAMILY_PATH}>{family.title}</a>}
          {held.length === 0 && <button type="submit">{sample.open}</button>}
          {new Set(ownClassesAmong(held).map(({ secret }) => secret)).size > 1 && (
            <button type="submit" formaction={`${TEACH_PATH}/unite`}>{start.unite}</button>
          )}
        </div>
        {archived.length > 0 && (
          <details>
            <summary>{yearEnd.archived}</summary>
            <Classes classes={archived} words={words} />
          </details>
        )}
        <p class="hint">{start.elsewhere}</p>
      </PostForm>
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

function Classes({ classes, words }: { classes: TermClass[]; words: Catalogue }): VNode {
  return (
    <div class="options">
      {classes.map((term) => (
        <a key={term.code} class="option" href={teachPath(term)}>
          <b>
            <bdi>{term.name}</bdi>
          </b>{" "}
          <small>{(term.isFamily ? words.family.instead.term : words.term).pupilCount(term.pupils.length)}</small>
        </a>
      ))}
    </div>
  );
}

export async function showNewClass(
  c: AppContext,
  fields: URLSearchParams = new URLSearchParams(),
  names: Names = { text: "" },
  error?: string,
): Promise<Response> {
  const [locale, link] = [localeOf(c), await openLink(c)];
  const { start } = locale.words.term;
  const form = { fields, errors: { title: error } };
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
      {link && <TickField form={form} name="apart" label={start.apart(link.term.name)} />}
    </NamesForm>,
  );
}

export async function submitNewClass(c: AppContext): Promise<Response> {
  const form = await readNamesForm(c);
  const { title: name } = expectFields(c, v.object({ title: Name }), form);
  const { pupils, ...names } = await takeNames(c, form, []);
  const error = form.has("confirm") ? nameError(name, localeOf(c).words) : undefined;
  const isApart = form.has("apart");
  if (!pupils || error) {
    return showNewClass(c, new URLSearchParams({ title: name, ...isApart && { apart: "on" } }), names, error);
  }
  return redirectWithNotice(c, teachPath(await createClass(c, { name, pupils, ...isApart && { isApart } })), "created");
}
