// Showing and taking the form for work: a new piece, one that is set again, or an edit.
import * as v from "valibot";
import { withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import { isBrowsing } from "../../_questions/picker/skill_list.tsx";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed } from "../../_shell/forms/once.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { expectFields, numberFrom } from "../../_shell/forms/schema.ts";
import { FormRefusal, Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { otherClasses, taughtClass } from "../teach/access.ts";
import { type TermClass, termPulses } from "../term/tables.ts";
import { announceWork, assign, findWork, namedWork, type Planned, readShared } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { classDay } from "../work/progress.ts";
import { markRecords, papers, SHARED, type Work, WORK_KINDS, works } from "../work/tables.ts";
import { weekPath } from "../week/days.ts";
import { copyOf } from "./copies.ts";
import { audienceFields, dateOf, type Details, readDetails } from "./details.ts";
import { formPage, REPEAT_WEEKS, type WorkForm } from "./form.tsx";
import { type Earlier, questionFields, type Questions, readQuestions } from "./questions.ts";

const Choices = v.object({
  kind: v.optional(v.picklist(WORK_KINDS), "quiz"),
  weeks: v.optional(numberFrom(REPEAT_WEEKS), "1"),
  also: v.array(v.string()),
});

export async function showWorkForm(c: AppContext): Promise<Response> {
  const [term, fields] = [await taughtClass(c), await readFields(c)];
  if (!fields.has("opens")) fields.set("opens", dateOf(classDay(c, term)));
  return formPage(c, term, { fields, errors: {} });
}

async function readEarlier(c: AppContext, term: TermClass, work: Work): Promise<Earlier> {
  return { work, paper: await readShared(c.env.store, term, work) };
}

function fieldsOf(c: AppContext, term: TermClass, earlier: Earlier): URLSearchParams {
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
async function readWorkForm(
  c: AppContext,
  term: TermClass,
  form: Pick<WorkForm, "fields" | "editing">,
  kind: Work["kind"],
  earlier?: Earlier,
): Promise<{ details: Details; questions?: Questions }> {
  const { fields, editing } = form;
  const again = async (more: Partial<WorkForm>): Promise<FormRefusal> =>
    new FormRefusal(await formPage(c, term, { ...form, errors: {}, ...more }));
  if (isBrowsing(fields)) throw await again({});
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
  const { kind, weeks, also } = expectFields(c, Choices, fields);
  const from = await findWork(c, term, fields.get("earlier") ?? "");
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
  for (const to of [term, ...others]) {
    await assign(c, to, Array.from({ length: weeks }, (_, week) => copyOf(first, term, to, week * 7)));
  }
  return redirectWithNotice(c, weekPath(term, details.opens, classDay(c, term)), "assigned");
}

/** Questions are fixed once someone has started them, and a follow-up's always are. */
async function editingOf(c: AppContext, { code }: TermClass, work: Work): Promise<NonNullable<WorkForm["editing"]>> {
  if (work.kind !== "quiz") return { work, isFixed: false };
  const records = await c.env.store.list(markRecords, [code]);
  const isStarted = records.some(({ value }) => value.some((one) => one.work === work.id));
  return { work, isFixed: isStarted || (work.eachOwn && !work.recipe) };
}

export async function showEdit(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  const fields = fieldsOf(c, term, await readEarlier(c, term, work));
  fields.set("opens", dateOf(work.opens));
  if (work.due !== undefined) fields.set("due", dateOf(work.due));
  return formPage(c, term, { fields, errors: {}, editing: await editingOf(c, term, work) });
}

export async function submitEdit(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const term = await taughtClass(c);
  const work = await namedWork(c, term), earlier = await readEarlier(c, term, work);
  const { term: { work: words, errors } } = localeOf(c).words;
  // A form with no questions in it was shown after somebody had started.
  const editing = { work, isFixed: work.kind === "quiz" && !fields.has("count") };
  const { details, questions } = await readWorkForm(c, term, { fields, editing }, work.kind, earlier);
  const { paper, ...source } = questions ?? {};
  const isChanged = questions !== undefined && work.kind === "quiz" &&
    JSON.stringify([questions.recipe, !!questions.ownLevel, questions.eachOwn ? undefined : paper]) !==
      JSON.stringify([work.recipe, !!work.ownLevel, earlier.paper]);
  const isSameAudience = `${audienceFields(term, work)}` === `${audienceFields(term, details)}`;
  const { title, opens, due, ...audience } = details;
  await c.env.store.transact(async (transaction) => {
    // Every start writes the pulse, so none slips in between the look at the marks and this write.
    const [{ key, value: current }] = await Promise.all([
      transaction.read(works, [term.code, work.id]),
      isChanged && transaction.read(termPulses, [term.code]),
    ]);
    if (!current) throw new Refusal(404, errors.noWork);
    const now = isChanged ? await editingOf(c, term, current) : undefined;
    if (now?.isFixed) {
      throw new FormRefusal(await formPage(c, term, { fields, editing: now, errors: { title: words.started } }));
    }
    const changed = { ...current, ...source, title, opens, due, ...!isSameAudience && audience };
    transaction.set(works, key, withFixedAudience(changed, term.pupils, classDay(c, term)), term.keptUntil);
    if (isChanged && questions.eachOwn) transaction.delete(papers, [term.code, SHARED, work.id]);
    else if (isChanged) transaction.set(papers, [term.code, SHARED, work.id], paper!, term.keptUntil);
    announceWork(transaction, term.code);
  });
  return redirectWithNotice(c, workPath(term, work), "saved");
}
