// Storing work, and taking it back.
import type { SkillChoice } from "../../../engines/maths/mod.ts";
import { Paper } from "../../_questions/paper/paper.ts";
import { tickedSkills } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { makeOnce, REPEAT_MS } from "../../_shell/forms/once.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { NEW_WORK, type Pupil, type TermClass, termPulses, terms } from "../term/tables.ts";
import { withoutWork } from "./record.ts";
import {
  listWorks,
  markRecords,
  MAX_WORKS,
  papers,
  SHARED,
  sittings,
  type Work,
  WORK_ID_LENGTH,
  works,
} from "./tables.ts";

export type NewWork = Omit<Work, "id" | "createdAt" | "showAnswers">;

export async function assign(c: AppContext, term: TermClass, details: NewWork, paper?: Paper): Promise<Work> {
  const { store } = c.env;
  const { errors } = localeOf(c).words.term;
  const { code, keptUntil } = term;
  const before = await listWorks(store, code);
  if (before.length >= MAX_WORKS) throw new Refusal(409, errors.tooMuchWork(MAX_WORKS));
  const now = c.env.now();
  return await makeOnce(c, (id) =>
    store.transact(async (transaction) => {
      const [{ value: held }, { value: stillThere }] = await Promise.all([
        transaction.read(works, [code, id]),
        transaction.read(terms, [code]),
      ]);
      if (!stillThere) throw new Refusal(404, errors.noWork);
      if (held) return now - held.createdAt < REPEAT_MS ? held : undefined;
      // Nobody can copy from a neighbour's answers when each has their own questions.
      const work = { ...details, id, createdAt: now, showAnswers: details.eachOwn };
      transaction.set(works, [code, id], work, keptUntil);
      if (paper && !work.eachOwn) transaction.set(papers, [code, SHARED, id], paper, keptUntil);
      announceWork(transaction, code);
      return work;
    }), WORK_ID_LENGTH);
}

/** The skills that a piece of daily practice adds to its pupils' rounds. */
export function skillsOf({ recipe }: Work): SkillChoice[] {
  return tickedSkills(new URLSearchParams(recipe));
}

export async function namedWork(c: AppContext, { code }: TermClass, id: string = c.req.param("work")!): Promise<Work> {
  const work = id.length === WORK_ID_LENGTH ? await c.env.store.get(works, [code, id]) : undefined;
  if (!work) throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  return work;
}

/** Forgets a pupil's answers to one piece, so that they can do it again. */
export function clearSitting(
  store: Store,
  { code, keptUntil }: TermClass,
  workId: string,
  { id }: Pupil,
): Promise<void> {
  return store.transact(async (transaction) => {
    const { value: record } = await transaction.read(markRecords, [code, id]);
    if (!record?.marks[workId]) return;
    transaction.set(markRecords, [code, id], withoutWork(record, workId), keptUntil);
    transaction.delete(sittings, [code, id, workId]);
    transaction.delete(papers, [code, id, workId]);
    announceWork(transaction, code);
  });
}

/** The work itself goes last, so that a removal which was cut short can be asked for again. */
export async function removeWork(store: Store, term: TermClass, workId: string): Promise<void> {
  await Promise.all(term.pupils.map((pupil) => clearSitting(store, term, workId, pupil)));
  await store.transact((transaction) => {
    transaction.delete(works, [term.code, workId]);
    transaction.delete(papers, [term.code, SHARED, workId]);
    announceWork(transaction, term.code);
  });
}

function announceWork(transaction: Transaction, code: string): void {
  for (const key of [[code], [code, NEW_WORK]]) transaction.set(termPulses, key, 0);
}
