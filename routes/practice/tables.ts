import { type Learner, NEW_LEARNER } from "../../engines/maths/practice/mod.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { defineTable, PLAYER_DATA_MS } from "../_store/table.ts";
import { fromStored, fromVersion1, StoredLearner, toStored } from "./stored_learner.ts";

/** Keyed by player. It is one value, so that an answer costs one read and one write. */
export const learners = defineTable({
  name: "practice",
  version: 2,
  schema: StoredLearner,
  compressed: true,
  lifetimeMs: PLAYER_DATA_MS,
  migrate: fromVersion1,
});

export async function readLearner(store: Store, playerId: string): Promise<Learner> {
  const stored = await store.get(learners, [playerId]);
  return stored ? fromStored(stored) : NEW_LEARNER;
}

export function updateLearner(
  store: Store,
  playerId: string,
  change: (learner: Learner, transaction: Transaction) => Learner | Promise<Learner>,
): Promise<Learner> {
  return store.transact(async (transaction) => {
    const { value } = await transaction.read(learners, [playerId]);
    const before = value ? fromStored(value) : NEW_LEARNER;
    const after = await change(before, transaction);
    if (after !== before) transaction.set(learners, [playerId], toStored(after));
    return after;
  });
}
