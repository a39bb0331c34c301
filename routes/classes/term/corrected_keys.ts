// A corrected key reaches every paper that holds its question, copies and follow-ups too, and the marks follow.
import { markQuestion, type Question, questionKey } from "../../../engines/maths/mod.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { amend } from "../../_store/moving.ts";
import type { Store } from "../../_store/store.ts";
import { paperKeyOf, sittingKeyOf, type TryId, writeSitting } from "../work/sittings.ts";
import { listWorks, markRecords, paperKey, papers, SHARED, sittings, type Work } from "../work/tables.ts";
import type { TermClass } from "./tables.ts";

/** The same for a question in any paper, as long as its key is the same. */
function hashOf(question: Question): string {
  return hashToken(JSON.stringify([question.instructions, questionKey(question)]));
}

/** What the chore is about: where the corrected question stands, and what it was `before`. */
export function keyCorrection({ code }: TermClass, { id }: Work, place: number, before: Question): string {
  return [code, id, place, hashOf(before)].join(" ");
}

export async function passOnKey(store: Store, term: TermClass, correction: string): Promise<void> {
  const [code, workId, place, before] = correction.split(" ");
  const [source, works] = await Promise.all([
    store.get(papers, [code!, SHARED, workId!]),
    listWorks(store, term.code),
  ]);
  const corrected = source?.questions[Number(place)];
  if (!corrected) return;
  // Questions that a recipe draws are nobody's own.
  const sheets = works.filter(({ kind, recipe }) => kind === "quiz" && recipe === undefined).flatMap((work) =>
    (work.eachOwn ? work.pupilIds ?? [] : [SHARED]).map((whose) => ({ work, whose }))
  );
  const found = await store.readMany(papers, sheets.map(({ work, whose }) => paperKey(term.code, whose, work)));
  // A paper that has the new key may yet have the old marks, if this was cut short.
  const hashes = [before, hashOf(corrected)];
  for (const [index, { key, value }] of found.entries()) {
    if (!value?.questions.some((question) => hashes.includes(hashOf(question)))) continue;
    await store.transact((transaction) =>
      amend(transaction, papers, key, (paper) => ({
        ...paper,
        questions: paper.questions.map((one) => hashOf(one) === before ? { ...corrected, id: one.id } : one),
      }))
    );
    const { work, whose } = sheets[index]!;
    const sitters = work.eachOwn ? [whose] : term.pupils.map(({ id }) => id);
    await Promise.all((await store.readMany(markRecords, sitters.map((id) => [term.code, id]))).map(async (record) => {
      for (const { number } of record.value?.filter((one) => one.work === work.id) ?? []) {
        await markAgain(store, term, { pupilId: `${record.key[1]}`, work, number });
      }
    }));
  }
}

function markAgain(store: Store, term: TermClass, id: TryId): Promise<void> {
  return store.transact(async (transaction) => {
    const [{ value: tries = [] }, { value: sitting }, { value: paper }] = await Promise.all([
      transaction.read(markRecords, [term.code, id.pupilId]),
      transaction.read(sittings, sittingKeyOf(term, id)),
      transaction.read(papers, paperKeyOf(term, id)),
    ]);
    const submission = sitting?.submission;
    if (!submission || !paper) return;
    const verdicts = submission.answers
      .map((typed, place) => markQuestion(paper.questions[place]!, typed, submission).verdict[0]).join("");
    const marked = { ...sitting, submission: { ...submission, verdicts } };
    writeSitting(transaction, term, { id, tries, paper, sitting: marked });
  });
}
