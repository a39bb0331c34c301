import type { VNode } from "preact";
import {
  AREAS,
  formatQuestion,
  isSkillId,
  samplesOf,
  SKILL_IDS,
  type SkillId,
  SKILLS,
} from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { quizPage } from "../../_questions/frame.tsx";
import { Sum } from "../../_questions/sum.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { openPath, placePath, PLACES } from "./places.ts";

/** What the set-up form had in it, which a visit here must not clear. */
const CARRIED = ["count", "minutes", "currency"];
const FORM_ID = "skills";
const BY_AGE = SKILL_IDS.toSorted((first, second) => SKILLS[first].age - SKILLS[second].age);

export async function showSkills(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const locale = localeOf(c);
  const { skills: words, quiz } = locale.words;
  const ticked: string[] = fields.getAll("skill").filter(isSkillId);
  const carried = [...fields].filter(([name, value]) => CARRIED.includes(name) && value);
  const destination = placePath(fields.get("go"));
  if (destination && ticked.length > 0) {
    return c.redirect(`${destination}?${new URLSearchParams([...ticked.map((id) => ["skill", id]), ...carried])}`, 303);
  }
  // The button that was pressed comes after the hidden field.
  const byAge = fields.getAll("by").at(-1) === "age";
  const groups = byAge
    ? [...Map.groupBy(BY_AGE, (id) => words.age(SKILLS[id].age))]
    : AREAS.map((area) => [words.areas[area], BY_AGE.filter((id) => SKILLS[id].area === area)] as const);
  return quizPage(
    c,
    {
      title: words.title,
      description: words.intro,
      styles: ["quiz/skills"],
      unsaved: { form: FORM_ID, path: openPath("skills") },
    },
    <form id={FORM_ID} class="quiz-page stack" action={PLACES.skills}>
      {/* Enter presses a form's first button. */}
      <button type="submit" name="go" value="quiz" hidden></button>
      <HiddenFields fields={[...carried, ["by", byAge ? "age" : "topic"]]} />
      <div class="page-head">
        <h1>{words.title}</h1>
        <div class="row">
          <button type="submit" name="by" value="topic" aria-pressed={!byAge}>{words.byTopic}</button>
          <button type="submit" name="by" value="age" aria-pressed={byAge}>{words.byAge}</button>
        </div>
      </div>
      {destination ? <Alert>{words.noneTicked}</Alert> : <p>{words.intro}</p>}
      {groups.map(([heading, skills]) => (
        <fieldset key={heading}>
          <legend>
            <h2>{heading}</h2>
          </legend>
          <div class="skills">
            {skills.map((skill) => (
              <SkillCard
                key={skill}
                skill={skill}
                ticked={ticked.includes(skill)}
                byAge={byAge}
                locale={locale}
              />
            ))}
          </div>
        </fieldset>
      ))}
      <div class="actions skill-actions">
        <button type="submit" name="go" value="quiz" class="primary">{quiz.tabs.quiz}</button>
        <button type="submit" name="go" value="sprint">{quiz.tabs.sprint}</button>
        <button type="submit" name="go" value="worksheet">{quiz.worksheet.title}</button>
      </div>
    </form>,
  );
}

function SkillCard(
  { skill, ticked, byAge, locale }: { skill: SkillId; ticked: boolean; byAge: boolean; locale: Locale },
): VNode {
  const { skills } = locale.words;
  return (
    <label class="option">
      <input type="checkbox" name="skill" value={skill} checked={ticked} />
      <span>
        <b>{skills.names[skill]}</b> <Sum text={formatQuestion(samplesOf(skill)[0]!, locale.notation)} />{" "}
        {!byAge && <small>{skills.age(SKILLS[skill].age)}</small>}
      </span>
    </label>
  );
}
