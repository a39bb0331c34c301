// Reading and writing pupils' sittings. Each write changes the pupil's summary with it.
import { type Given, scoresBySkill, type Try, withTry } from "../../../engines/maths/marks/mod.ts";
import { verdictAt } from "../../_questions/paper/marking.ts";
import { type Paper, scoreOf, type Submission, TABLES_CHECK } from "../../_questions/paper/paper.ts";
import { dayOf } from "../../_shell/visitor/time_zone.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import type { Key } from "../../_store/table.ts";
import { answersExpiry, type TermClass, termPulses } from "../term/tables.ts";
import { type ClassSitting, markRecords, paperKey, papers, sittingKey, sittings, type Work } from "./tables.ts";

/** One try, by one pupil, at one piece of work. */
export interface TryId {
  pupilId: string;
  work: Work;
  number: number;
}

export interface HandedIn extends TryId {
  sitting: ClassSitting & { startedAt: number };
  submission: Submission;
  paper: Paper;
}

export function sittingKeyOf({ code }: TermClass, { pupilId, work, number }: TryId): Key {
  return sittingKey(code, pupilId, work.id, number);
}

export function paperKeyOf({ code }: TermClass, { pupilId, work, number }: TryId): Key {
  return paperKey(code, pupilId, work, number);
}

/** All that the mark book needs of a sitting. */
export function summarize(term: TermClass, { work, number }: TryId, sitting: ClassSitting, paper?: Paper): Try {
  const { startedAt, granted, submission, uncounted, onPaper } = sitting;
  const summary = { work: work.id, number, granted };
  if (startedAt === undefined) return { ...summary, waiting: true };
  if (onPaper) {
    const { right, total, skill } = onPaper, skills = skill ? [{ ...onPaper, skill }] : [];
    return {
      ...summary,
      mark: { right, total, at: startedAt, day: dayOf(startedAt, term.timeZone), onPaper: true, skills },
    };
  }
  if (!submission) return summary;
  const { at, late, verdicts } = submission, { right, total } = scoreOf({ startedAt }, submission);
  const skills = scoresBySkill(paper?.questions ?? [], verdicts);
  return {
    ...summary,
    mark: { right, total, at, day: dayOf(at, term.timeZone), late: late || undefined, uncounted, skills },
  };
}

/** `tries` is the pupil's summary, as this transaction read it. */
export function writeSitting(
  transaction: Transaction,
  term: TermClass,
  { id, tries, sitting, paper }: { id: TryId; tries: readonly Try[]; sitting: ClassSitting; paper?: Paper },
): void {
  transaction.set(sittings, sittingKeyOf(term, id), sitting, answersExpiry(term));
  const summary = withTry(tries, summarize(term, id, sitting, paper));
  transaction.set(markRecords, [term.code, id.pupilId], summary, term.keptUntil);
  transaction.set(termPulses, [term.code], 0);
}

/** Those of these tries that have been handed in, in order. A paper that they share is read once. */
export async function readHandedIn(store: Store, term: TermClass, ids: readonly TryId[]): Promise<HandedIn[]> {
  const paperKeys = new Map(ids.map((id) => paperKeyOf(term, id)).map((key) => [key.join(), key]));
  const [sat, set] = await Promise.all([
    store.readMany(sittings, ids.map((id) => sittingKeyOf(term, id))),
    store.readMany(papers, [...paperKeys.values()]),
  ]);
  const found = new Map(set.map(({ key, value }) => [key.join(), value]));
  return ids.flatMap((id, index) => {
    const [sitting, paper] = [sat[index]!.value, found.get(paperKeyOf(term, id).join())];
    if (!sitting?.submission || !paper) return [];
    return { ...id, sitting: { ...sitting, startedAt: sitting.startedAt! }, submission: sitting.submission, paper };
  });
}

export function answersOf({ pupilId, paper, submission }: HandedIn): Given[] {
  return submission.answers.map((typed, index) => {
    const verdict = verdictAt(submission, index);
    return {
      who: pupilId,
      question: paper.questions[index]!,
      // In the tables check, a blank means that the answer did not come in time.
      verdict: verdict === "unanswered" && paper.topic.name === TABLES_CHECK ? "wrong" : verdict,
      typed,
      decimalComma: submission.decimalComma,
    };
  });
}

/** The places of the misses that the pupil has yet to put right. */
export function toCorrect({ submission, corrected = [] }: ClassSitting): number[] {
  return [...submission?.verdicts ?? ""].flatMap((verdict, place) =>
    verdict === "r" || corrected.includes(place) ? [] : place
  );
}
