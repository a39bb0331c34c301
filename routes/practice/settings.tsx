import * as v from "valibot";
import { OPERATORS } from "../../engines/maths/mod.ts";
import { type Learner, QUICK_SECONDS } from "../../engines/maths/practice/mod.ts";
import { tabPage } from "../_questions/frame.tsx";
import { PICKING } from "../_questions/picker/picker.tsx";
import { isBrowsing, SkillList, tickedSkills } from "../_questions/picker/skill_list.tsx";
import type { AppContext } from "../_shell/context.ts";
import { type FormState, HiddenFields, SelectField, TickField, TickGroup } from "../_shell/forms/fields.tsx";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { readFields } from "../_shell/forms/reading.ts";
import { fieldValues, Text } from "../_shell/forms/schema.ts";
import { ensurePlayer } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { chooseTimeZone, TIME_ZONES, timeZoneOf, todayOf } from "../_shell/visitor/time_zone.ts";
import { learnerOf, PATHS, PRACTICE_STYLES } from "./access.ts";
import { AgeField, sentAge } from "./age.tsx";
import { classOf, withAge } from "./pupil.ts";
import { updateLearner } from "./tables.ts";

/** Holds the settings as the page showed them. Only what was changed is saved, so another tab's or a teacher's stay. */
const SHOWN_FIELD = "shown";

export async function showSettings(c: AppContext): Promise<Response> {
  const { operators, skills, quickSeconds, age, withYear } = withAge(c, await learnerOf(c), await classOf(c));
  const fields = new URLSearchParams([
    ...operators.map((operator) => ["operators", operator]),
    ...skills.map((skill) => ["skill", skill]),
    ["quick", `${quickSeconds}`],
    ...age ? [["my-age", `${age}`]] : [],
    ...withYear ? [["year", "on"]] : [],
  ]);
  fields.set(SHOWN_FIELD, `${fields}`);
  fields.set("zone", timeZoneOf(c));
  return settingsPage(c, { fields, errors: {} });
}

export async function saveSettings(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  if (isBrowsing(fields)) return settingsPage(c, { fields, errors: {} });
  const sent = fieldValues(v.object({ [SHOWN_FIELD]: Text, zone: Text }), fields);
  const shown = new URLSearchParams(sent[SHOWN_FIELD]);
  const isChosen = (name: string, held: readonly string[]) => (value: string): boolean =>
    fields.has(name, value) === shown.has(name, value) ? held.includes(value) : fields.has(name, value);
  const age = sentAge(fields), hasYear = fields.has("year") && (age || (await classOf(c))?.age);
  if (
    !hasYear && !OPERATORS.some((operator) => fields.has("operators", operator)) && tickedSkills(fields).length === 0
  ) {
    return settingsPage(c, { fields, errors: { operators: localeOf(c).words.practice.settings.nothing } });
  }
  const quick = QUICK_SECONDS.find((seconds) => fields.has("quick", `${seconds}`) && !shown.has("quick", `${seconds}`));
  await updateLearner(c.env.store, await ensurePlayer(c), (learner): Learner => ({
    ...learner,
    operators: OPERATORS.filter(isChosen("operators", learner.operators)),
    skills: [...new Set([...learner.skills, ...tickedSkills(fields)])].filter(isChosen("skill", learner.skills)),
    ...age && !shown.has("my-age", `${age}`) ? { age, ageOn: todayOf(c) } : {},
    withYear: fields.has("year") === shown.has("year") ? learner.withYear : fields.has("year"),
    quickSeconds: quick ?? learner.quickSeconds,
  }));
  chooseTimeZone(c, sent.zone);
  return c.redirect(PATHS.today, 303);
}

async function settingsPage(c: AppContext, form: FormState): Promise<Response> {
  const isAgeKnown = (await classOf(c))?.age !== undefined;
  const { practice: { settings, operators }, skills, quiz } = localeOf(c).words;
  return tabPage(
    c,
    {
      tab: "practice",
      ...PICKING,
      styles: [...PRACTICE_STYLES, ...PICKING.styles],
      scripts: ["routes/_shell/browser/time_zone"],
      status: form.errors.operators ? 422 : 200,
    },
    <PostForm class="panel" action={PATHS.settings}>
      <h2>{settings.title}</h2>
      <HiddenFields fields={[[SHOWN_FIELD, form.fields.get(SHOWN_FIELD) ?? ""]]} />
      {!isAgeKnown && <AgeField age={form.fields.getAll("my-age").at(-1)} words={localeOf(c).words} />}
      <TickField form={form} name="year" label={settings.withYear} />
      <SelectField
        form={form}
        name="quick"
        label={settings.quick}
        hint={settings.quickHint}
        choices={QUICK_SECONDS.map((
          seconds,
        ) => [`${seconds}`, seconds ? quiz.sprint.start(seconds) : settings.noClock])}
      />
      <TickGroup
        form={form}
        name="operators"
        label={settings.facts}
        choices={OPERATORS.map((name) => [name, operators[name]])}
      />
      <details open={form.fields.has("skill") || isBrowsing(form.fields)}>
        <summary>{skills.title}</summary>
        <SkillList fields={form.fields} skillsOnly locale={localeOf(c)} />
      </details>
      <noscript>
        <SelectField
          form={form}
          name="zone"
          label={settings.zone}
          choices={[...new Set([timeZoneOf(c), ...TIME_ZONES])].map((zone) => [zone, zone.replaceAll("_", " ")])}
        />
      </noscript>
      <button type="submit" class="primary large">{settings.save}</button>
    </PostForm>,
  );
}
