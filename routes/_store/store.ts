import { backOff, CALL_DEADLINE_MS, callDatabase, MAX_ATTEMPTS, StoreError } from "./calls.ts";
import { type Entry, type Envelope, type Key, lifetimeMs, openEnvelope, type Table } from "./table.ts";

/** Deno KV's own limits. */
const KEYS_PER_READ = 10;
const ENTRIES_PER_BATCH = 500;

/** Reads and writes that take effect together, and only if nothing that was read has changed meanwhile. */
export interface Transaction {
  read<T>(table: Table<T>, key: Key): Promise<Entry<T>>;
  set<T>(table: Table<T>, key: Key, value: T, expiresAt?: number): void;
  delete(table: Table<unknown>, key: Key): void;
}

export interface ListOptions {
  /** The most entries to look at. Expired and damaged ones count, and are left out of the result. */
  limit?: number;
  reverse?: boolean;
}

export interface Row<T> {
  key: Key;
  value: T;
  expiresAt: number;
}

/** Deno KV behind typed tables. Every method throws a `StoreError` when the database fails or hangs. */
export class Store {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;
  readonly #deadlineMs: number;

  constructor(kv: Deno.Kv, now: () => number, deadlineMs: number = CALL_DEADLINE_MS) {
    this.#kv = kv;
    this.#now = now;
    this.#deadlineMs = deadlineMs;
  }

  async get<T>(table: Table<T>, key: Key): Promise<T | undefined> {
    return this.#open(table, await this.#call(() => this.#kv.get([table.name, ...key]))).value;
  }

  /** One entry for each key, in order. The calls, of ten keys each, run side by side. */
  async readMany<T>(table: Table<T>, keys: readonly Key[]): Promise<Entry<T>[]> {
    const found = await Promise.all(
      inGroups(keys, KEYS_PER_READ).map((group) =>
        this.#call(() => this.#kv.getMany(group.map((key) => [table.name, ...key])))
      ),
    );
    return found.flat().map((stored) => this.#open(table, stored));
  }

  /** The readable values whose keys go on from `prefix`, in the order of their keys. */
  async list<T>(table: Table<T>, prefix: Key, options: ListOptions = {}): Promise<Row<T>[]> {
    const entries = (await this.#scan(table, prefix, options)).map((stored) => this.#open(table, stored));
    return entries.flatMap(({ key, value, expiresAt }) =>
      value === undefined ? [] : { key, value, expiresAt: expiresAt! }
    );
  }

  set<T>(table: Table<T>, key: Key, value: T, expiresAt?: number): Promise<void> {
    return this.transact((transaction) => transaction.set(table, key, value, expiresAt));
  }

  delete(table: Table<unknown>, key: Key): Promise<void> {
    return this.transact((transaction) => transaction.delete(table, key));
  }

  /** Deletes the entry at `prefix` and all that go on from it, damaged ones included. */
  async deleteAll(table: Table<unknown>, prefix: Key): Promise<void> {
    const keys = (await this.#scan(table, prefix, {})).map(({ key }) => key.slice(1) as Key);
    for (const group of inGroups([prefix, ...keys], ENTRIES_PER_BATCH)) {
      await this.transact((transaction) => group.forEach((key) => transaction.delete(table, key)));
    }
  }

  /** Runs `work`, and again from the start whenever another write got in first: keep other effects out of it. */
  async transact<R>(work: (transaction: Transaction) => R | Promise<R>): Promise<R> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const checks: Deno.AtomicCheck[] = [];
      const writes: ((atomic: Deno.AtomicOperation) => void)[] = [];
      const result = await work({
        read: async (table, key) => {
          const stored = await this.#call(() => this.#kv.get([table.name, ...key]));
          checks.push({ key: stored.key, versionstamp: stored.versionstamp });
          return this.#open(table, stored);
        },
        set: (table, key, data, expiresAt = this.#now() + table.keepMs) => {
          const envelope: Envelope = { version: table.version, expiresAt, data };
          const expireIn = lifetimeMs(expiresAt, this.#now());
          writes.push((atomic) => atomic.set([table.name, ...key], envelope, { expireIn }));
        },
        delete: (table, key) => void writes.push((atomic) => atomic.delete([table.name, ...key])),
      });
      if (writes.length === 0) return result;
      const { ok } = await this.#call(() => {
        const atomic = this.#kv.atomic().check(...checks);
        for (const write of writes) write(atomic);
        return atomic.commit();
      });
      if (ok) return result;
      await backOff(attempt);
    }
    throw new StoreError(`other writes got in first ${MAX_ATTEMPTS} times`);
  }

  /** Resolves once the database answers. */
  async ping(): Promise<void> {
    await this.#call(() => this.#kv.get(["health"]));
  }

  #scan(table: Table<unknown>, prefix: Key, options: ListOptions): Promise<Deno.KvEntry<unknown>[]> {
    const batchSize = Math.min(options.limit ?? Infinity, ENTRIES_PER_BATCH);
    return this.#call(() =>
      Array.fromAsync(this.#kv.list({ prefix: [table.name, ...prefix] }, { ...options, batchSize }))
    );
  }

  #open<T>(table: Table<T>, stored: Deno.KvEntryMaybe<unknown>): Entry<T> {
    return openEnvelope(table, stored.key.slice(1) as Key, stored.value, this.#now());
  }

  #call<T>(call: () => Promise<T>): Promise<T> {
    return callDatabase(call, this.#deadlineMs);
  }
}

function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => items.slice(index * size, (index + 1) * size),
  );
}
