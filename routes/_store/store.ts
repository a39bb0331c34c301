import { ENTRIES_PER_READ, readBatches } from "./batches.ts";
import { backOff, CALL_DEADLINE_MS, inGroups, MAX_ATTEMPTS, StoreError } from "./calls.ts";
import { Changes } from "./changes.ts";
import { type Commit, commitLocal, commitRemote } from "./commit.ts";
import { Decoded } from "./decoded.ts";
import type { Clock } from "./file/clock.ts";
import { permissionToWrite } from "./hold.ts";
import { DONE_KEY, probe } from "./own_keys.ts";
import { joinLists, joinReads } from "./reads.ts";
import { RecentReads } from "./recent.ts";
import { DAY_MS, type Entry, type Key, openEnvelope, readData, storedData, type Table } from "./table.ts";
import { BUSY_CALLS, Traffic } from "./traffic.ts";

/** Within Deno KV's limits for a list and for a write. */
const ENTRIES_PER_BATCH = 500;

/**
 * Reads and writes that take effect together, and only if nothing that was read has changed meanwhile.
 * One that writes may read ten keys at most.
 */
export interface Transaction {
  read<T>(table: Table<T>, key: Key): Promise<Entry<T>>;
  set<T>(table: Table<T>, key: Key, value: T, expiresAt?: number): void;
  delete(table: Table<unknown>, key: Key): void;
}

export interface ListOptions {
  /** The most entries to read. Expired and damaged ones count, and are left out of the result. */
  limit?: number;
  reverse?: boolean;
}

export interface Row<T> {
  key: Key;
  value: T;
  expiresAt: number;
}

/** What protects a database that is a file. */
export interface FileGuards {
  clock: Clock;
  /** Throws if the file has been deleted, emptied or replaced since it was opened. */
  assertPresent(): void;
}

export interface StoreOptions {
  deadlineMs?: number;
  /** The database is across a network, so it can report changes, and a reply can be lost. */
  remote?: boolean;
  file?: FileGuards;
}

/** Deno KV behind typed tables. Every method throws a `StoreError` when the database fails or hangs. */
export class Store {
  readonly #kv: Deno.Kv;
  readonly #now: () => number;
  readonly #remote: boolean;
  readonly #file: FileGuards | undefined;
  readonly #traffic: Traffic;
  readonly #changes: Changes;
  #probe: Promise<{ ok: boolean }> | undefined;
  readonly #recent = new RecentReads();
  readonly #decoded = new Decoded();
  readonly #read = joinReads((keys) => this.#traffic.call(() => this.#kv.getMany(keys)));
  readonly #list = joinLists<Deno.KvEntry<unknown>[]>();

  constructor(kv: Deno.Kv, now: () => number, options: StoreOptions = {}) {
    const { deadlineMs = CALL_DEADLINE_MS, remote = false, file } = options;
    this.#file = file;
    this.#kv = kv;
    this.#now = now;
    this.#remote = remote;
    this.#traffic = new Traffic(remote ? BUSY_CALLS.remote : BUSY_CALLS.file, deadlineMs);
    this.#changes = new Changes(kv, remote);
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
    return (await this.readAll(table, prefix, options)).flatMap(asRow);
  }

