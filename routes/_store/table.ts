import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as v from "valibot";

export const DAY_MS = 86_400_000;
/** How long a player's things are kept after they were written: as long as a browser keeps the player's cookie. */
export const PLAYER_DATA_MS = 400 * DAY_MS;
/** Shorter JSON is stored as it is, since compressing it would take longer than reading it, and save little. */
const MIN_COMPRESSED_LENGTH = 600;

/** One kind of stored value. Its entries live under the key `[name, ...key]`. */
export interface Table<T> {
  name: string;
  /** The format written today. Raise it, and extend `migrate`, whenever the shape of a released value changes. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** How long a value is kept after it is written, unless the write says otherwise. */
  lifetimeMs: number;
  /** Stores values as compressed JSON: for those that repeat themselves, and could otherwise outgrow an entry. */
  compressed?: true;
  /** For a value that is stored in another shape, from which `schema` brings it back. */
  encode?(value: T): unknown;
  /** For a large value that many requests read: it is checked once for each write. Nobody may change it in place. */
  cached?: true;
  /** Brings data stored under an older version up to today's. */
  migrate?(data: unknown, storedVersion: number): unknown;
  /** The first parts of other tables' keys that a value is no use without. A backup takes those along. */
  refersTo?(value: T): string[];
}

export const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
export const Count = v.custom<number>(isCount);
/** Much quicker on a long list than `v.array(Count)`. */
export const Counts = v.custom<number[]>((list) => Array.isArray(list) && list.findIndex((item) => !isCount(item)) < 0);

export type Key = readonly (string | number)[];

/** What every stored value is wrapped in, so that reading, migrating and restoring treat all alike. */
export const Envelope = v.object({ version: v.number(), expiresAt: v.number(), data: v.unknown() });
export type Envelope = v.InferOutput<typeof Envelope>;

export interface Entry<T> {
  key: Key;
  /** Undefined when there is none, or it has expired, or it is damaged. */
  value: T | undefined;
  /** Something is stored here that this release cannot read. */
  damaged: boolean;
  expiresAt: number | undefined;
}

/** Every table that has been defined, by name. */
export const TABLES = new Map<string, Table<unknown>>();

/** Claims a table's name, and lets its value type follow from its schema. */
export function defineTable<T>(table: Table<T>): Table<T> {
  if (TABLES.has(table.name)) throw new Error(`two tables are named "${table.name}"`);
  TABLES.set(table.name, table);
  return table;
}

/** The `expireIn` that has Deno KV drop a value at its deadline. */
export function lifetimeMs(expiresAt: number, now: number): number {
  return Math.min(Math.max(1, Math.ceil(expiresAt - now)), Number.MAX_SAFE_INTEGER - now);
}

export function openEnvelope<T>(
  table: Table<T>,
  key: Key,
  stored: unknown,
  now: number,
  decode: (table: Table<T>, envelope: Envelope) => T | undefined = readData,
): Entry<T> {
  const missing = { key, value: undefined, damaged: false, expiresAt: undefined };
  if (stored === null) return missing;
  if (!v.is(Envelope, stored)) return { ...missing, damaged: true };
  // An expired entry stays readable until it is deleted, so the deadline is checked here.
  if (stored.expiresAt <= now) return missing;
  const value = decode(table, stored);
  return { key, value, damaged: value === undefined, expiresAt: stored.expiresAt };
}

/** A value as an envelope holds it. */
export function storedData<T>(table: Table<T>, value: T): unknown {
  const data = table.encode ? table.encode(value) : value;
  if (!table.compressed) return data;
  const text = JSON.stringify(data);
  return text.length < MIN_COMPRESSED_LENGTH ? text : new Uint8Array(deflateRawSync(text));
}

export function readData<T>(table: Table<T>, { version, data: stored }: Envelope): T | undefined {
  if (version > table.version) return undefined;
  try {
    const text = table.compressed && (stored instanceof Uint8Array ? `${inflateRawSync(stored)}` : stored);
    const data = typeof text === "string" ? JSON.parse(text) : stored;
    return v.parse(table.schema, version < table.version ? table.migrate?.(data, version) : data);
  } catch {
    return undefined;
  }
}
