// Storing work, changing it, and taking it back.
import type { SkillChoice } from "../../../engines/maths/mod.ts";
import { tickedSkills } from "../../_questions/picker/skill_list.tsx";
import { latestTry, withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import type { Paper } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { makeOnce, REPEAT_MS } from "../../_shell/forms/once.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { deriveToken } from "../../_shell/visitor/tokens.ts";
import { amend } from "../../_store/moving.ts";
import type { Store } from "../../_store/store.ts";
import { addChore, finishChores } from "../term/chores.ts";
import { announceWork, type Pupil, type TermClass, terms } from "../term/tables.ts";
import { classDay } from "./progress.ts";
import { writeSitting } from "./sittings.ts";
import { listWorks, markRecords, MAX_WORKS, papers, SHARED, type Work, WORK_ID_LENGTH, works } from "./tables.ts";

/** Work that is yet to be stored. `papers` holds those that are fixed now: by pupil, or one under `SHARED`. */
export interface Planned {
  work: Omit<Work, "id" | "createdAt">;
  papers?: Record<string, Paper>;
}

/** Stores all of it in one write, once for a post and its repeats. */
export async function assign(c: AppContext, term: TermClass, planned: readonly Planned[]): Promise<void> {
  const { store } = c.env;
  const { errors } = localeOf(c).words.term;
  const { code } = term;
  const before = await listWorks(store, code);
  if (before.length + planned.length > MAX_WORKS) throw new Refusal(409, errors.tooMuchWork(MAX_WORKS));
  const now = c.env.now();
  await makeOnce(c, (firstId) =>
    store.transact(async (transaction) => {
      const [{ value: held }, { value: current }] = await Promise.all([
        transaction.read(works, [code, firstId]),
        transaction.read(terms, [code]),
      ]);
      if (!current) throw new Refusal(404, errors.noWork);
      if (held) return now - held.createdAt < REPEAT_MS ? true : undefined;
      for (const [index, { work, papers: fixed = {} }] of planned.entries()) {
        const id = index === 0 ? firstId : deriveToken([firstId, `${index}`], WORK_ID_LENGTH);
        const stored = withFixedAudience({ ...work, id, createdAt: now + index }, current.pupils, classDay(c, term));
        transaction.set(works, [code, id], stored, current.keptUntil);
        for (const [whose, paper] of Object.entries(fixed)) {
          transaction.set(papers, [code, whose, id], paper, current.keptUntil);
        }
      }
      announceWork(transaction, code);
      return true;
    }), WORK_ID_LENGTH);
}

export async function readShared(
  store: Store,
  { code }: TermClass,
  { id, kind, eachOwn }: Work,
): Promise<Paper | undefined> {
  return kind === "quiz" && !eachOwn ? await store.get(papers, [code, SHARED, id]) : undefined;
}

/** The skills that a piece of daily practice adds to its pupils' rounds. */
export function skillsOf({ recipe }: Work): SkillChoice[] {
  return tickedSkills(new URLSearchParams(recipe));
}

export async function findWork(
  c: AppContext,
  { code }: TermClass,
  id: string = c.req.param("work")!,
): Promise<Work | undefined> {
  return id.length === WORK_ID_LENGTH ? await c.env.store.get(works, [code, id]) : undefined;
}

export async function namedWork(c: AppContext, term: TermClass, id?: string): Promise<Work> {
  const work = await findWork(c, term, id);
  if (!work) throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  return work;
}

export function changeWork(
  store: Store,
  code: string,
  id: string,
  change: (work: Work) => Partial<Work>,
): Promise<void> {
  return store.transact(async (transaction) => {
    await amend(transaction, works, [code, id], (work) => ({ ...work, ...change(work) }));
    announceWork(transaction, code);
  });
}

/** Lets a pupil start afresh after the try that the teacher saw. Its mark stands until the new one is handed in. */
export function grantTry(store: Store, term: TermClass, work: Work, pupil: Pupil, seen: number): Promise<void> {
  return store.transact(async (transaction) => {
    const { value: tries = [] } = await transaction.read(markRecords, [term.code, pupil.id]);
    const latest = latestTry(tries.filter((one) => one.work === work.id));
    if (latest?.number !== seen || latest.waiting) return;
    const id = { pupilId: pupil.id, work, number: latest.mark ? seen + 1 : seen };
    writeSitting(transaction, term, { id, tries, sitting: { granted: true } });
    announceWork(transaction, term.code);
  });
}

/** The work goes in the first write, and with it all that any page shows of it. Its answers follow. */
export async function removeWork(store: Store, code: string, workId: string): Promise<void> {
  await store.transact((transaction) => {
    transaction.delete(works, [code, workId]);
    transaction.delete(papers, [code, SHARED, workId]);
    addChore(transaction, code, "clear", workId);
    announceWork(transaction, code);
  });
  await finishChores(store, [code, "clear"]);
}
