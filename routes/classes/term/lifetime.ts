// How long a class is kept, and how it is erased.
import * as v from "valibot";
import type { Bindings } from "../../_shell/context.ts";
import { erasePlayer } from "../../_shell/feature.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { DAY_MS, defineTable } from "../../_store/table.ts";
import { eraseRoom, roomCodes } from "../room/tables.ts";
import { markRecords, papers, practiceDays, sittings, works } from "../work/tables.ts";
import { addChore, chores } from "./chores.ts";
import { pinMisses } from "./pins.ts";
import {
  isTemporary,
  playerIdOf,
  type Pupil,
  TERM_LIFETIME_MS,
  type TermClass,
  termPulses,
  terms,
  writeClass,
} from "./tables.ts";

/** How far beyond the class's own expiry its work and marks are kept, so that they are rewritten only this often. */
const RENEWAL_MS = 30 * DAY_MS;
/** In place of a pupil's id, for all of a class. */
const EVERYONE = "";

/** Keyed by code and pupil: what is left to erase. It is stored in the write that erases the names, and holds no name. */
export const erasures = defineTable({
  name: "term-erasure",
  version: 1,
  schema: v.object({ playerIds: v.array(v.string()) }),
  lifetimeMs: TERM_LIFETIME_MS + RENEWAL_MS,
});

type Site = Pick<Bindings, "store" | "features">;

export function keptUntil(now: number): number {
  return now + TERM_LIFETIME_MS + RENEWAL_MS;
}

/** Changes a class, unless it has gone, and gives it as it then is. */
export function changeClass(
  store: Store,
  code: string,
  change: (term: TermClass, transaction: Transaction) => Partial<TermClass> | Promise<Partial<TermClass>>,
): Promise<TermClass | undefined> {
  return store.transact(async (transaction) => {
    const { value: before } = await transaction.read(terms, [code]);
    if (!before) return undefined;
    const changes = await change(before, transaction), term = { ...before, ...changes };
    if (Object.keys(changes).length > 0) writeClass(transaction, term, before);
    return term;
  });
}

export async function changePupil(store: Store, code: string, { id }: Pupil, change: Partial<Pupil>): Promise<void> {
  await changeClass(store, code, ({ pupils }) => ({
    pupils: pupils.map((pupil) => pupil.id === id ? { ...pupil, ...change } : pupil),
  }));
}

/** Starts the class's days afresh, at most once a day. Its work and marks are left to the server's upkeep. */
export async function noteUse(store: Store, term: TermClass, now: number): Promise<TermClass> {
  const isNoted = (term: TermClass): boolean => isTemporary(term) || now - term.usedAt < DAY_MS;
  if (isNoted(term)) return term;
  return await changeClass(store, term.code, (current, transaction) => {
    if (isNoted(current)) return {};
    if (current.keptUntil >= now + TERM_LIFETIME_MS) return { usedAt: now };
    addChore(transaction, term.code, "renew");
    return { usedAt: now, keptUntil: keptUntil(now) };
  }) ?? term;
}

/** The name goes in the first write, which also notes what is left, so `finishErasures` can take over from there. */
export async function removePupil(site: Site, code: string, pupil: Pupil): Promise<void> {
  await changeClass(site.store, code, (term, transaction) => {
    transaction.set(erasures, [code, pupil.id], { playerIds: [playerIdOf(term, pupil)] });
    return { pupils: term.pupils.filter(({ id }) => id !== pupil.id) };
  });
  await finishErasures(site, [code]);
}

export async function removeClass(site: Site, code: string): Promise<void> {
  await beginRemoval(site.store, code);
  await finishErasures(site, [code]);
}

/** Erases a class's names, and leaves the rest to `finishErasures`. */
export function beginRemoval(store: Store, code: string): Promise<void> {
  return store.transact(async (transaction) => {
    const { value: term } = await transaction.read(terms, [code]);
    if (!term) return;
    writeClass(transaction, undefined, term);
    transaction.set(erasures, [code, EVERYONE], { playerIds: term.pupils.map((pupil) => playerIdOf(term, pupil)) });
  });
}

/** Erases what removed pupils and classes have left, of one class or of all. Each step can be repeated. */
export async function finishErasures({ store, features }: Site, codes: string[] = []): Promise<void> {
  for (const { key, value: { playerIds } } of await store.list(erasures, codes)) {
    const [code, pupilId] = key as [string, string];
    const prefix = pupilId === EVERYONE ? [code] : [code, pupilId];
    for (const table of [sittings, papers, markRecords, practiceDays, pinMisses]) await store.deleteAll(table, prefix);
    for (const playerId of playerIds) await erasePlayer(store, features, playerId);
    if (pupilId === EVERYONE) {
      const roomCode = await store.get(roomCodes, [code]);
      if (roomCode) await eraseRoom(store, roomCode);
      for (const table of [works, termPulses, roomCodes, chores]) await store.deleteAll(table, [code]);
    }
    await store.delete(erasures, key);
  }
}
