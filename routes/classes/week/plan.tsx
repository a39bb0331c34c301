// "Plan this week": a week that is offered from the class's year and its marks, to change and accept.
import type { VNode } from "preact";
import * as v from "valibot";
import { type PlannedQuiz, planQuizzes, sumOf } from "../../../engines/maths/marks/mod.ts";
import { isSkillChoice, isTopicId, type SkillChoice, SKILLS, splitChoice } from "../../../engines/maths/mod.ts";
import { type Locale, schoolYear } from "../../_locales/locale.ts";
import { AGES, choicesAt } from "../../_questions/picker/listing.ts";
import { choiceName } from "../../_questions/picker/topics.ts";
import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields, TickGroup } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { expectFields, numberFrom, readPost, Whole } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { readBook } from "../marks/reading.ts";
import { dateOf, dayField } from "../setting/details.ts";
import { otherClasses, taughtClass, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { changeClass } from "../term/lifetime.ts";
import type { TermClass } from "../term/tables.ts";
import { assign, type Planned } from "../work/assign.ts";
import { makePaper } from "../work/papers.ts";
import { classDay } from "../work/progress.ts";
import type { Work } from "../work/tables.ts";
import { DAYS_SHOWN, schoolDaysFrom, weekdayText, weekPath } from "./days.ts";
import { isOn } from "./grid.tsx";

const FORM_ID = "plan-form";
const QUESTIONS = 10;
/** The age from which a plan offers the tables check. */
const TABLES_CHECK_AGE = 8;
const MAX_WEEKS_AHEAD = 60;

const Plan = v.object({
  first: dayField(""),
  /** One for each school day, and empty for a day with no quiz. */
  skill: v.pipe(v.array(v.union([v.literal(""), v.custom<SkillChoice>(isSkillChoice)])), v.maxLength(5)),
  extra: v.array(v.picklist(["practice", "check"])),
  also: v.array(v.string()),
});

export async function showPlan(c: AppContext): Promise<Response> {
  return planPage(c, await taughtClass(c));
}

/** What a plan offers at first: nothing that the whole class has been set for those days already. */
function offerOf(quizzes: PlannedQuiz[], works: Work[], days: number[], age: number): URLSearchParams {
  const isSet = (kind: string, on: number[]): boolean =>
    works.some((work) => work.kind === kind && !work.group && !work.pupilIds && on.some((day) => isOn(work, day)));
  const extras = ["practice", ...age >= TABLES_CHECK_AGE ? ["check"] : []];
  return new URLSearchParams([
    ...quizzes.map(({ choice }, index) => ["skill", isSet("quiz", [days[index]!]) ? "" : choice]),
    ...extras.filter((kind) => !isSet(kind, days)).map((kind) => ["extra", kind]),
  ]);
}

async function planPage(c: AppContext, term: TermClass, typed?: URLSearchParams): Promise<Response> {
  const locale = localeOf(c), { words } = locale, { plan, week, work: workWords } = words.term;
  const weeks = Math.min(v.parse(v.fallback(Whole, 0), c.req.query("weeks")), MAX_WEEKS_AHEAD);
  const query = weeks > 0 ? `?weeks=${weeks}` : "";
  if (!term.age) {
    return classPage(
      c,
      term,
      {},
      <section class="narrow panel">
        <h2>{plan.whichYear}</h2>
        <Years term={term} query={query} locale={locale} />
      </section>,
    );
  }
  const [{ today, works, rows }, others] = await Promise.all([readBook(c, term, term.pupils), otherClasses(c, term)]);
  const history = works.flatMap(({ topic, opens, origin }, index) =>
    !origin && topic?.name === "skills" && isSkillChoice(topic.detail)
      ? { choice: topic.detail, day: opens, score: sumOf(rows.flatMap(({ cells }) => cells[index]?.mark ?? [])) }
      : []
  ).reverse();
  const year = choicesAt(term.age, words).filter((choice) => !isTopicId(choice));
  const days = schoolDaysFrom(today + weeks * DAYS_SHOWN), quizzes = planQuizzes(year, history, days[0]!);
  const byArea = Map.groupBy(
    new Set([...year, ...quizzes.map(({ choice }) => choice)]),
    (choice) => SKILLS[splitChoice(choice).skill].area,
  );
  const form = { fields: typed ?? offerOf(quizzes, works, days, term.age), errors: {} };
  const [chosen, path] = [form.fields.getAll("skill"), teachPath(term, `/plan${query}`)];
  return classPage(
    c,
    term,
    { unsaved: { form: FORM_ID, path } },
    <>
      <PostForm id={FORM_ID} class="panel" anyone action={path}>
        <h2>{week.plan}</h2>
        <HiddenFields fields={[["first", dateOf(days[0]!)]]} />
        <div class="plan">
          {quizzes.map(({ choice, reason }, index) => (
            <div key={index}>
              <label for={`day-${index}`}>{weekdayText(days[index]!, locale)}</label>
              <select id={`day-${index}`} name="skill" aria-describedby={`why-${index}`}>
                <option value="">{plan.noQuiz}</option>
                {[...byArea].map(([area, choices]) => (
                  <optgroup key={area} label={words.skills.areas[area]}>
                    {choices.map((one) => (
                      <option key={one} value={one} selected={one === chosen[index]}>{choiceName(one, words)}</option>
                    ))}
                  </optgroup>
                ))}
              </select>
              <span id={`why-${index}`} class="hint">{chosen[index] === choice && plan.reasons[reason]}</span>
            </div>
          ))}
        </div>
        <TickGroup
          form={form}
          name="extra"
          label={plan.besides}
          choices={[["practice", workWords.kinds.practice], ["check", workWords.kinds.check]]}
        />
        {others.length > 0 && (
          <TickGroup
            form={form}
            name="also"
            label={workWords.also}
            choices={others.map(({ code, name }) => [code, <bdi key={code}>{name}</bdi>])}
          />
        )}
        <div class="row">
          <button type="submit" class="primary large">{plan.accept}</button>
          <p class="hint">{plan.hint(QUESTIONS)}</p>
        </div>
      </PostForm>
      <details>
        <summary>{plan.otherYear(schoolYear(term.age, locale))}</summary>
        <Years term={term} query={query} locale={locale} />
      </details>
    </>,
  );
}

function Years({ term, query, locale }: { term: TermClass; query: string; locale: Locale }): VNode {
  return (
    <PostForm class="row" anyone action={teachPath(term, `/year${query}`)}>
      {AGES.map((age) => (
        <button key={age} type="submit" name="age" value={age} aria-pressed={age === term.age}>
          {schoolYear(age, locale)} <small>{locale.words.years.age(age)}</small>
        </button>
      ))}
    </PostForm>
  );
}

export async function chooseYear(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { age } = await readPost(c, v.object({ age: numberFrom(AGES) }));
  await changeClass(c.env.store, term.code, () => ({ age }));
  return c.redirect(teachPath(term, `/plan${new URL(c.req.url).search}`), 303);
}

export async function acceptPlan(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const fields = await readFields(c);
  if (fields.has("language")) return planPage(c, term, fields);
  const { first, skill: choices, extra, also } = expectFields(c, Plan, fields);
  const days = schoolDaysFrom(first), last = days.at(-1)!;
  const planned: Planned[] = [];
  for (const [index, skill] of choices.entries()) {
    const made = skill && await makePaper(c, new URLSearchParams({ skill, count: `${QUESTIONS}` }));
    if (!made) continue;
    if ("errors" in made) throw malformed(c);
    const { recipe, paper: { topic } } = made;
    planned.push({ work: { title: "", topic, kind: "quiz", opens: days[index]!, recipe, eachOwn: true } });
  }
  if (extra.includes("practice")) {
    planned.push({ work: { title: "", kind: "practice", opens: days[0]!, due: last, eachOwn: false } });
  }
  if (extra.includes("check")) planned.push({ work: { title: "", kind: "check", opens: last, eachOwn: true } });
  const others = (await otherClasses(c, term)).filter(({ code }) => also.includes(code));
  for (const to of planned.length > 0 ? [term, ...others] : []) await assign(c, to, planned);
  return redirectWithNotice(c, weekPath(term, first, classDay(c, term)), "assigned");
}
