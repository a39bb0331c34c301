// A pupil starts a piece of work, and hands it in.
import * as v from "valibot";
import { CLOSING_MS, isFor, isOpen, latestTry, type Try } from "../../../engines/maths/marks/mod.ts";
import { CHECK, drawCheck } from "../../../engines/maths/practice/mod.ts";
import { typedAnswers } from "../../_questions/answers/field.tsx";
import { readCheck } from "../../_questions/drill/tables_check.tsx";
import { markingOf, markSitting, MAX_ANSWERS_BYTES } from "../../_questions/paper/marking.ts";
import { type Paper, paperOf, TABLES_CHECK } from "../../_questions/paper/paper.ts";
import { handInOrHandBack } from "../../_questions/paper/paper_form.tsx";
import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed } from "../../_shell/forms/once.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { fieldValues, MaybeWhole, readPost } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import type { Transaction } from "../../_store/store.ts";
import { addSkills, roundPath } from "../../practice/mod.ts";
import { answersExpiry, playerIdOf, terms } from "../term/tables.ts";
import { namedWork, skillsOf } from "../work/assign.ts";
import { makePaper } from "../work/papers.ts";
import { classDay } from "../work/progress.ts";
import { paperKeyOf, sittingKeyOf, writeSitting } from "../work/sittings.ts";
import { markRecords, MAX_TRIES, papers, sittings, type Work, works } from "../work/tables.ts";
import { classPath, currentPupil, type SignedIn } from "./session.ts";
import { atOwnLevel, withSupport } from "./support.ts";

export function sittingPath({ term, pupil }: SignedIn, work: Pick<Work, "id">, page: string = ""): string {
  return classPath(term, `/work/${work.id}${page}?pupil=${pupil.id}`);
}

export function mayTryAgain({ retries, closedAt }: Work, { number, mark }: Try): boolean {
  return retries !== undefined && closedAt === undefined && mark !== undefined && number < MAX_TRIES;
}

export async function startWork(c: AppContext): Promise<Response> {
  const { after } = await readPost(c, v.object({ after: MaybeWhole }));
  const session = await currentPupil(c);
  const work = await namedWork(c, session.term);
  if (work.kind !== "practice") {
    await startSitting(c, session, work, after);
    return c.redirect(sittingPath(session, work), 303);
  }
  assertOpen(c, session, work);
  await addSkills(c.env.store, playerIdOf(session.term, session.pupil), skillsOf(work));
  return c.redirect(roundPath(), 303);
}

function assertOpen(c: AppContext, { term, pupil }: SignedIn, work: Work, isGranted: boolean = false): void {
  if (isGranted || (isFor(work, pupil) && !work.excused?.includes(pupil.id) && isOpen(work, classDay(c, term)))) return;
  throw new Refusal(404, localeOf(c).words.term.errors.noWork);
}

/** Begins the pupil's first try, one that was granted, or the one `after` that number. Otherwise it does nothing. */
export async function startSitting(c: AppContext, session: SignedIn, work: Work, after: number = 0): Promise<void> {
  const { term, pupil } = session;
  const own = await drawOwnPaper(c, session, work);
  await changeTries(c, session, work, (transaction, tries) => {
    const latest = latestTry(tries.filter((one) => one.work === work.id));
    const isAgain = latest?.number === after && mayTryAgain(work, latest);
    if (latest && !latest.waiting && !isAgain) return;
    assertOpen(c, session, work, latest?.waiting);
    const id = { pupilId: pupil.id, work, number: isAgain ? after + 1 : latest?.number ?? 1 };
    if (own) transaction.set(papers, paperKeyOf(term, id), own, answersExpiry(term));
    const sitting = { startedAt: c.env.now(), granted: latest?.waiting, support: pupil.support };
    writeSitting(transaction, term, { id, tries, sitting });
  });
}

/** The tables check runs on its own clock and stores its paper at the end, unless the pupil has other time. */
async function drawOwnPaper(c: AppContext, { term, pupil }: SignedIn, work: Work): Promise<Paper | undefined> {
  if (work.kind === "check" && pupil.support?.time) {
    const limitSeconds = CHECK.questions * (CHECK.answerMs + CHECK.pauseMs) / 1000;
    return { ...paperOf(TABLES_CHECK, drawCheck(postSeed(c)).questions), limitSeconds };
  }
  if (!work.eachOwn || !work.recipe) return undefined;
  const fields = work.ownLevel
    ? atOwnLevel(work.recipe, await c.env.store.get(markRecords, [term.code, pupil.id]) ?? [])
    : new URLSearchParams(work.recipe);
  const made = await makePaper(c, fields);
  if ("errors" in made) throw malformed(c);
  return made.paper;
}

/** The class and the work are read in the same transaction, so nothing is written for either as it goes or changes. */
function changeTries(
  c: AppContext,
  { term: { code }, pupil }: SignedIn,
  work: Work,
  change: (transaction: Transaction, tries: Try[]) => void | Promise<void>,
): Promise<void> {
  return c.env.store.transact(async (transaction) => {
    const [{ value: term }, { value: tries = [] }, { value: current }] = await Promise.all([
      transaction.read(terms, [code]),
      transaction.read(markRecords, [code, pupil.id]),
      transaction.read(works, [code, work.id]),
    ]);
    if (!term?.pupils.some(({ id }) => id === pupil.id)) {
      throw new Refusal(403, localeOf(c).words.term.errors.signedOut);
    }
    if (current?.eachOwn !== work.eachOwn) throw new Refusal(404, localeOf(c).words.term.errors.noWork);
    await change(transaction, tries);
  });
}

export async function handIn(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_ANSWERS_BYTES);
  const marking = markingOf(c, fields);
  return handInOrHandBack(c, fields, "lesson", async () => {
    const session = await currentPupil(c);
    const { term, pupil } = session;
    const work = await namedWork(c, term);
    const check = work.kind === "check" && fields.has("seed") ? readCheck(c, fields) : undefined;
    const shown = fieldValues(v.object({ try: MaybeWhole, startedAt: MaybeWhole }), fields);
    const id = { pupilId: pupil.id, work, number: shown.try || 1 };
    await changeTries(c, session, work, async (transaction, tries) => {
      const [{ value: sitting }, { value: stored }] = await Promise.all([
        transaction.read(sittings, sittingKeyOf(term, id)),
        transaction.read(papers, paperKeyOf(term, id)),
      ]);
      const paper = check?.paper ?? stored;
      // After "Let them try again", an older tab may hold answers to a sitting that was begun afresh.
      if (!paper || !sitting?.startedAt || sitting.startedAt !== shown.startedAt) {
        throw new Refusal(404, localeOf(c).words.classes.errors.attemptGone);
      }
      if (sitting.submission) return;
      const asked = check ? paper : withSupport(paper, sitting.support);
      const answers = check?.answers ?? typedAnswers(fields, asked.questions);
      const marked = markSitting(asked, { startedAt: sitting.startedAt }, answers, {
        ...marking,
        ...check && { workedMs: check.ms },
      });
      const sinceClosingMs = sitting.granted ? -1 : marking.at - (work.closedAt ?? Infinity);
      const submission = { ...marked, late: marked.late || sinceClosingMs >= 0 };
      const uncounted = sinceClosingMs >= CLOSING_MS && !work.eachOwn && !work.hideAnswers || undefined;
      if (check) transaction.set(papers, paperKeyOf(term, id), paper, answersExpiry(term));
      writeSitting(transaction, term, { id, tries, sitting: { ...sitting, submission, uncounted }, paper });
    });
    return c.redirect(sittingPath(session, work), 303);
  });
}
