// Showing and taking the form for work: a new piece, or one that is set again.
import * as v from "valibot";
import { isBrowsing } from "../../_questions/picker/skill_list.tsx";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed } from "../../_shell/forms/once.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { expectFields, numberFrom, Text } from "../../_shell/forms/schema.ts";
import { FormRefusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { otherClasses, taughtClass } from "../teach/access.ts";
import { type TermClass } from "../term/tables.ts";
import { assign, findWork, namedWork, type Planned, readShared } from "../work/assign.ts";
import { classDay } from "../work/progress.ts";
import { SHARED, type Work, WORK_KINDS } from "../work/tables.ts";
import { weekPath } from "../week/days.ts";
import { copyOf, goesOn, weeksLater } from "./copies.ts";
import { audienceFields, dateOf, type Details, readDetails } from "./details.ts";
import { formPage, REPEAT_WEEKS, type WorkForm } from "./form.tsx";
import { type Earlier, questionFields, type Questions, readQuestions } from "./questions.ts";

const Choices = v.object({
  kind: v.optional(v.picklist(WORK_KINDS), "quiz"),
  weeks: v.optional(numberFrom(REPEAT_WEEKS), "1"),
  also: v.array(v.string()),
  earlier: Text,
});

export async function showWorkForm(c: AppContext): Promise<Response> {
  const [term, fields] = [await taughtClass(c), await readFields(c)];
  if (!fields.has("opens")) fields.set("opens", dateOf(classDay(c, term)));
  return formPage(c, term, { fields, errors: {} });
}

export async function readEarlier(c: AppContext, term: TermClass, work: Work): Promise<Earlier> {
  return { work, paper: await readShared(c.env.store, term, work) };
}

export function fieldsOf(c: AppContext, term: TermClass, earlier: Earlier): URLSearchParams {
  const { title, kind } = earlier.work;
  return new URLSearchParams([
    ...questionFields(earlier, localeOf(c)),
    ...audienceFields(term, earlier.work),
    ...Object.entries({ title, kind }),
  ]);
}

/** The form, filled in as it was for an earlier piece. Questions that were drawn are drawn afresh. */
export async function showReuse(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  const fields = fieldsOf(c, term, await readEarlier(c, term, work));
  fields.set("opens", dateOf(classDay(c, term)));
  if (!work.recipe) fields.set("earlier", work.id);
  return formPage(c, term, { fields, errors: {} });
}

/** What a posted form asks for. Until it is ready to store, it is refused with the form, shown again. */
export async function readWorkForm(
  c: AppContext,
  term: TermClass,
  form: Pick<WorkForm, "fields" | "editing">,
  kind: Work["kind"],
  earlier?: Earlier,
): Promise<{ details: Details; questions?: Questions }> {
  const { fields, editing } = form;
  const again = async (more: Partial<WorkForm>): Promise<FormRefusal> =>
    new FormRefusal(await formPage(c, term, { ...form, errors: {}, ...more }));
  if (fields.has("language") || isBrowsing(fields)) throw await again({});
  const isPreview = fields.has("preview") || fields.has("swapping");
  // With the seed in the form, the questions that were shown are the ones that are set.
  if (isPreview && !fields.has("seed")) fields.set("seed", `${postSeed(c)}`);
  if (fields.has("swapping")) fields.append("swap", fields.get("swapping")!);
  const details = readDetails(fields, term, classDay(c, term), localeOf(c).words);
  const questions = editing?.isFixed ? undefined : await readQuestions(c, kind, fields, earlier);
  if (details.errors || (questions && "errors" in questions)) {
    throw await again({ errors: { ...questions && "errors" in questions && questions.errors, ...details.errors } });
  }
  if (isPreview) throw await again({ preview: questions?.paper && questions });
  return { details: details.value, questions };
}

export async function submitWork(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const term = await taughtClass(c);
  const { kind, weeks, also, earlier } = expectFields(c, Choices, fields);
  const from = await findWork(c, term, earlier);
  const { details, questions } = await readWorkForm(
    c,
    term,
    { fields },
    kind,
    from && await readEarlier(c, term, from),
  );
  const { paper, ...source } = questions!;
  const first: Planned = {
    work: { ...details, ...source, kind },
    papers: paper && !source.eachOwn ? { [SHARED]: paper } : {},
  };
  const others = also.length > 0 ? (await otherClasses(c, term)).filter(({ code }) => also.includes(code)) : [];
  const later = goesOn(first.work) ? [] : await Promise.all(
    Array.from({ length: weeks - 1 }, (_, week) => weeksLater(c, first, week + 1)),
  );
  for (const to of [term, ...others]) await assign(c, to, [first, ...later].map((one) => copyOf(one, term, to)));
  return redirectWithNotice(c, weekPath(term, details.opens, classDay(c, term)), "assigned");
}
