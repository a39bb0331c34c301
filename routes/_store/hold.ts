import { AsyncLocalStorage } from "node:async_hooks";

const holds = new AsyncLocalStorage<Promise<void>>();

/** Runs `work`. Its reads go ahead, while each of its writes waits for `permission`, and fails if that does. */
export function holdWrites<T>(permission: Promise<void>, work: () => T): T {
  return holds.run(permission, work);
}

/** What a write must wait for, inside `holdWrites`. */
export function permissionToWrite(): Promise<void> | undefined {
  return holds.getStore();
}
