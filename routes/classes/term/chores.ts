// Changes to many of a class's entries. Each is noted in the write that calls for it, and can be repeated,
// so the server's upkeep finishes one that was cut short or that nobody should wait for.
import * as v from "valibot";
import { inGroups, KEYS_PER_READ } from "../../_store/calls.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { defineTable, type Key, type Table } from "../../_store/table.ts";
import { markRecords, papers, practiceDays, SHARED, sittingKey, sittings, works } from "../work/tables.ts";
import { TERM_KEEP_MS, type TermClass, terms } from "./tables.ts";

/** Keyed by code, the kind of chore and the work that it is about, if any. */
export const chores = defineTable({ name: "term-chore", version: 1, schema: v.literal(true), keepMs: TERM_KEEP_MS });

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
  /** Erases the answers to work that has been removed. */
  async clear(store: Store, { code, pupils }: TermClass, workId: string): Promise<void> {
    await Promise.all(pupils.map(({ id }) =>
      store.transact(async (transaction) => {
        const { key, value: tries, expiresAt } = await transaction.read(markRecords, [code, id]);
        const numbers = tries?.flatMap(({ work, number }) => work === workId ? number : []) ?? [];
        if (numbers.length > 0) {
          transaction.set(
            markRecords,
            key,
            tries!.filter(({ work }) => work !== workId),
            expiresAt,
          );
        }
        for (const number of new Set([1, ...numbers])) {
          for (const table of [sittings, papers]) transaction.delete(table, sittingKey(code, id, workId, number));
        }
      })
    ));
  },
};

export function addChore(transaction: Transaction, code: string, kind: keyof typeof CHORES, workId: string = ""): void {
  transaction.set(chores, [code, kind, workId], true);
}

/** Does the chores whose keys start so: by default, every class's. */
export async function finishChores(store: Store, prefix: Key = []): Promise<void> {
  for (const { key } of await store.list(chores, prefix)) {
    const [code, kind, workId] = key as [string, keyof typeof CHORES, string];
    const term = await store.get(terms, [code]);
    if (term) await CHORES[kind](store, term, workId);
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
