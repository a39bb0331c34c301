// Typing in the marks of work that was done on paper.
import * as v from "valibot";
import { latestTry, type Try } from "../../../engines/maths/marks/mod.ts";
import { MAX_QUIZ_QUESTIONS } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, NumberField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { emptyOr, fieldValues, MaybeWhole, parseFields, wholeWithin } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { type Pupil, type TermClass, termPulses } from "../term/tables.ts";
import { namedWork } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { readProgress } from "../work/progress.ts";
import { sittingKeyOf, writeSitting } from "../work/sittings.ts";
import { markRecords, sittings, type Work } from "../work/tables.ts";
import { WorkHeading } from "./heading.tsx";
import { pupilsOf, typicalPaper } from "./printing.ts";

const FORM_ID = "paper-marks";

async function readMarked(c: AppContext): Promise<{ term: TermClass; work: Work; pupils: Pupil[] }> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  if (work.kind === "practice") throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  return { term, work, pupils: pupilsOf(c, term, work) };
}

export async function showPaperMarks(c: AppContext): Promise<Response> {
  const { term, work, pupils } = await readMarked(c);
  const [{ triesOf }, paper] = await Promise.all([readProgress(c, term), typicalPaper(c, term, work)]);
  const fields = new URLSearchParams({ total: `${paper?.questions.length ?? ""}` });
  for (const pupil of pupils) {
    const { mark } = latestTry(triesOf(pupil).filter((one) => one.work === work.id)) ?? {};
    if (!mark?.onPaper) continue;
    fields.set("total", `${mark.total}`);
    for (const name of ["mark", "was"]) fields.set(`${name}-${pupil.id}`, `${mark.right}`);
  }
  fields.set("was-total", fields.get("total")!);
  return marksPage(c, term, work, pupils, { fields, errors: {} });
}

function marksPage(c: AppContext, term: TermClass, work: Work, pupils: Pupil[], form: FormState): Response {
  const locale = localeOf(c), { work: words } = locale.words.term, path = workPath(term, work, "/marks");
  return classPage(
    c,
    term,
    { status: hasErrors(form.errors) ? 422 : 200, unsaved: { form: FORM_ID, path } },
    <PostForm id={FORM_ID} class="panel" anyone action={path}>
      <WorkHeading term={term} work={work} page={words.paperMarks} locale={locale} />
      <p class="hint">{words.paperHint}</p>
      <HiddenFields fields={[...form.fields].filter(([name]) => name.startsWith("was-"))} />
      <div class="paper-marks">
        <NumberField form={form} name="total" label={words.outOf} />
        {pupils.map(({ id, name }) => <NumberField key={id} form={form} name={`mark-${id}`} label={name} />)}
      </div>
      <div class="row">
        <button type="submit" class="primary large">{words.save}</button>
      </div>
    </PostForm>,
  );
}

/** Only what was changed on the page is stored, so that an older tab undoes nothing. */
export async function submitPaperMarks(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const { term, work, pupils } = await readMarked(c);
  if (fields.has("language")) return marksPage(c, term, work, pupils, { fields, errors: {} });
  const { outOfRange } = localeOf(c).words.quizEngine;
  const outOf = parseFields(v.object({ total: wholeWithin(1, MAX_QUIZ_QUESTIONS, outOfRange) }), fields);
  if (outOf.errors) return marksPage(c, term, work, pupils, { fields, errors: outOf.errors });
  const { total } = outOf.value, mark = emptyOr(wholeWithin(0, total, outOfRange));
  const marks = parseFields(v.object(v.entriesFromList(pupils.map(({ id }) => `mark-${id}`), mark)), fields);
  if (marks.errors) return marksPage(c, term, work, pupils, { fields, errors: marks.errors });
  const shownNames = ["total", ...pupils.map(({ id }) => id)].map((name) => `was-${name}`);
  const shown = fieldValues(v.object(v.entriesFromList(shownNames, MaybeWhole)), fields);
  const [first, ...others] = (await typicalPaper(c, term, work))?.questions ?? [];
  const { skill, level } = first && others.every((one) => one.skill === first.skill) ? first : {};
  const isOneLevel = others.every((one) => one.level === level);
  await Promise.all(pupils.map(({ id }) => {
    const right = marks.value[`mark-${id}`];
    if (right === shown[`was-${id}`] && (right === undefined || total === shown["was-total"])) return;
    const score = right === undefined ? undefined : { right, total, skill, level: isOneLevel ? level : undefined };
    return storeMark(c, term, work, id, score);
  }));
  return redirectWithNotice(c, workPath(term, work), "saved");
}

/** A mark from paper is a try of its own, which takes the place of the earlier ones. With no score, it is taken back. */
function storeMark(
  c: AppContext,
  term: TermClass,
  work: Work,
  pupilId: string,
  score?: { right: number; total: number; skill?: string; level?: number },
): Promise<void> {
  return c.env.store.transact(async (transaction) => {
    const { key, value: tries = [] } = await transaction.read(markRecords, [term.code, pupilId]);
    const latest: Partial<Try> = latestTry(tries.filter((one) => one.work === work.id)) ?? {};
    const isReplaced = latest.waiting || latest.mark?.onPaper;
    const id = { pupilId, work, number: (latest.number ?? 0) + (isReplaced ? 0 : 1) };
    if (score) {
      const at = latest.mark?.onPaper ? latest.mark.at : c.env.now();
      writeSitting(transaction, term, { id, tries, sitting: { startedAt: at, granted: true, onPaper: score } });
    } else if (latest.mark?.onPaper) {
      transaction.delete(sittings, sittingKeyOf(term, id));
      transaction.set(markRecords, key, tries.filter((one) => one !== latest), term.keptUntil);
      transaction.set(termPulses, [term.code], 0);
    }
  });
}
