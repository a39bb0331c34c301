// Adding pupils who join by themselves. A whole class does so at once, and they all change its one entry.
import type { Store } from "../../_store/store.ts";
import { changeClass } from "../term/lifetime.ts";
import { MAX_OPEN_PUPILS, type Pupil, type TermClass } from "../term/tables.ts";

interface Batch {
  pupils: Pupil[];
  isSent: boolean;
  stored: Promise<TermClass | undefined>;
}

/** By code: the latest batch. Those who arrive during one write share the next. */
const batches = new WeakMap<Store, Map<string, Batch>>();

/** The class afterwards. It lacks the pupil if it was full, or no longer open. */
export function enrol(store: Store, code: string, pupil: Pupil): Promise<TermClass | undefined> {
  const latest = batches.get(store) ?? batches.set(store, new Map()).get(store)!;
  let batch = latest.get(code);
  if (!batch || batch.isSent) {
    const next: Batch = {
      pupils: [],
      isSent: false,
      stored: Promise.allSettled([batch?.stored]).then(() => {
        next.isSent = true;
        return changeClass(
          store,
          code,
          (term) => term.openWork ? { pupils: withPupils(term.pupils, next.pupils) } : {},
        );
      }).finally(() => latest.get(code) === next && latest.delete(code)),
    };
    latest.set(code, batch = next);
  }
  batch.pupils.push(pupil);
  return batch.stored;
}

/** A namesake is stored as "Anna (2)", so that nobody is renamed when another leaves. */
export function withPupils(present: readonly Pupil[], joining: readonly Pupil[]): Pupil[] {
  const pupils = new Map(present.map((pupil) => [pupil.id, pupil]));
  const taken = new Set(present.map(({ name }) => name));
  for (const pupil of joining) {
    if (pupils.has(pupil.id) || pupils.size >= MAX_OPEN_PUPILS) continue;
    let { name } = pupil;
    for (let place = 2; taken.has(name); place++) name = `${pupil.name} (${place})`;
    taken.add(name);
    pupils.set(pupil.id, { ...pupil, name });
  }
  return [...pupils.values()];
}
