// Reads what a class's pupils have done, for the marks engine.
import { type Cell, cellsOf, isOver, type Try } from "../../../engines/maths/marks/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type Watch, watch } from "../../_shell/live.tsx";
import { dayOf } from "../../_shell/visitor/time_zone.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import type { Store } from "../../_store/store.ts";
import type { Table } from "../../_store/table.ts";
import { type Pupil, type TermClass, termPulses, terms } from "../term/tables.ts";
import { markRecords, practiceDays, type Work, works } from "./tables.ts";

const POLL_MS = 3000;

export interface Progress {
  today: number;
  /** Undefined if the work is not for that pupil. */
  cellOf(work: Work, pupil: Pupil): Cell | undefined;
  triesOf(pupil: Pupil): readonly Try[];
  /** The days on which they finished a round of practice. */
  practisedBy(pupil: Pupil): readonly number[];
}

export function classDay(c: AppContext, { timeZone }: TermClass): number {
  return dayOf(c.env.now(), timeZone);
}

/** A piece of work as it is once closed. */
export function closedWork(c: AppContext, term: TermClass, work: Work): Work {
  return work.closedAt === undefined ? { ...work, closedAt: c.env.now(), closedOn: classDay(c, term) } : work;
}

async function readByPupil<T>(
  store: Store,
  table: Table<T>,
  code: string,
  only?: Pupil,
): Promise<Map<unknown, T | undefined>> {
  const rows = only ? await store.readMany(table, [[code, only.id]]) : await store.list(table, [code]);
  return new Map(rows.map(({ key, value }) => [key[1], value]));
}

/** Two database calls for a class, side by side, or one for a single pupil. */
export async function readProgress(c: AppContext, term: TermClass, only?: Pupil): Promise<Progress> {
  const [tries, days] = await Promise.all([
    readByPupil(c.env.store, markRecords, term.code, only),
    readByPupil(c.env.store, practiceDays, term.code, only),
  ]);
  const today = classDay(c, term);
  const triesOf = ({ id }: Pupil): readonly Try[] => tries.get(id) ?? [];
  const practisedBy = ({ id }: Pupil): readonly number[] => days.get(id) ?? [];
  const rows = new Map((only ? [only] : term.pupils).map((pupil) => [
    pupil.id,
    cellsOf(pupil, { tries: triesOf(pupil), practised: practisedBy(pupil) }, today),
  ]));
  return { today, triesOf, practisedBy, cellOf: (work, { id }) => rows.get(id)!(work) };
}

/** The ids of the work with shared questions that this piece asks: itself, or what it follows up. */
export function sharedIn({ id, eachOwn, sources = [] }: Work): string[] {
  return eachOwn ? sources : [id];
}

/** Questions that all share give their answers away only once nobody can still hand them in for a mark. */
export async function areAnswersShown(c: AppContext, term: TermClass, work: Work, known?: Progress): Promise<boolean> {
  if (work.hideAnswers || sharedIn(work).length === 0) return !work.hideAnswers;
  const shared = work.eachOwn
    ? (await c.env.store.readMany(works, sharedIn(work).map((id) => [term.code, id]))).flatMap(({ value }) =>
      value ?? []
    )
    : [work];
  const areAllOver = (cellsIn: (work: Work) => (Cell | undefined)[]): boolean =>
    shared.every((work) => isOver(work, cellsIn(work), term.openWork === work.id, c.env.now()));
  // Spares the read where no state of the class could show them.
  if (!areAllOver(() => [])) return false;
  const { cellOf } = known ?? await readProgress(c, term);
  return areAllOver((work) => term.pupils.map((pupil) => cellOf(work, pupil)));
}

/** Has a teacher's page follow its pupils as they work. `shown` is whatever of their progress the page depends on. */
export function watchProgress(c: AppContext, term: TermClass, path: string, shown: unknown): Watch {
  return watch(c, {
    path,
    revision: hashToken(JSON.stringify([term.pupils, shown])),
    keys: [[terms, [term.code]], [termPulses, [term.code]]],
    isBusy: true,
    pollMs: POLL_MS,
  });
}
