// Copies a pupil's work into the class that they have moved to, where it is theirs alone and closed.
import { cellsOf, type Member, withTry } from "../../../engines/maths/marks/mod.ts";
import { questionKey } from "../../../engines/maths/mod.ts";
import { deriveToken } from "../../_shell/visitor/tokens.ts";
import type { Store } from "../../_store/store.ts";
import {
  listWorks,
  markRecords,
  paperKey,
  papers,
  practiceDays,
  SHARED,
  sittingKey,
  sittings,
  type Work,
  WORK_ID_LENGTH,
  works,
} from "../work/tables.ts";
import { pinMisses } from "./pins.ts";
import { announceWork, type TermClass } from "./tables.ts";

/** Whether a pupil is moving back to the class that set this work, which still has it with the same questions. */
async function isStillSet(store: Store, { code }: TermClass, from: string, work: Work): Promise<boolean> {
  if (work.origin?.code !== code) return false;
  const [original, shared] = await Promise.all([
    store.get(works, [code, work.origin.id]),
    store.readMany(papers, [[code, SHARED, work.origin.id], [from, SHARED, work.id]]),
  ]);
  const [one, other] = shared.map(({ value }) => value?.questions.map(questionKey).join());
  return original?.eachOwn === work.eachOwn && one === other;
}

/** Each piece is one write, and the old class's entries go last, so it can be repeated. */
export async function carryWork(store: Store, to: TermClass, fromCode: string, member: Member): Promise<void> {
  const pupilId = member.id;
  const [given, tries = [], practised = []] = await Promise.all([
    listWorks(store, fromCode),
    store.get(markRecords, [fromCode, pupilId]),
    store.get(practiceDays, [fromCode, pupilId]),
  ]);
  const isStillShared = ({ sources }: Work): boolean =>
    given.some(({ id, closedAt }) => sources?.includes(id) && closedAt === undefined);
  const isHere = to.pupils.some(({ id }) => id === pupilId);
  for (const work of isHere ? given : []) {
    const own = tries.filter((one) => one.work === work.id && one.mark);
    const { days } = cellsOf(member, { tries: [], practised }, Infinity)(work) ?? {};
    if (own.length === 0 && !days) continue;
    const isBack = own.length > 0 && await isStillSet(store, to, fromCode, work);
    const id = isBack ? work.origin!.id : deriveToken([fromCode, work.id, pupilId], WORK_ID_LENGTH);
    const copy = {
      ...work,
      id,
      origin: work.origin ?? { code: fromCode, id: work.id },
      group: undefined,
      pupilIds: [pupilId],
      opens: work.kind === "practice" ? Math.max(work.opens, member.joinedOn ?? 0) : work.opens,
      due: work.kind === "practice" ? Math.min(work.due ?? Infinity, practised.at(-1)!) : work.due,
      closedAt: work.closedAt ?? work.createdAt,
      // Their old class may still be doing these questions.
      hideAnswers: work.hideAnswers || (work.eachOwn ? isStillShared(work) : work.closedAt === undefined),
    };
    const entries = await Promise.all(own.map(async ({ number }) => ({
      number,
      sitting: await store.get(sittings, sittingKey(fromCode, pupilId, work.id, number)),
      paper: await store.get(papers, paperKey(fromCode, pupilId, work, number)),
    })));
    await store.transact(async (transaction) => {
      const { key, value: carried = [] } = await transaction.read(markRecords, [to.code, pupilId]);
      if (!isBack) transaction.set(works, [to.code, id], copy, to.keptUntil);
      announceWork(transaction, to.code);
      transaction.set(
        markRecords,
        key,
        own.reduce((all, one) => withTry(all, { ...one, work: id }), carried),
        to.keptUntil,
      );
      for (const { number, sitting, paper } of entries) {
        if (sitting) transaction.set(sittings, sittingKey(to.code, pupilId, id, number), sitting);
        if (paper && (work.eachOwn || !isBack)) {
          transaction.set(papers, paperKey(to.code, pupilId, copy, number), paper, to.keptUntil);
        }
      }
    });
  }
  if (isHere && practised.length > 0) await store.set(practiceDays, [to.code, pupilId], practised, to.keptUntil);
  for (const table of [markRecords, practiceDays, sittings, papers, pinMisses]) {
    await store.deleteAll(table, [fromCode, pupilId]);
  }
}
