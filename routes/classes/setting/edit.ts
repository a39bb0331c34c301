// Editing a piece of work that has been set.
import { withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { FormRefusal, Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { taughtClass } from "../teach/access.ts";
import { announceWork, type TermClass, termPulses } from "../term/tables.ts";
import { namedWork } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { classDay } from "../work/progress.ts";
import { markRecords, papers, SHARED, type Work, works } from "../work/tables.ts";
import { audienceFields, dateOf } from "./details.ts";
import { formPage, type WorkForm } from "./form.tsx";
import { fieldsOf, readEarlier, readWorkForm } from "./submit.ts";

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
