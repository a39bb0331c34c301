// Putting pupils in groups, and renaming one. Work that has opened stays with those it was given to.
import { withFixedAudience } from "../../../engines/maths/marks/mod.ts";
import type { Bindings } from "../../_shell/context.ts";
import { dayOf } from "../../_shell/visitor/time_zone.ts";
import type { Migration } from "../../_store/migrations.ts";
import { changeClass } from "../term/lifetime.ts";
import { announceWork, groupsOf, NEW_WORK, type TermClass, termPulses, terms } from "../term/tables.ts";
import { listWorks, works } from "../work/tables.ts";

type Site = Pick<Bindings, "store" | "now">;

const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

interface Regrouping {
  pupilIds: readonly string[];
  group: string;
  /** The group's former name, which its work gives up too. */
  renamed?: string;
}

export function movePupils(site: Site, code: string, pupilIds: readonly string[], name: string): Promise<void> {
  return regroup(site, code, (term) => ({
    pupilIds,
    group: groupsOf(term).find((group) => isSameName(group, name)) ?? name,
  }));
}

/** Another group's name joins the two. */
export function renameGroup(site: Site, code: string, from: string, name: string): Promise<void> {
  return regroup(site, code, (term) => ({
    pupilIds: term.pupils.flatMap(({ id, group }) => group === from ? id : []),
    group: groupsOf(term).find((group) => group !== from && isSameName(group, name)) ?? name,
    renamed: from,
  }));
}

/** Makes one group of "Red" and "red", in classes that were stored with both. */
export const joinNamesakeGroups: Migration = (store) =>
  store.once("join namesake groups", async () => {
    for await (const { value: term } of store.scan(terms, [])) {
      const groups = groupsOf(term);
      for (const name of groups.toReversed()) {
        const first = groups.find((group) => isSameName(group, name))!;
        if (first !== name) await renameGroup({ store, now: Date.now }, term.code, name, first);
      }
    }
  });

async function regroup({ store, now }: Site, code: string, plan: (term: TermClass) => Regrouping): Promise<void> {
  await changeClass(store, code, async (term, transaction) => {
    // Every change to work writes this key, so none is overwritten here.
    await transaction.read(termPulses, [code, NEW_WORK]);
    const [{ pupilIds, group, renamed }, today] = [plan(term), dayOf(now(), term.timeZone)];
    for (const before of await listWorks(store, code)) {
      const fixed = withFixedAudience(before, term.pupils, today);
      const after = renamed && fixed.group === renamed ? { ...fixed, group } : fixed;
      if (after !== before) transaction.set(works, [code, after.id], after, term.keptUntil);
    }
    announceWork(transaction, code);
    return { pupils: term.pupils.map((pupil) => pupilIds.includes(pupil.id) ? { ...pupil, group } : pupil) };
  });
}