  /** Like `list`, for more than should be in memory at once: it reads a batch at a time. */
  async *scan<T>(table: Table<T>, prefix: Key): AsyncGenerator<Row<T>> {
    const size = ENTRIES_PER_READ[this.#remote ? "remote" : "file"];
    for await (const batch of readBatches(this.#kv, size, { prefix: [table.name, ...prefix] })) {
      for (const stored of batch) yield* asRow(this.#open(table, stored));
    }
  }

  /** Like `list`, with expired and damaged entries too. It costs less than reading three keys that hold nothing. */
  async readAll<T>(table: Table<T>, prefix: Key, options: ListOptions = {}): Promise<Entry<T>[]> {
    return (await this.#listStored(table, prefix, options)).map((stored) => this.#open(table, stored));
  }

  /** What `read` finds in `tables`, cached for a moment under this name. It never misses this process's writes. */
  recent<T>(name: string, tables: readonly Table<unknown>[], read: () => Promise<T>): Promise<T> {
    return this.#recent.get(name, tables.map((table) => table.name), this.#now(), read);
  }

  /** What `read` finds, cached until any process writes this key. Every change to it must therefore write the key. */
  async untilWritten<T>(table: Table<unknown>, key: Key, read: () => Promise<T>): Promise<T> {
    return await this.#decoded.get("until written", await this.#read([table.name, ...key]), this.#now(), read);
  }

  set<T>(table: Table<T>, key: Key, value: T, expiresAt?: number): Promise<void> {
    return this.transact((transaction) => transaction.set(table, key, value, expiresAt));
  }

  delete(table: Table<unknown>, key: Key): Promise<void> {
    return this.transact((transaction) => transaction.delete(table, key));
  }

  /** Deletes the entry at `prefix` and all that go on from it, damaged ones included. */
  async deleteAll(table: Table<unknown>, prefix: Key): Promise<void> {
    const keys = (await this.#listStored(table, prefix, {})).map(({ key }) => key.slice(1) as Key);
    for (const group of inGroups([prefix, ...keys], ENTRIES_PER_BATCH)) {
      await this.transact((transaction) => group.forEach((key) => transaction.delete(table, key)));
    }
  }

  /** Runs `work`, and again from the start whenever another write got in first: keep other effects out of it. */
  async transact<R>(work: (transaction: Transaction) => R | Promise<R>): Promise<R> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const commit: Commit = { checks: [], writes: [] }, { checks, writes } = commit;
      const result = await work({
        read: async (table, key) => {
          const stored = await this.#read([table.name, ...key]);
          checks.push({ key: stored.key, versionstamp: stored.versionstamp });
          return this.#open(table, stored);
        },
        set: (table, key, value, expiresAt = this.#now() + table.lifetimeMs) => {
          const data = storedData(table, value);
          writes.push({ key: [table.name, ...key], envelope: { version: table.version, expiresAt, data } });
        },
        delete: (table, key) => void writes.push({ key: [table.name, ...key] }),
      });
      if (writes.length === 0) return result;
      await permissionToWrite();
      const versionstamp = await this.#commit(commit);
      if (versionstamp !== null) {
        for (const { key, envelope } of writes) {
          this.#recent.invalidate(key[0]!);
          this.#changes.announce(key, envelope ? versionstamp : null);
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

  /** Whether the database has as many calls in hand as it can use. */
  get isBusy(): boolean {
    return this.#traffic.isBusy;
  }

  /** Resolves once the database has taken a write. Callers who come together share one. */
  async ping(): Promise<void> {
    this.#probe ??= this.#traffic.call(() => probe(this.#kv)).finally(() => this.#probe = undefined);
    if (!(await this.#probe).ok) throw new StoreError("a restore has not finished");
    this.#assertPresent();
  }

  /** Does a job unless it has been finished on this database before. After a restore it is done again. */
  async once(job: string, work: () => Promise<void>): Promise<void> {
    const key = [...DONE_KEY, job];
    if ((await this.#read(key)).value) return;
    await work();
    await this.#traffic.call(() => this.#kv.atomic().set(key, true).commit());
  }

  async #commit(commit: Commit): Promise<string | null> {
    if (this.#remote) return await commitRemote(this.#kv, this.#traffic, commit, this.#now());
    const versionstamp = await commitLocal(this.#kv, this.#traffic, commit);
    this.#assertPresent();
    this.#file?.clock.noteWrite();
    return versionstamp;
  }

  #assertPresent(): void {
    try {
      this.#file?.assertPresent();
    } catch (error) {
      throw new StoreError((error as Error).message);
    }
  }

  /**
   * An entry that seems expired may be overwritten. So on a file, tables that last over a day go by the confirmed
   * time, not the clock.
   */
  #expiryTime(table: Table<unknown>): number {
    return this.#file && table.lifetimeMs > DAY_MS ? Math.min(this.#now(), this.#file.clock.confirmed) : this.#now();
  }

  #listStored(table: Table<unknown>, prefix: Key, options: ListOptions): Promise<Deno.KvEntry<unknown>[]> {
    const batchSize = Math.min(options.limit ?? Infinity, ENTRIES_PER_BATCH);
    const selector = { prefix: [table.name, ...prefix] };
    return this.#list(
      JSON.stringify([selector, options]),
      () => this.#traffic.call(() => Array.fromAsync(this.#kv.list(selector, { ...options, batchSize }))),
    );
  }

  #open<T>(table: Table<T>, stored: Deno.KvEntryMaybe<unknown>): Entry<T> {
    return openEnvelope(
      table,
      stored.key.slice(1) as Key,
      stored.value,
      this.#expiryTime(table),
      table.cached &&
        ((_, envelope) => this.#decoded.get("value", stored, this.#now(), () => readData(table, envelope))),
    );
  }
}

function asRow<T>({ key, value, expiresAt }: Entry<T>): Row<T>[] {
  return value === undefined ? [] : [{ key, value, expiresAt: expiresAt! }];
}
