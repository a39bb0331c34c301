import type { ComponentChildren, VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { type FormState, NumberField } from "../../_shell/forms/fields.tsx";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { TextBox } from "../own/text_box.tsx";
import { withDefaults } from "./address.ts";
import { pickerFields } from "./choice.ts";
import { OptionFields } from "./option_fields.tsx";
import { SkillList } from "./skill_list.tsx";

/** What a page needs if it has a picker or a list of skills. */
export const PICKING = { htmx: true, styles: ["quiz/picker"], onEnter: { name: "browse", value: "enter" } };

interface Props {
  /** An address, or this picker's own form as it was sent. */
  form: FormState;
  /** Whether a teacher's own questions can be typed into it. */
  withOwn?: boolean;
  locale: Locale;
}

/**
 * "Which questions?", for any form: skills at their levels, custom options, or the teacher's own.
 * `findPaper` reads it, unless the form `isBrowsing`. The `address` that it finds is the choice as it is stored.
 */
export function Picker({ form: { fields, errors }, withOwn, locale }: Props): VNode {
  const { words } = locale;
  const form = { fields: pickerFields(fields, locale), errors };
  const way = (value: string, label: string, children: ComponentChildren): VNode => (
    <div class="way">
      <input
        id={`source-${value}`}
        type="radio"
        name="source"
        value={value}
        checked={value === form.fields.get("source")}
      />
      <label for={`source-${value}`}>{label}</label>
      <div class="stack">{children}</div>
    </div>
  );
  return (
    <fieldset class="picker">
      <legend class="unseen">{words.skills.which}</legend>
      {errors.form && <Alert>{errors.form}</Alert>}
      {way("skills", words.skills.aSkill, <SkillList fields={form.fields} locale={locale} />)}
      {way("custom", words.skills.custom, <OptionFields form={form} words={words} />)}
      {withOwn &&
        way("own", words.quiz.topics.own, <TextBox form={form} label={words.quiz.own.pasteAlone} locale={locale} />)}
    </fieldset>
  );
}

export function CountField({ form, withOwn, locale: { words } }: Props): VNode {
  const filled = { ...form, fields: withDefaults(form.fields) };
  return (
    <NumberField
      form={filled}
      name="count"
      label={words.quiz.options.count}
      hint={withOwn ? words.skills.countHint : undefined}
    />
  );
}
