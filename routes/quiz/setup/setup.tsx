import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { VNode } from "preact";
import { OPTION_LIMITS } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { tabPage } from "../../_questions/frame.tsx";
import { readSetup } from "../../_questions/picker/address.ts";
import { chosenFields } from "../../_questions/picker/choice.ts";
import { CountField, Picker, PICKING } from "../../_questions/picker/picker.tsx";
import { isBrowsing } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, NumberField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { type FieldErrors, readFields } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { openPath, PLACES } from "./places.ts";

export const SPRINT_SECONDS = [60, 120];
export type SetupTab = "quiz" | "sprint";
const FORM_ID = "setup";

export async function showSetup(c: AppContext, tab: SetupTab): Promise<Response> {
  const fields = await readFields(c);
  const { errors } = isBrowsing(fields) ? {} : readSetup(chosenFields(fields), OPTION_LIMITS.count.most, localeOf(c));
  return setupPage(c, tab, fields, errors ?? {}, errors ? 400 : 200);
}

export function setupPage(
  c: AppContext,
  tab: SetupTab,
  fields: URLSearchParams,
  errors: FieldErrors,
  status: ContentfulStatusCode = 422,
): Response {
  const props = { form: { fields, errors }, locale: localeOf(c) };
  return tabPage(
    c,
    { tab, status, ...PICKING, unsaved: { form: FORM_ID, path: openPath(tab) } },
    <PostForm id={FORM_ID} class="stack" action={PLACES[tab]}>
      {tab === "quiz" ? <QuizSetup {...props} /> : <SprintSetup {...props} />}
    </PostForm>,
  );
}

interface Props {
  form: FormState;
  locale: Locale;
}

function QuizSetup({ form, locale }: Props): VNode {
  const { words } = locale;
  const { setup, options } = words.quiz;
  return (
    <>
      <Picker form={form} locale={locale} />
      <div class="start-row start-bar">
        <CountField form={form} locale={locale} />
        <button type="submit" class="primary large">{setup.start}</button>
      </div>
      {form.fields.get("seed") && !form.errors.seed && <p class="notice">{setup.fixed}</p>}
      <div>
        <details open={["minutes", "seed"].some((name) => form.fields.get(name))}>
          <summary>{setup.more}</summary>
          <div class="field-grid wide">
            <NumberField form={form} name="minutes" label={options.minutes} hint={options.minutesHint} />
            <NumberField form={form} name="seed" label={options.seed} hint={options.seedHint} />
          </div>
        </details>
        <details>
          <summary>{setup.forTeachers}</summary>
          <div class="stack">
            <p class="hint">{setup.forTeachersHint}</p>
            <div class="actions">
              <button type="submit" formaction={openPath("worksheet")}>{setup.worksheet}</button>
              <button type="submit" formaction="/classes">{words.classes.create}</button>
              <a class="button" href="/quiz/import">{words.quiz.own.title}</a>
            </div>
          </div>
        </details>
      </div>
    </>
  );
}

function SprintSetup({ form, locale }: Props): VNode {
  const { sprint } = locale.words.quiz;
  return (
    <>
      {/* Enter presses a form's first button. This one is disabled, since a sprint needs its length. */}
      <button type="submit" hidden disabled></button>
      <p>{sprint.intro}</p>
      <Picker form={form} locale={locale} />
      <div class="actions start-bar">
        {SPRINT_SECONDS.map((seconds) => (
          <button key={seconds} type="submit" class="primary large" name="seconds" value={seconds}>
            {sprint.start(seconds)}
          </button>
        ))}
      </div>
    </>
  );
}
