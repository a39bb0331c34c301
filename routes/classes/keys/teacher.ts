// A teacher has no account. Their classes share the secret of one link and one PIN, and an index lists them by it.
import { KEYS_PER_READ } from "../../_store/calls.ts";
import type { AppContext } from "../../_shell/context.ts";
import { deviceOf } from "../../_shell/visitor/device.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import type { Store } from "../../_store/store.ts";
import { linkedClasses, type TermClass, terms, writeClass } from "../term/tables.ts";
import { secretIn, storeKey, storeLockedKey } from "./device.ts";

/** As many as one write can change together. */
export const MAX_CLASSES_PER_LINK = KEYS_PER_READ;

export interface HeldClass {
  term: TermClass;
  secret: string;
  isLocked: boolean;
}

/** The classes that this device has keys to, the latest first. A locked key's secret is for the server's own use. */
export async function heldClasses(c: AppContext): Promise<HeldClass[]> {
  const { keys } = deviceOf(c);
  const found = await c.env.store.readMany(terms, keys.map(({ code }) => [code]));
  return found.flatMap(({ value: term }, index) => {
    const secret = term && secretIn(keys[index]!, term);
    return secret ? { term, secret, isLocked: keys[index]!.isLocked } : [];
  });
}

export function isTeachersLink({ term, secret }: Pick<HeldClass, "term" | "secret">): boolean {
  return !!term.isLinked && hashToken(secret) === term.secretHash;
}

export async function classesOfLink(store: Store, secret: string): Promise<TermClass[]> {
  const hash = hashToken(secret), codes = await store.list(linkedClasses, [hash]);
  const found = await store.readMany(terms, codes.map(({ key }) => [key[1]!]));
  return found.flatMap(({ value }) => value?.secretHash === hash ? value : []);
}

export function holdAll(c: AppContext, classes: readonly TermClass[], secret: string, isLocked: boolean): void {
  for (const term of classes) isLocked ? storeLockedKey(c, term, secret) : storeKey(c, term.code, secret);
}

/** The link that is open on this device and has room for another class, if there is one. */
export async function openLink(c: AppContext): Promise<HeldClass | undefined> {
  const held = (await heldClasses(c)).find((held) => !held.isLocked && !held.term.isFamily && isTeachersLink(held));
  return held && (await classesOfLink(c.env.store, held.secret)).length < MAX_CLASSES_PER_LINK ? held : undefined;
}

/** Changes all of these classes in one write, so that no crash leaves them under two secrets. */
export function relink(
  store: Store,
  codes: readonly string[],
  change: (term: TermClass) => Partial<TermClass>,
): Promise<void> {
  return store.transact(async (transaction) => {
    for (const { value: term } of await Promise.all(codes.map((code) => transaction.read(terms, [code])))) {
      if (term) writeClass(transaction, { ...term, ...change(term), isLinked: true }, term);
    }
  });
}
