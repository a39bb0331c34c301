// The form that sets a piece of work, or edits one.
import type { ComponentChildren, VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { CountField, Picker, PICKING } from "../../_questions/picker/picker.tsx";
import { SkillList } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import {
  DateField,
  type FormState,
  HiddenFields,
  NumberField,
  SelectField,
  TextField,
  TickField,
  TickGroup,
} from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { otherClasses, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { byName, groupsOf, type TermClass } from "../term/tables.ts";
import { workPath } from "../work/labels.tsx";
import { type Work, WORK_KINDS } from "../work/tables.ts";
import { pupilsNamedIn } from "./details.ts";
import { Preview } from "./preview.tsx";
import { PRACTISE, type Questions } from "./questions.ts";

export const REPEAT_WEEKS = [1, 2, 3, 4, 6, 10];
const FORM_ID = "work-form";
const LATER_FIELDS = ["due", "minutes", "ownLevel", "except", "also"];

export interface WorkForm extends FormState {
  /** The work that is being edited, and whether its questions can still change. */
  editing?: { work: Work; isFixed: boolean };
  preview?: Questions;
}

interface Props {
  term: TermClass;
  form: WorkForm;
  locale: Locale;
}

export async function formPage(c: AppContext, term: TermClass, given: WorkForm): Promise<Response> {
  const { editing, preview, errors } = given, form = { ...given, fields: new URLSearchParams(given.fields) };
  for (const name of ["age", `${PRACTISE}age`]) {
    if (term.age && !form.fields.has(name)) form.fields.set(name, `${term.age}`);
  }
  const locale = localeOf(c), { work: words } = locale.words.term;
  const others = editing ? [] : await otherClasses(c, term);
  const props = { term, form, locale };
  const kept = [...form.fields].filter(([name]) => ["seed", "swap", "earlier"].includes(name));
  const action = editing ? workPath(term, editing.work, "/edit") : teachPath(term, "/work");
  return classPage(
    c,
    term,
    { ...PICKING, status: hasErrors(errors) ? 422 : 200, unsaved: { form: FORM_ID, path: action } },
    <PostForm id={FORM_ID} class="panel work-form" anyone action={action}>
      <HiddenFields fields={kept} />
      <div class="stack">
        <h2>{editing ? words.edit : words.set}</h2>
        <TextField form={form} name="title" label={words.title} maxlength={MAX_NAME_CHARACTERS} />
        <div class="field-grid">
          <SelectField form={form} name="who" label={words.who} choices={audiences(props)} />
          <DateField form={form} name="opens" label={words.opens} />
        </div>
      </div>
      <div class="stack work-what">
        {editing?.isFixed ? <p class="notice">{words.questionsFixed}</p> : <Kinds {...props} />}
      </div>
      <div class="stack">
        {hasQuestions(form) && (
          <div class="stack quiz-only">
            <CountField form={form} withOwn locale={locale} />
            <TickField form={form} name="same" label={words.same} />
          </div>
        )}
        <More {...props} others={others} />
        <div class="actions">
          <button type="submit" class="primary large">{editing ? words.save : words.assign}</button>
          {hasQuestions(form) && (
            <button type="submit" class="quiz-only" name="preview" hx-post={action}>{words.preview}</button>
          )}
        </div>
      </div>
      {preview && <Preview questions={preview} action={action} swapped={form.fields.get("swapping")} locale={locale} />}
    </PostForm>,
  );
}

function hasQuestions({ editing }: WorkForm): boolean {
  return !editing || (!editing.isFixed && editing.work.kind === "quiz");
}

function audiences({ term, form, locale }: Props): [string, string][] {
  const { work } = locale.words.term;
  const chosen = form.fields.get("who") ?? "", several = pupilsNamedIn(term, chosen).map(({ name }) => name);
  return [
    ["", work.everyone],
    ...chosen.includes(",") && several.length > 0 ? [[chosen, several.join(" · ")] as [string, string]] : [],
    ...groupsOf(term).map((group): [string, string] => [`group:${group}`, work.group(group)]),
    ...byName(term.pupils, locale.language).map(({ id, name }): [string, string] => [`pupil:${id}`, name]),
  ];
}

function Kinds({ form, locale }: Props): VNode {
  const { work: words } = locale.words.term;
  const content: Record<Work["kind"], ComponentChildren> = {
    quiz: <Picker form={form} withOwn locale={locale} />,
    practice: (
      <>
        <p class="hint">{words.practiceHint}</p>
        <SkillList fields={form.fields} prefix={PRACTISE} skillsOnly locale={locale} />
      </>
    ),
    check: <p class="hint">{words.checkHint}</p>,
  };
  if (form.editing) return <>{content[form.editing.work.kind]}</>;
  return (
    <fieldset class="work-kinds">
      <legend class="unseen">{words.what}</legend>
      {WORK_KINDS.map((kind) => (
        <div key={kind} class="way">
          <input
            id={`kind-${kind}`}
            type="radio"
            name="kind"
            value={kind}
            checked={kind === (form.fields.get("kind") ?? "quiz")}
          />
          <label for={`kind-${kind}`}>{words.kinds[kind]}</label>
          <div class="stack">{content[kind]}</div>
        </div>
      ))}
    </fieldset>
  );
}

function More({ term, form, others, locale }: Props & { others: TermClass[] }): VNode {
  const { term: { work: words }, quiz: { options } } = locale.words;
  const named = (all: readonly { name: string }[], values: string[]): [string, VNode][] =>
    all.map(({ name }, index) => [values[index]!, <bdi key={index}>{name}</bdi>]);
  const pupils = byName(term.pupils, locale.language);
  return (
    <details open={LATER_FIELDS.some((name) => form.fields.get(name))}>
      <summary>{words.more}</summary>
      <div class="stack">
        <div class="field-grid">
          <DateField form={form} name="due" label={words.due} />
          {!form.editing && (
            <SelectField
              form={form}
              name="weeks"
              label={words.repeat}
              choices={REPEAT_WEEKS.map((weeks) => [`${weeks}`, words.weeks(weeks)])}
            />
          )}
        </div>
        {hasQuestions(form) && (
          <div class="stack quiz-only">
            <NumberField form={form} name="minutes" label={options.minutes} hint={options.minutesHint} />
            <TickField form={form} name="ownLevel" label={words.ownLevel} hint={words.ownLevelHint} />
          </div>
        )}
        {others.length > 0 && (
          <TickGroup
            form={form}
            name="also"
            label={words.also}
            choices={named(others, others.map(({ code }) => code))}
          />
        )}
        <details open={form.fields.has("except")}>
          <summary>{words.leaveOut}</summary>
          <TickGroup
            form={form}
            name="except"
            label={words.except}
            choices={named(pupils, pupils.map(({ id }) => id))}
          />
        </details>
      </div>
    </details>
  );
}
