import {
  averageOf,
  type Cell,
  marksOf,
  type SkillStanding,
  type Standing,
  standingsBySkill,
} from "../../../engines/maths/marks/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { byName, type Pupil, type TermClass } from "../term/tables.ts";
import { readProgress } from "../work/progress.ts";
import { listWorks, type Work } from "../work/tables.ts";

export interface Row {
  pupil: Pupil;
  /** One for each piece of work. */
  cells: (Cell | undefined)[];
  average(): Standing;
  skills(): Map<string, SkillStanding>;
}

export interface Book {
  term: TermClass;
  today: number;
  /** Newest first. */
  works: Work[];
  rows: Row[];
}

/** The pupils of a group, or everyone if none is named. */
export function chosenPupils({ pupils }: TermClass, group: string | undefined): Pupil[] {
  return group ? pupils.filter((pupil) => pupil.group === group) : pupils;
}

/** These pupils, by name, against all of the class's work. */
export async function readBook(c: AppContext, term: TermClass, pupils: readonly Pupil[]): Promise<Book> {
  const [works, { cellOf, today }] = await Promise.all([
    listWorks(c.env.store, term.code),
    readProgress(c, term, pupils.length === 1 ? pupils[0] : undefined),
  ]);
  const rows = byName(pupils, localeOf(c).language).map((pupil): Row => {
    const cells = works.map((work) => cellOf(work, pupil));
    return { pupil, cells, average: () => averageOf(cells), skills: () => standingsBySkill(marksOf(cells)) };
  });
  return { term, today, works, rows };
}
