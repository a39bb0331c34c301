// Changes to many of a class's entries. Each is noted in the write that calls for it, and can be repeated,
// so the server's upkeep finishes one that was cut short or that nobody should wait for.
import * as v from "valibot";
import { inGroups, KEYS_PER_READ } from "../../_store/calls.ts";
import { amend } from "../../_store/moving.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { defineTable, type Key, type Table } from "../../_store/table.ts";
import { markRecords, papers, practiceDays, SHARED, sittingKey, sittings, works } from "../work/tables.ts";
import { carryWork } from "./carrying.ts";
import { passOnKey } from "./corrected_keys.ts";
import { TERM_LIFETIME_MS, type TermClass, terms } from "./tables.ts";

/** Keyed by code, the kind of chore and what it is about, if anything. */
export const chores = defineTable({
  name: "term-chore",
  version: 1,
  schema: v.literal(true),
  lifetimeMs: TERM_LIFETIME_MS,
});

const SITTINGS_PER_WRITE = 250;

const CHORES = {
  /** Moves the expiry of work and marks on to the class's `keptUntil`. */
  async renew(store: Store, term: TermClass): Promise<void> {
    for (const table of [works, markRecords, practiceDays]) await extend(store, term, table);
    await extend(store, term, papers, [SHARED]);
  },
  /** The same for a quiz by link that has become a class for the term, whose answers were to go with it. */
  async keep(store: Store, term: TermClass): Promise<void> {
    await CHORES.renew(store, term);
    for (const table of [sittings, papers]) await extend(store, term, table);
  },
  key: passOnKey,
  /** Erases the answers to one piece of work that has been removed or, with no id, to all such. */
  async clear(store: Store, { code, pupils }: TermClass, workId: string): Promise<void> {
    const [left, records] = await Promise.all([
      workId ? [] : store.list(papers, [code]),
      store.list(markRecords, [code]),
    ]);
    const present = new Set((await store.list(works, [code])).map(({ value }) => value.id));
    const keys = [
      ...records.flatMap(({ key, value }) =>
        value.map(({ work, number }) => sittingKey(code, `${key[1]}`, work, number))
      ),
      ...workId ? pupils.map(({ id }) => sittingKey(code, id, workId)) : left.map(({ key }) => key),
    ].filter((key) => !present.has(`${key[2]}`));
    for (const group of inGroups(keys, SITTINGS_PER_WRITE)) {
      await store.transact((transaction) => {
        for (const key of group) for (const table of [sittings, papers]) transaction.delete(table, key);
      });
    }
    const gone = new Set(keys.map((key) => key[2]));
    await Promise.all(
      records.filter(({ value }) => value.some(({ work }) => gone.has(work))).map(({ key }) =>
        store.transact((transaction) =>
          amend(transaction, markRecords, key, (tries) => tries.filter(({ work }) => !gone.has(work)))
        )
      ),
    );
  },
  /** Brings along the work of a pupil who has moved here. It is about their former class's code, and who they were in it. */
  carry(store: Store, term: TermClass, about: string): Promise<void> {
    const [fromCode, id, joinedOn, ...group] = about.split(" ");
    return carryWork(store, term, fromCode!, { id: id!, joinedOn: Number(joinedOn), group: group.join(" ") });
  },
};

export function addChore(transaction: Transaction, code: string, kind: keyof typeof CHORES, about: string = ""): void {
  transaction.set(chores, [code, kind, about], true);
}

/** Does the chores whose keys start so: by default, every class's. */
export async function finishChores(store: Store, prefix: Key = []): Promise<void> {
  for (const { key } of await store.list(chores, prefix)) {
    const [code, kind, about] = key as [string, keyof typeof CHORES, string];
    const term = await store.get(terms, [code]);
    if (term) await CHORES[kind](store, term, about);
    await store.delete(chores, key);
  }
}

async function extend(store: Store, term: TermClass, table: Table<unknown>, prefix: Key = []): Promise<void> {
  const due = (await store.list(table, [term.code, ...prefix])).filter(({ expiresAt }) => expiresAt < term.keptUntil);
  for (const rows of inGroups(due, KEYS_PER_READ)) {
    await store.transact(async (transaction) => {
      const entries = await Promise.all(rows.map(({ key }) => transaction.read(table, key)));
      for (const { key, value } of entries) if (value) transaction.set(table, key, value, term.keptUntil);
    });
  }
}
