import { type Cell, isLate, type Try } from "../../../engines/maths/marks/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { byName, type Pupil, type TermClass } from "../term/tables.ts";
import type { Progress } from "../work/progress.ts";
import { type HandedIn, readHandedIn } from "../work/sittings.ts";
import type { Work } from "../work/tables.ts";

/** A row for each try at a piece of work, and one for each pupil who has had none. */
export interface ResultRow {
  pupil: Pupil;
  cell: Cell;
  try?: Try;
  /** Whether this is the try that stands for its pupil. */
  counts: boolean;
  late: boolean;
}

/** By name, and then by try. */
export function resultRows(c: AppContext, term: TermClass, work: Work, progress: Progress): ResultRow[] {
  return byName(term.pupils, localeOf(c).language).flatMap((pupil): ResultRow[] => {
    const cell = progress.cellOf(work, pupil);
    const tries = progress.triesOf(pupil).filter((one) => one.work === work.id)
      .sort((one, other) => one.number - other.number);
    if (!cell) return [];
    if (tries.length === 0) return [{ pupil, cell, counts: false, late: false }];
    return tries.map((one) => ({
      pupil,
      cell,
      try: one,
      counts: one === cell.counted,
      late: one.mark !== undefined && isLate(one.mark, work.due),
    }));
  });
}

/** Gives the answers of any of these rows that has been handed in. */
export async function readAnswers(
  c: AppContext,
  term: TermClass,
  work: Work,
  rows: readonly ResultRow[],
): Promise<(row: ResultRow) => HandedIn | undefined> {
  const ids = rows.flatMap((row) => row.try?.mark ? { pupilId: row.pupil.id, work, number: row.try.number } : []);
  const found = new Map(
    (await readHandedIn(c.env.store, term, ids)).map((one) => [`${one.pupilId} ${one.number}`, one]),
  );
  return (row) => found.get(`${row.pupil.id} ${row.try?.number}`);
}
