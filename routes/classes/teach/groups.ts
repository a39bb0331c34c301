// Putting pupils in groups, and renaming one. Work that has opened stays with those it was given to.
import { withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { changeClass } from "../term/keeping.ts";
import { groupsOf, NEW_WORK, type TermClass, termPulses } from "../term/tables.ts";
import { announceWork } from "../work/assign.ts";
import { classDay } from "../work/progress.ts";
import { listWorks, works } from "../work/tables.ts";

const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export function movePupils(c: AppContext, term: TermClass, pupilIds: readonly string[], name: string): Promise<void> {
  return regroup(c, term, (current) => {
    const group = groupsOf(current).find((group) => isSameName(group, name)) ?? name;
    return { pupilIds, group };
  });
}

/** Another group's name joins the two. */
export function renameGroup(c: AppContext, term: TermClass, from: string, name: string): Promise<void> {
  return regroup(c, term, (current) => ({
    pupilIds: current.pupils.flatMap(({ id, group }) => group === from ? id : []),
    group: groupsOf(current).find((group) => group !== from && isSameName(group, name)) ?? name,
    renamed: from,
  }));
}

async function regroup(
  c: AppContext,
  { code }: TermClass,
  plan: (current: TermClass) => { pupilIds: readonly string[]; group: string; renamed?: string },
): Promise<void> {
  await changeClass(c.env.store, code, async (term, transaction) => {
    // Every change to work writes this key, so none is overwritten here.
    await transaction.read(termPulses, [code, NEW_WORK]);
    const { pupilIds, group, renamed } = plan(term);
    for (const before of await listWorks(c.env.store, code)) {
      const fixed = withFixedAudience(before, term.pupils, classDay(c, term));
      const after = renamed && fixed.group === renamed ? { ...fixed, group } : fixed;
      if (after !== before) transaction.set(works, [code, after.id], after, term.keptUntil);
    }
    announceWork(transaction, code);
    return { pupils: term.pupils.map((pupil) => pupilIds.includes(pupil.id) ? { ...pupil, group } : pupil) };
  });
}
