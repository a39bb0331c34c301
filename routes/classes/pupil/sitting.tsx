// A pupil starts a piece of work, hands it in and sees their marks.
import { typedAnswers } from "../../_questions/answers/field.tsx";
import { Check, CHECKING, readCheck } from "../../_questions/drill/tables_check.tsx";
import { PLAYING } from "../../_questions/frame.tsx";
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import { markingOf, markSitting, MAX_ANSWERS_BYTES } from "../../_questions/paper/marking.ts";
import { handInOrHandBack, PaperForm } from "../../_questions/paper/paper_form.tsx";
import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import type { Transaction } from "../../_store/store.ts";
import { addSkills, PRACTICE_PATHS } from "../../practice/mod.ts";
import { lessonPage } from "../lesson.tsx";
import { playerIdOf, termPulses, terms } from "../term/tables.ts";
import { namedWork, skillsOf } from "../work/assign.ts";
import { makePaper } from "../work/papers.ts";
import { classDay, isFor, isOpen } from "../work/progress.ts";
import { NO_MARKS, withSubmission } from "../work/record.ts";
import { type MarkRecord, markRecords, paperKey, papers, sittings, type Work } from "../work/tables.ts";
import { sittingPath } from "./desk.tsx";
import { classPath, currentPupil, type SignedIn } from "./session.ts";

export async function startWork(c: AppContext): Promise<Response> {
  await readFields(c);
  const session = await currentPupil(c);
  const { term, pupil } = session;
  const work = await namedWork(c, term);
  if (!isFor(work, pupil) || !isOpen(work, classDay(c, term))) {
    throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  }
  if (work.kind === "practice") {
    await addSkills(c.env.store, playerIdOf(term, pupil), skillsOf(work));
    return c.redirect(PRACTICE_PATHS.today, 303);
  }
  const own = work.kind === "quiz" && work.eachOwn ? await makePaper(c, new URLSearchParams(work.recipe)) : undefined;
  if (own && "errors" in own) throw malformed(c);
  const key = [term.code, pupil.id, work.id];
  await changeMarks(c, session, (transaction, record) => {
    if (record.marks[work.id]) return undefined;
    if (own) transaction.set(papers, key, own.paper);
    transaction.set(sittings, key, { startedAt: c.env.now() });
    return { ...record, marks: { ...record.marks, [work.id]: [] } };
  });
  return c.redirect(sittingPath(session, work), 303);
}

/** The class is read in the same transaction, so nothing is written for a pupil who is being removed. */
function changeMarks(
  c: AppContext,
  { term: { code }, pupil }: SignedIn,
  change: (transaction: Transaction, record: MarkRecord) => MarkRecord | undefined | Promise<MarkRecord | undefined>,
): Promise<void> {
  return c.env.store.transact(async (transaction) => {
    const [{ value: term }, { value: before = NO_MARKS }] = await Promise.all([
      transaction.read(terms, [code]),
      transaction.read(markRecords, [code, pupil.id]),
    ]);
    if (!term?.pupils.some(({ id }) => id === pupil.id)) {
      throw new Refusal(403, localeOf(c).words.term.errors.signedOut);
    }
    const after = await change(transaction, before);
    if (!after) return;
    transaction.set(markRecords, [code, pupil.id], after, term.keptUntil);
    transaction.set(termPulses, [code], 0);
  });
}

export async function showSitting(c: AppContext): Promise<Response> {
  const session = await currentPupil(c);
  const { term, pupil } = session;
  // An earlier pupil's tab, reloaded, must not turn into this pupil's.
  if (c.req.query("pupil") !== pupil.id) return c.redirect(classPath(term));
  const work = await namedWork(c, term);
  const [sitting, paper] = await Promise.all([
    c.env.store.get(sittings, [term.code, pupil.id, work.id]),
    c.env.store.get(papers, paperKey(term.code, pupil.id, work)),
  ]);
  if (work.kind === "check" && sitting && !sitting.submission) return checkPage(c, session, work, sitting.startedAt);
  if (!sitting || !paper) return c.redirect(classPath(term));
  const locale = localeOf(c);
  const { submission, startedAt } = sitting;
  const draft = `${pupil.id}-${work.id}-${startedAt}`;
  return lessonPage(
    c,
    { title: work.title, ...PLAYING },
    submission
      ? (
        <div class="quiz-page stack">
          <ScoreCard
            sitting={sitting}
            submission={submission}
            about={<bdi>{pupil.name} · {work.title}</bdi>}
            draft={draft}
            locale={locale}
          >
            <p class="notice">{locale.words.classes.pupil.handedIn}</p>
            <div class="actions">
              <a class="button primary" href={classPath(term)}>{locale.words.term.desk.back}</a>
            </div>
          </ScoreCard>
          <MarkedList paper={paper} submission={submission} showAnswers={work.showAnswers} locale={locale} />
        </div>
      )
      : (
        <PaperForm
          title={`${pupil.name} · ${work.title}`}
          paper={paper}
          elapsedMs={c.env.now() - startedAt}
          action={sittingPath(session, work)}
          draft={draft}
          hidden={{ startedAt: `${startedAt}` }}
          locale={locale}
        />
      ),
  );
}

/** Its questions are drawn anew on each visit, so they are stored only with their answers. */
function checkPage(c: AppContext, session: SignedIn, work: Work, startedAt: number): Response {
  const locale = localeOf(c);
  return lessonPage(
    c,
    { title: work.title, ...CHECKING },
    <Check
      title={`${session.pupil.name} · ${work.title}`}
      back={<a class="button" href={classPath(session.term)}>{locale.words.term.desk.mine}</a>}
      action={sittingPath(session, work)}
      hidden={{ startedAt: `${startedAt}` }}
      locale={locale}
    />,
  );
}

export async function handIn(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_ANSWERS_BYTES);
  const marking = markingOf(c, fields);
  return handInOrHandBack(c, fields, "lesson", async () => {
    const session = await currentPupil(c);
    const { term, pupil } = session;
    const work = await namedWork(c, term);
    const check = work.kind === "check" ? readCheck(c, fields) : undefined;
    const paper = check ? check.paper : await c.env.store.get(papers, paperKey(term.code, pupil.id, work));
    await changeMarks(c, session, async (transaction, record) => {
      const { key, value: sitting } = await transaction.read(sittings, [term.code, pupil.id, work.id]);
      // After "Let them try again", an older tab holds answers to a sitting that has gone.
      if (!paper || `${sitting?.startedAt}` !== fields.get("startedAt")) {
        throw new Refusal(404, localeOf(c).words.classes.errors.attemptGone);
      }
      if (sitting!.submission) return undefined;
      const submission = markSitting(paper, sitting!, check?.answers ?? typedAnswers(fields, paper.questions), {
        ...marking,
        ...check && { workedMs: check.ms },
      });
      if (check) transaction.set(papers, key, paper);
      transaction.set(sittings, key, { ...sitting!, submission });
      return withSubmission(record, work.id, paper, submission, classDay(c, term));
    });
    return c.redirect(sittingPath(session, work), 303);
  });
}
