import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ComponentChildren, VNode } from "preact";
import { findTopic, OPTION_LIMITS, type QuizOptions, type SkillId, TOPICS } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { tabPage } from "../../_questions/frame.tsx";
import { readSetup, withDefaults, withTopic } from "../../_questions/picker/address.ts";
import { CurrencyField, OptionFields, TablesField } from "../../_questions/picker/option_fields.tsx";
import { offeredTopics, skillTopic, topicText } from "../../_questions/picker/topics.ts";
import { Sum } from "../../_questions/sum.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, NumberField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { type FieldErrors, hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { openPath, PLACES } from "./places.ts";

export const SPRINT_SECONDS = [60, 120];
export type SetupTab = "quiz" | "sprint";

export async function showSetup(c: AppContext, tab: SetupTab): Promise<Response> {
  const fields = await readFields(c);
  const topic = fields.get("preset");
  if (topic) return c.redirect(`${PLACES[tab]}?${withTopic(fields, topic)}`, 303);
  const { errors } = readSetup(fields, OPTION_LIMITS.count.most, localeOf(c));
  return setupPage(c, tab, fields, errors, hasErrors(errors) ? 400 : 200);
}

export function setupPage(
  c: AppContext,
  tab: SetupTab,
  typed: URLSearchParams,
  errors: FieldErrors,
  status: ContentfulStatusCode = 422,
): Response {
  const locale = localeOf(c);
  return tabPage(c, { tab, status, htmx: true }, <SetupForm {...{ tab, typed, errors, locale }} />);
}

function SetupForm(
  { tab, typed, errors, locale }: { tab: SetupTab; typed: URLSearchParams; errors: FieldErrors; locale: Locale },
): VNode {
  const { words } = locale;
  const { options, skills = [] } = readSetup(typed, OPTION_LIMITS.count.most, locale).setup;
  const form = { fields: withDefaults(typed), errors };
  if (!form.fields.has("maxOperators")) form.fields.set("maxOperators", "1");
  const props = { form, options, skills, words };
  return (
    <PostForm class="stack" action={PLACES[tab]}>
      {/* Enter presses a form's first button, which would otherwise be a topic. */}
      <button type="submit" hidden disabled={tab === "sprint"}></button>
      <Presets tab={tab} {...props} />
      {tab === "quiz" ? <QuizSetup {...props} /> : <SprintSetup {...props} />}
    </PostForm>
  );
}

/** The topics are buttons of the form, so that they take along the count and the time limit that were typed. */
function Presets({ tab, options, skills, words }: SetupProps & { tab: SetupTab }): VNode {
  const current = skills.length === 0 && findTopic(options);
  return (
    <nav class="presets" aria-label={words.quiz.setup.presets}>
      {offeredTopics(words).map((name) => (
        <button
          key={name}
          id={`preset-${name}`}
          type="submit"
          name="preset"
          value={name}
          formaction={openPath(tab)}
          hx-get={PLACES[tab]}
          hx-include="#count, #minutes"
          hx-push-url="true"
          aria-current={name === current ? "true" : undefined}
        >
          <span aria-hidden="true">
            <Sum text={TOPICS[name].example.replace("÷", words.wording.divide)} />
          </span>
          {words.skills.names[name]}
        </button>
      ))}
      <button type="submit" class="more-topics" formaction={openPath("skills")}>
        {skills.length > 0 ? words.skills.change : words.skills.browse}
      </button>
    </nav>
  );
}

interface SetupProps {
  form: FormState;
  options: QuizOptions;
  skills: SkillId[];
  words: Catalogue;
}

function QuizSetup(props: SetupProps): VNode {
  const { form, words } = props;
  const { setup, options } = words.quiz;
  const extra = (
    <div class="field-grid wide">
      <NumberField form={form} name="minutes" label={options.minutes} hint={options.minutesHint} />
      <NumberField form={form} name="seed" label={options.seed} hint={options.seedHint} />
    </div>
  );
  return (
    <>
      <Options {...props} extra={extra}>
        <div class="start-row">
          <NumberField form={form} name="count" label={options.count} />
          <button type="submit" class="primary large">{setup.start}</button>
        </div>
        {form.fields.get("seed") && !form.errors.seed && <p class="notice">{setup.fixed}</p>}
      </Options>
      <section class="panel">
        <h2>{setup.forTeachers}</h2>
        <p class="hint">{setup.forTeachersHint}</p>
        <div class="actions">
          <button type="submit" formaction={openPath("worksheet")}>{setup.worksheet}</button>
          <button type="submit" formaction="/classes">{words.classes.create}</button>
          <a class="button" href="/quiz/import">{words.quiz.own.title}</a>
        </div>
      </section>
    </>
  );
}

function SprintSetup(props: SetupProps): VNode {
  const { sprint } = props.words.quiz;
  return (
    <Options {...props}>
      <p>{sprint.intro}</p>
      <div class="actions">
        {SPRINT_SECONDS.map((seconds) => (
          <button key={seconds} type="submit" class="primary large" name="seconds" value={seconds}>
            {sprint.start(seconds)}
          </button>
        ))}
      </div>
    </Options>
  );
}

/** The way to start, with every option folded away under it. */
function Options(
  { form, options, skills, words, extra, children }: SetupProps & { extra?: VNode; children: ComponentChildren },
): VNode {
  const preset = skills.length > 0 ? "skills" : findTopic(options);
  const tablesFirst = preset === "tables" || preset === "tables9" || preset === "division";
  const open = !preset || !!form.fields.get("minutes") || Object.keys(form.errors).some((name) => name !== "count");
  return (
    <div class="panel">
      {form.errors.form && <Alert>{form.errors.form}</Alert>}
      {skills.length > 0 && <h2>{topicText(skillTopic(skills), words)}</h2>}
      <HiddenFields fields={skills.map((id) => ["skill", id])} />
      {skills.includes("money") && <CurrencyField form={form} words={words} />}
      {tablesFirst && <TablesField form={form} words={words} most={options.high} />}
      {children}
      {(skills.length === 0 || extra) && (
        <details open={open}>
          <summary>{words.quiz.setup.more}</summary>
          <div class="stack">
            {skills.length === 0 && <OptionFields form={form} words={words} withTables={!tablesFirst} />}
            {extra}
          </div>
        </details>
      )}
    </div>
  );
}
