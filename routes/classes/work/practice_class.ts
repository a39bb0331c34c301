// A class tells practice each pupil's age and support.
// It keeps its own note of the days on which each pupil finished a round, by its own calendar.
import { withAgeNow } from "../../../engines/maths/practice/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import type { PracticeClass } from "../../_shell/feature.ts";
import type { Migration } from "../../_store/migrations.ts";
import { readPractice } from "../../practice/mod.ts";
import { readSession } from "../pupil/session.ts";
import { playerIdOf, termPulses, terms } from "../term/tables.ts";
import { classDay } from "./progress.ts";
import { practiceDays } from "./tables.ts";

export async function practiceClass(c: AppContext): Promise<PracticeClass | undefined> {
  const { term, pupil } = await readSession(c) ?? {};
  return term && pupil && {
    today: classDay(c, term),
    age: withAgeNow(pupil, classDay(c, term)).age ?? term.age,
    support: pupil.support ?? {},
    noteDays(transaction, days): void {
      transaction.set(practiceDays, [term.code, pupil.id], [...days], term.keptUntil);
      transaction.set(termPulses, [term.code], 0);
    },
  };
}

/** Makes the notes from pupils' own practice, for classes that were stored without any. */
export const copyPracticeDays: Migration = (store) =>
  store.once("copy practice days", async () => {
    for await (const { value: term } of store.scan(terms, [])) {
      const practice = await readPractice(store, term.pupils.map((pupil) => playerIdOf(term, pupil)));
      for (const [index, { finishedDays }] of practice.entries()) {
        if (finishedDays.length === 0) continue;
        await store.transact(async (transaction) => {
          const { key, value } = await transaction.read(practiceDays, [term.code, term.pupils[index]!.id]);
          if (!value) transaction.set(practiceDays, key, [...finishedDays], term.keptUntil);
        });
      }
    }
  });
