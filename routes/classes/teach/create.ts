import type { AppContext } from "../../_shell/context.ts";
import { makeOnce, postToken, REPEAT_MS } from "../../_shell/forms/once.ts";
import { timeZoneOf } from "../../_shell/visitor/time_zone.ts";
import { hashToken, randomToken } from "../../_shell/visitor/tokens.ts";
import type { Transaction } from "../../_store/store.ts";
import { claimCode, CODE_LENGTH } from "../codes.ts";
import { keptUntil } from "../term/keeping.ts";
import { drawPin, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { expiryOf, type TermClass, terms } from "../term/tables.ts";
import { keepKey } from "./keys.ts";

/** Stores one class for a post and its repeats, and opens it on this device. `along` joins the same write. */
export async function createClass(
  c: AppContext,
  given: Pick<TermClass, "name" | "pupils"> & Partial<TermClass>,
  along?: (transaction: Transaction, term: TermClass) => void,
): Promise<TermClass> {
  const [now, secret] = [c.env.now(), postToken(c, "secret")];
  const details = {
    secretHash: hashToken(secret),
    teacherPin: drawPin(c, "teacher", TEACHER_PIN_DIGITS),
    seed: randomToken(),
    games: "all",
    timeZone: timeZoneOf(c),
    createdAt: now,
    usedAt: now,
    keptUntil: keptUntil(now),
    ...given,
  } as const;
  const made = await makeOnce(c, (code) =>
    c.env.store.transact(async (transaction) => {
      const held = await claimCode(transaction, terms, code, () => {
        const term = { ...details, code };
        transaction.set(terms, [code], term, expiryOf(term));
        along?.(transaction, term);
        return term;
      });
      // After Back, the quiz's form makes another class. A list of names never makes two.
      const isRepeat = held?.secretHash === details.secretHash && (!given.openWork || now - held.createdAt < REPEAT_MS);
      return isRepeat ? held : undefined;
    }), CODE_LENGTH);
  keepKey(c, made.code, secret);
  return made;
}
