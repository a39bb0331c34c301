// The retired table of practice, which had one entry for each player and operation, and scheduled by turns.
import * as v from "valibot";
import { type Card, cardAt, NEW_LEARNER, withEarlierStars } from "../../engines/maths/practice/mod.ts";
import { moveOut } from "../_store/migrations.ts";
import { Count, DAY_MS, defineTable, PLAYER_DATA_MS } from "../_store/table.ts";
import { toStored } from "./stored_learner.ts";
import { learners } from "./tables.ts";

const OPERATORS = ["add", "multiply"];

const progressByTurns = defineTable({
  name: "quiz-practice",
  version: 1,
  schema: v.object({ turn: Count, facts: v.record(v.string(), v.object({ level: Count })) }),
  lifetimeMs: PLAYER_DATA_MS,
});

/** Each fact keeps its level, and so its mark in the grid. Its wait in days runs from the last practice. */
export const moveProgress = moveOut(
  progressByTurns,
  (store, { key: [playerId] }) =>
    store.transact(async (transaction) => {
      const [newer, entries] = await Promise.all([
        transaction.read(learners, [playerId!]),
        Promise.all(OPERATORS.map((operator) => transaction.read(progressByTurns, [playerId!, operator]))),
      ]);
      const found = entries.flatMap(({ key, value, expiresAt }) =>
        value ? { ...value, operator: key[1], day: Math.floor((expiresAt! - PLAYER_DATA_MS) / DAY_MS) } : []
      );
      if (newer.value || found.length === 0) return;
      const cards = found.flatMap(({ operator, facts, day }) =>
        Object.entries(facts).map(([pair, { level }]): [string, Card] => [
          `${operator}:${pair}`,
          cardAt(level, day, level === 0 ? 1 : 0),
        ])
      );
      const learner = {
        ...NEW_LEARNER,
        turn: found.reduce((sum, { turn }) => sum + turn, 0),
        cards: Object.fromEntries(cards),
        days: [...new Set(found.map(({ day }) => day))].sort((one, other) => one - other),
      };
      const expiresAt = Math.max(...entries.map(({ expiresAt = 0 }) => expiresAt));
      transaction.set(learners, [playerId!], toStored(withEarlierStars(learner)), expiresAt);
    }),
);
