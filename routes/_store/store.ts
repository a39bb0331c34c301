import { backOff, CALL_DEADLINE_MS, callDatabase, inGroups, MAX_ATTEMPTS, probe, StoreError } from "./calls.ts";
import { Changes } from "./changes.ts";
import { joinLists, joinReads } from "./reads.ts";
import { RecentReads } from "./recent.ts";
import { type Entry, type Envelope, type Key, lifetimeMs, openEnvelope, type Table } from "./table.ts";

/** Within Deno KV's limits for a list and for a write. */
const ENTRIES_PER_BATCH = 500;
/** A file takes one call at a time, so more would only wait. A remote database takes many side by side. */
export const BUSY_CALLS = { file: 24, remote: 400 };
export const HUNG_MS = 500;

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
  readonly #changes: Changes;
  #probe: Promise<boolean> | undefined;
  readonly #recent = new RecentReads();
  readonly #calls: { open: number; most: number; movedAt: number };
  readonly #read = joinReads((keys) => this.#call(() => this.#kv.getMany(keys)));
  readonly #list = joinLists<Deno.KvEntry<unknown>[]>();

  /** `remote` says that the database is not a file, so it can be asked to report changes. */
  constructor(kv: Deno.Kv, now: () => number, deadlineMs: number = CALL_DEADLINE_MS, remote: boolean = false) {
    this.#changes = new Changes(kv, remote);
    this.#calls = { open: 0, most: remote ? BUSY_CALLS.remote : BUSY_CALLS.file, movedAt: 0 };
    this.#kv = kv;
    this.#now = now;
    this.#deadlineMs = deadlineMs;
  }

  async get<T>(table: Table<T>, key: Key): Promise<T | undefined> {
    return this.#open(table, await this.#read([table.name, ...key])).value;
  }

  /** One entry for each key, in order. The calls, of ten keys each, run side by side. */
  async readMany<T>(table: Table<T>, keys: readonly Key[]): Promise<Entry<T>[]> {
    const found = await Promise.all(keys.map((key) => this.#read([table.name, ...key])));
    return found.map((stored) => this.#open(table, stored));
  }

  /** The readable values whose keys go on from `prefix`, in the order of their keys. */
  async list<T>(table: Table<T>, prefix: Key, options: ListOptions = {}): Promise<Row<T>[]> {
    return (await this.readAll(table, prefix, options)).flatMap(({ key, value, expiresAt }) =>
      value === undefined ? [] : { key, value, expiresAt: expiresAt! }
    );
  }

  /** Like `list`, with expired and damaged entries too. It costs less than reading three keys that hold nothing. */
  async readAll<T>(table: Table<T>, prefix: Key, options: ListOptions = {}): Promise<Entry<T>[]> {
    return (await this.#scan(table, prefix, options)).map((stored) => this.#open(table, stored));
  }

  /** What `read` finds in `tables`, or found a moment ago under the same name. It never misses this process's writes. */
  recent<T>(name: string, tables: readonly Table<unknown>[], read: () => Promise<T>): Promise<T> {
    return this.#recent.get(name, tables.map((table) => table.name), this.#now(), read);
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
      const writes: { key: Deno.KvKey; envelope?: Envelope }[] = [];
      const result = await work({
        read: async (table, key) => {
          const stored = await this.#read([table.name, ...key]);
          checks.push({ key: stored.key, versionstamp: stored.versionstamp });
          return this.#open(table, stored);
        },
        set: (table, key, data, expiresAt = this.#now() + table.keepMs) => {
          writes.push({ key: [table.name, ...key], envelope: { version: table.version, expiresAt, data } });
        },
        delete: (table, key) => void writes.push({ key: [table.name, ...key] }),
      });
      if (writes.length === 0) return result;
      const commit = await this.#call(() => {
        const atomic = this.#kv.atomic().check(...checks);
        for (const { key, envelope } of writes) {
          if (envelope) atomic.set(key, envelope, { expireIn: lifetimeMs(envelope.expiresAt, this.#now()) });
          else atomic.delete(key);
        }
        return atomic.commit();
      });
      if (commit.ok) {
        for (const { key, envelope } of writes) {
          this.#recent.forget(key[0]!);
          this.#changes.announce(key, envelope ? commit.versionstamp : null);
        }
        return result;
      }
      await backOff(attempt);
    }
    throw new StoreError(`other writes got in first ${MAX_ATTEMPTS} times`);
  }

  /** Calls `listener` when any process writes this key, until the returned function is called. */
  listen(table: Table<unknown>, key: Key, listener: () => void): () => void {
    return this.#changes.listen([table.name, ...key], listener);
  }

  /** How many keys are being listened to. */
  get listening(): number {
    return this.#changes.size;
  }

  /** Whether the database has as many calls in hand as it can use. One that hangs is not busy, but broken. */
  get isBusy(): boolean {
    const { open, most, movedAt } = this.#calls;
    return open >= most && performance.now() - movedAt < HUNG_MS;
  }

  /** Resolves once the database has taken a write. Callers who come together share one. */
  async ping(): Promise<void> {
    this.#probe ??= probe(this.#kv, this.#deadlineMs).finally(() => this.#probe = undefined);
    if (!await this.#probe) throw new StoreError("a restore has not finished");
  }

  /** Rewrites in today's format what an older version stored, where the old must not stay in the database. */
  async upgrade(table: Table<unknown>): Promise<void> {
    for (const { key, value: stored } of await this.#scan(table, [], {})) {
      if ((stored as Envelope | null)?.version === table.version) continue;
      await this.transact(async (transaction) => {
        const entry = await transaction.read(table, key.slice(1) as Key);
        if (entry.value !== undefined) transaction.set(table, entry.key, entry.value, entry.expiresAt);
      });
    }
  }

  #scan(table: Table<unknown>, prefix: Key, options: ListOptions): Promise<Deno.KvEntry<unknown>[]> {
    const batchSize = Math.min(options.limit ?? Infinity, ENTRIES_PER_BATCH);
    const selector = { prefix: [table.name, ...prefix] };
    return this.#list(
      JSON.stringify([selector, options]),
      () => this.#call(() => Array.fromAsync(this.#kv.list(selector, { ...options, batchSize }))),
    );
  }

  #open<T>(table: Table<T>, stored: Deno.KvEntryMaybe<unknown>): Entry<T> {
    return openEnvelope(table, stored.key.slice(1) as Key, stored.value, this.#now());
  }

  #call<T>(call: () => Promise<T>): Promise<T> {
    const calls = this.#calls;
    if (calls.open++ === 0) calls.movedAt = performance.now();
    return callDatabase(call, this.#deadlineMs).finally(() => {
      calls.open--;
      calls.movedAt = performance.now();
    });
  }
}
