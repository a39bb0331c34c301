import type { ComponentChildren, VNode } from "preact";
import { AREAS, findTopic, OPTION_LIMITS, SKILL_IDS, SKILLS } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { type FormState, NumberField } from "../../_shell/forms/fields.tsx";
import { hasErrors } from "../../_shell/forms/reading.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { isOwn, ownFields } from "../own/own_source.ts";
import { TextBox } from "../own/text_box.tsx";
import { readSetup, withDefaults, withTopic, writeSetup } from "./address.ts";
import { CurrencyField, OptionFields } from "./option_fields.tsx";
import { offeredTopics, topicOf, topicText } from "./topics.ts";

const DEFAULT_TOPIC = "within20";

interface Props {
  form: FormState;
  words: Catalogue;
}

/**
 * "Which questions?", for another feature's form: a topic or a skill, custom options, or the teacher's own.
 * Its page needs the `quiz` styles, and `findPaper` reads it. Empty fields give the defaults.
 */
export function QuestionChoice({ form: typed, locale }: { form: FormState; locale: Locale }): VNode {
  const { words } = locale;
  const form = { fields: withDefaults(typed.fields), errors: typed.errors };
  if (!form.fields.has("maxOperators")) form.fields.set("maxOperators", "1");
  const chosen = form.fields.get("source") ?? "topic";
  const way = (value: string, label: string, children: ComponentChildren): VNode => (
    <div class="way">
      <input id={`source-${value}`} type="radio" name="source" value={value} checked={value === chosen} />
      <label for={`source-${value}`}>{label}</label>
      <div class="stack">{children}</div>
    </div>
  );
  return (
    <>
      <fieldset class="field">
        <legend>{words.skills.which}</legend>
        {form.errors.form && <Alert>{form.errors.form}</Alert>}
        {way("topic", words.skills.aTopic, <TopicField form={form} words={words} />)}
        {way("custom", words.skills.custom, <OptionFields form={form} words={words} withTables />)}
        {way("own", words.quiz.topics.own, <TextBox form={form} label={words.quiz.own.pasteAlone} locale={locale} />)}
      </fieldset>
      <div class="field-grid">
        <NumberField form={form} name="count" label={words.quiz.options.count} hint={words.skills.countHint} />
        {form.fields.get("topic")?.includes("money") && <CurrencyField form={form} words={words} />}
      </div>
    </>
  );
}

function TopicField({ form, words }: Props): VNode {
  const chosen = form.fields.get("topic") ?? DEFAULT_TOPIC;
  const option = (value: string, text: string): VNode => (
    <option key={value} value={value} selected={value === chosen}>{text}</option>
  );
  return (
    <select name="topic" aria-label={words.skills.topic}>
      {chosen.includes(" ") && option(chosen, topicText({ name: "skills", detail: chosen }, words))}
      {offeredTopics(words).map((name) => option(name, words.skills.names[name]))}
      {AREAS.map((area) => (
        <optgroup key={area} label={words.skills.areas[area]}>
          {SKILL_IDS.filter((id) => SKILLS[id].area === area).map((id) => option(id, words.skills.names[id]))}
        </optgroup>
      ))}
    </select>
  );
}

/** A form's fields, less those of the ways that its `QuestionChoice` has folded away. */
export function chosenFields(typed: URLSearchParams): URLSearchParams {
  const source = typed.get("source");
  if (source === "topic") {
    const fields = withTopic(typed, typed.get("topic") ?? DEFAULT_TOPIC);
    if (typed.has("seed")) fields.set("seed", typed.get("seed")!);
    return fields;
  }
  return source === "custom" ? new URLSearchParams([...typed].filter(([name]) => name !== "text")) : typed;
}

/** The fewest fields that ask for the same questions, less the seed and the time limit. Faulty options stay as typed. */
export function sourceFields(typed: URLSearchParams, locale: Locale): URLSearchParams {
  const fields = chosenFields(typed);
  if (isOwn(fields)) return ownFields(fields, locale);
  const { setup, errors } = readSetup(fields, OPTION_LIMITS.count.most, locale);
  return hasErrors(errors) ? fields : writeSetup({ ...setup, seed: undefined, minutes: undefined });
}

/** The fields with which a `QuestionChoice` shows what `sourceFields` gave. */
export function choiceOf(source: URLSearchParams, locale: Locale): URLSearchParams {
  const { options, skills } = readSetup(source, OPTION_LIMITS.count.most, locale).setup;
  const named = offeredTopics(locale.words).find((name) => name === findTopic(options) && !topicOf(options).detail);
  const topic = skills?.join(" ") ?? named;
  const fields = new URLSearchParams(source);
  fields.delete("skill");
  fields.set("source", isOwn(source) ? "own" : topic ? "topic" : "custom");
  if (topic) fields.set("topic", topic);
  return fields;
}
