// "Set work".
import type { ComponentChildren, VNode } from "preact";
import { printQuestion } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { CountField, Picker, PICKING } from "../../_questions/picker/picker.tsx";
import { isBrowsing, SkillList, tickedSkills } from "../../_questions/picker/skill_list.tsx";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import {
  DateField,
  type FormState,
  NumberField,
  SelectField,
  TextField,
  TickField,
} from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { type FieldErrors, hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { DAY_MS } from "../../_store/table.ts";
import { MAX_NAME_CHARACTERS, tidyName } from "../names.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { byName, groupsOf, type Pupil, type TermClass } from "../term/tables.ts";
import { assign, namedWork, type NewWork } from "./assign.ts";
import { type Made, makePaper } from "./papers.ts";
import { classDay } from "./progress.ts";
import { papers, SHARED, type Work, WORK_KINDS } from "./tables.ts";

const LATER_FIELDS = ["opens", "due", "minutes", "eachOwn"];
/** Starts the fields of the second list of skills, which is for daily practice. */
const PRACTISE = "practise-";

export async function showWorkForm(c: AppContext): Promise<Response> {
  return formPage(c, await taughtClass(c), { fields: await readFields(c), errors: {} });
}

/** The form, filled in as it was for an earlier piece. */
export async function showReuse(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  const fields = new URLSearchParams(work.recipe);
  if (work.kind === "practice") {
    for (const skill of tickedSkills(fields)) fields.append(`${PRACTISE}skill`, skill);
    fields.delete("skill");
  }
  if (work.kind === "quiz" && !work.recipe) {
    const { questions = [] } = await c.env.store.get(papers, [term.code, SHARED, work.id]) ?? {};
    fields.set(
      "text",
      questions.map((question, index) => `${index + 1}) ${printQuestion(question, localeOf(c).words.wording)}`).join(
        "\n",
      ),
    );
    fields.set("notation", "point");
  }
  fields.set("title", work.title);
  fields.set("kind", work.kind);
  fields.set("who", work.group ? `group:${work.group}` : work.pupilIds ? `pupil:${work.pupilIds.join()}` : "");
  if (work.eachOwn && work.recipe) fields.set("eachOwn", "on");
  return formPage(c, term, { fields, errors: {} });
}

export async function submitWork(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const term = await taughtClass(c);
  if (isBrowsing(fields)) return formPage(c, term, { fields, errors: {} });
  const { words } = localeOf(c);
  const { work: workWords } = words.term;
  const kind = WORK_KINDS.find((kind) => kind === fields.get("kind")) ?? "quiz";
  const made = kind === "quiz" ? await makePaper(c, fields) : undefined;
  const [title, audience] = [tidyName(fields.get("title") ?? ""), audienceOf(term, fields.get("who") ?? "")];
  const [opens = classDay(c, term), due] = ["opens", "due"].map((name) => dayField(fields, name));
  const errors: FieldErrors = {
    ...made && "errors" in made && made.errors,
    ...title.length > MAX_NAME_CHARACTERS && { title: words.classes.errors.longName(MAX_NAME_CHARACTERS) },
    ...!audience && { who: words.term.errors.noPupil },
    ...Number.isNaN(opens) && { opens: workWords.badDate },
    ...due !== undefined && !(due >= opens) && { due: Number.isNaN(due) ? workWords.badDate : workWords.dueTooEarly },
  };
  if (hasErrors(errors)) return formPage(c, term, { fields, errors });

  const { paper, recipe } = (made ?? {}) as Partial<Made>;
  const skills = new URLSearchParams(tickedSkills(fields, PRACTISE).map((skill) => ["skill", skill]));
  const eachOwn = kind === "check" || (fields.has("eachOwn") && recipe !== undefined);
  await assign(c, term, {
    ...audience,
    title,
    topic: paper?.topic,
    kind,
    opens,
    due,
    recipe: kind === "practice" ? `${skills}` : recipe,
    eachOwn,
  }, paper && !eachOwn ? { [SHARED]: paper } : {});
  return redirectWithNotice(c, teachPath(term), "assigned");
}

/** Undefined if the group or pupil has gone since the form was shown. */
function audienceOf(term: TermClass, who: string): Pick<NewWork, "group" | "pupilIds"> | undefined {
  if (!who) return {};
  const group = groupsOf(term).find((group) => who === `group:${group}`);
  const pupilIds = namedIn(term, who).map(({ id }) => id);
  return group ? { group } : pupilIds.length > 0 ? { pupilIds } : undefined;
}

function namedIn({ pupils }: TermClass, who: string): Pupil[] {
  const ids = who.startsWith("pupil:") ? who.slice("pupil:".length).split(",") : [];
  return pupils.filter(({ id }) => ids.includes(id));
}

/** In days since 1970; undefined if the field is empty, and NaN if it holds no real date. */
function dayField(fields: URLSearchParams, name: string): number | undefined {
  const text = fields.get(name)?.normalize("NFKC").trim();
  if (!text) return undefined;
  const time = /^2\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return time && new Date(time).toISOString().startsWith(text) ? time / DAY_MS : NaN;
}

function formPage(c: AppContext, term: TermClass, form: FormState): Response {
  const locale = localeOf(c);
  const { words } = locale;
  const { work } = words.term;
  const who: [string, string][] = [
    ["", work.everyone],
    ...groupsOf(term).map((group): [string, string] => [`group:${group}`, work.group(group)]),
    ...byName(term.pupils, locale.language).map(({ id, name }): [string, string] => [`pupil:${id}`, name]),
  ];
  const chosen = form.fields.get("who") ?? "", several = namedIn(term, chosen).map(({ name }) => name);
  if (chosen.includes(",") && several.length > 0) who.splice(1, 0, [chosen, several.join(" · ")]);
  const way = { form, locale };
  return classPage(
    c,
    term,
    { ...PICKING, status: hasErrors(form.errors) ? 422 : 200 },
    <PostForm class="quiz-page panel" anyone action={teachPath(term, "/work")}>
      <h2>{work.set}</h2>
      <div class="field-grid wide">
        <TextField form={form} name="title" label={work.title} maxlength={MAX_NAME_CHARACTERS} />
        <SelectField form={form} name="who" label={work.who} choices={who} />
      </div>
      <fieldset class="work-kinds">
        <legend>{work.what}</legend>
        <Kind kind="quiz" {...way}>
          <Picker form={form} withOwn locale={locale} />
          <CountField form={form} withOwn locale={locale} />
        </Kind>
        <Kind kind="practice" {...way}>
          <p class="hint">{work.practiceHint}</p>
          <SkillList fields={form.fields} prefix={PRACTISE} skillsOnly locale={locale} />
        </Kind>
        <Kind kind="check" {...way}>
          <p class="hint">{work.checkHint}</p>
        </Kind>
      </fieldset>
      <details open={LATER_FIELDS.some((name) => form.fields.get(name))}>
        <summary>{work.more}</summary>
        <div class="field-grid wide">
          <DateField form={form} name="opens" label={work.opens} />
          <DateField form={form} name="due" label={work.due} />
          <NumberField
            form={form}
            name="minutes"
            label={words.quiz.options.minutes}
            hint={words.quiz.options.minutesHint}
          />
          <TickField form={form} name="eachOwn" label={work.eachOwn} hint={work.eachOwnHint} />
        </div>
      </details>
      <button type="submit" class="primary large">{work.assign}</button>
    </PostForm>,
  );
}

function Kind(
  { kind, form, locale, children }: {
    kind: Work["kind"];
    form: FormState;
    locale: Locale;
    children: ComponentChildren;
  },
): VNode {
  return (
    <div class="way">
      <input
        id={`kind-${kind}`}
        type="radio"
        name="kind"
        value={kind}
        checked={kind === (form.fields.get("kind") ?? "quiz")}
      />
      <label for={`kind-${kind}`}>{locale.words.term.work.kinds[kind]}</label>
      <div class="stack">{children}</div>
    </div>
  );
}
