// The teachers' secrets that a device holds. Locking it encrypts each with a key that never leaves the server.
import type { AppContext } from "../../_shell/context.ts";
import { changeDevice, deviceOf, type TeacherKey } from "../../_shell/visitor/device.ts";
import { deriveToken, hashToken, xorTokens } from "../../_shell/visitor/tokens.ts";
import { type TermClass, terms } from "../term/tables.ts";

/** Encrypts a secret, or decrypts it again. Each secret has a key of its own, which is as long as it is. */
function toggleLock({ seed }: TermClass, secretHash: string, secret: string): string {
  return xorTokens(secret, deriveToken([seed, secretHash, "lock"]));
}

/** The teacher's secret, if that is what this key holds. A locked key's secret must never leave the server before `unlock`. */
export function secretIn({ secret, isLocked }: TeacherKey, term: TermClass): string | undefined {
  return [term.secretHash, ...[term.colleague ?? [], term.otherLinks ?? []].flat().map(({ hash }) => hash)].map(
    (hash) => {
      const plain = isLocked ? toggleLock(term, hash, secret) : secret;
      return hashToken(plain) === hash ? plain : undefined;
    },
  ).find(Boolean);
}

function replaceKey(c: AppContext, code: string, ...added: TeacherKey[]): void {
  changeDevice(c, { keys: [...added, ...deviceOf(c).keys.filter((key) => key.code !== code)] });
}

/** Opens the class on this device. Without a secret, the device forgets the class. */
export function storeKey(c: AppContext, code: string, secret?: string): void {
  replaceKey(c, code, ...secret ? [{ code, secret, isLocked: false }] : []);
}

export function storeLockedKey(c: AppContext, term: TermClass, secret: string): void {
  replaceKey(c, term.code, lockedKey(term, secret));
}

function lockedKey(term: TermClass, secret: string): TeacherKey {
  return { code: term.code, secret: toggleLock(term, hashToken(secret), secret), isLocked: true };
}

/** Locks every class on this device but those whose codes are in `spared`. Keys of deleted classes are dropped. */
export async function lockDevice(c: AppContext, spared: readonly string[] = []): Promise<void> {
  const { keys } = deviceOf(c);
  const open = keys.filter(({ code, isLocked }) => !isLocked && !spared.includes(code));
  if (open.length === 0) return;
  const found = await c.env.store.readMany(terms, open.map(({ code }) => [code]));
  changeDevice(c, {
    keys: keys.flatMap((key) => {
      if (!open.includes(key)) return key;
      const term = found[open.indexOf(key)]!.value;
      return term && secretIn(key, term) ? lockedKey(term, key.secret) : [];
    }),
  });
}
