import { KEYS_PER_READ } from "./calls.ts";

type Stored = Deno.KvEntryMaybe<unknown>;

/**
 * Joins the reads that are asked for in the same tick into calls of ten keys, as a call costs several times what a key
 * does. A key that is asked for twice is read once.
 */
export function joinReads(getMany: (keys: Deno.KvKey[]) => Promise<Stored[]>): (key: Deno.KvKey) => Promise<Stored> {
  let open: { keys: Deno.KvKey[]; found: Promise<Stored[]> } | undefined;

  async function send(keys: Deno.KvKey[]): Promise<Stored[]> {
    await Promise.resolve(); // the caller's other reads join here
    open = undefined;
    return await getMany(keys);
  }

  return async (key) => {
    let index = open?.keys.findIndex((other) => isSameKey(key, other)) ?? -1;
    if (!open || (index < 0 && open.keys.length === KEYS_PER_READ)) {
      const keys: Deno.KvKey[] = [];
      open = { keys, found: send(keys) };
    }
    if (index < 0) index = open.keys.push(key) - 1;
    return (await open.found)[index]!;
  };
}

function isSameKey(one: Deno.KvKey, other: Deno.KvKey): boolean {
  return one.length === other.length && one.every((part, place) => Object.is(part, other[place]));
}

/** Lists that are asked for in the same tick under one name share one call. */
export function joinLists<T>(): (name: string, list: () => Promise<T>) => Promise<T> {
  const begun = new Map<string, Promise<T>>();
  return (name, list) => {
    if (begun.size === 0) Promise.resolve().then(() => begun.clear());
    if (!begun.has(name)) begun.set(name, list());
    return begun.get(name)!;
  };
}
