// Most changes of format need only a table's `migrate`, which runs as a value is read. These are for the rest.
import type { Row, Store } from "./store.ts";
import type { Table } from "./table.ts";

/** Runs before a server or a command uses the database. It may be cut short, and run by two processes at once. */
export type Migration = (store: Store) => Promise<void>;

/**
 * Empties a table that is no longer used. `move` writes a row's data to its new place, unless that is done already,
 * and the row is then deleted. With nothing left to move, this costs one read.
 */
export function moveOut<T>(retired: Table<T>, move: (store: Store, row: Row<T>) => Promise<void>): Migration {
  return async (store) => {
    for await (const row of store.scan(retired, [])) {
      await move(store, row);
      await store.delete(retired, row.key);
    }
  };
}

/** Runs the features' migrations, in the order in which they are listed. */
export async function migrate(store: Store, features: readonly { migrations?: readonly Migration[] }[]): Promise<void> {
  for (const migration of features.flatMap(({ migrations = [] }) => migrations)) await migration(store);
}
