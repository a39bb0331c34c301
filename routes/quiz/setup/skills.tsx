import * as v from "valibot";
import { quizPage } from "../../_questions/frame.tsx";
import { PICKING } from "../../_questions/picker/picker.tsx";
import { SkillList, tickedSkills } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { fieldValues, Text } from "../../_shell/forms/schema.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { openPath, placePath, PLACES } from "./places.ts";

const FORM_ID = "skills";

/** The list of skills by itself, from which a mix goes on to a quiz, a sprint or a worksheet. */
export async function showSkills(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const locale = localeOf(c);
  const { skills: words, quiz } = locale.words;
  const [ticked, destination] = [tickedSkills(fields), placePath(fieldValues(v.object({ go: Text }), fields).go)];
  if (destination && ticked.length > 0) {
    return c.redirect(`${destination}?${new URLSearchParams(ticked.map((choice) => ["skill", choice]))}`, 303);
  }
  return quizPage(
    c,
    { title: words.title, description: words.intro, ...PICKING, unsaved: { form: FORM_ID, path: openPath("skills") } },
    <form id={FORM_ID} class="quiz-page stack" action={PLACES.skills}>
      <h1>{words.title}</h1>
      {destination ? <Alert>{words.noneTicked}</Alert> : <p>{words.intro}</p>}
      <SkillList fields={fields} skillsOnly locale={locale} />
      <div class="actions start-bar">
        <button type="submit" name="go" value="quiz" class="primary">{quiz.tabs.quiz}</button>
        <button type="submit" name="go" value="sprint">{quiz.tabs.sprint}</button>
        <button type="submit" name="go" value="worksheet">{quiz.worksheet.title}</button>
      </div>
    </form>,
  );
}
