import type { AppContext } from "../../_shell/context.ts";
import { makeOnce, postToken, REPEAT_MS } from "../../_shell/forms/once.ts";
import { timeZoneOf } from "../../_shell/visitor/time_zone.ts";
import { hashToken, randomToken } from "../../_shell/visitor/tokens.ts";
import type { Transaction } from "../../_store/store.ts";
import { claimCode, CODE_LENGTH } from "../codes.ts";
import { openLink } from "../keys/teacher.ts";
import { keptUntil } from "../term/lifetime.ts";
import { drawPin, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { type TermClass, terms, writeClass } from "../term/tables.ts";
import { storeKey } from "../keys/device.ts";

/**
 * Stores one class for a post and its repeats, and opens it on this device. `along` joins the same write.
 * A class that lasts shares the link and PIN that are open here, unless it `isApart`. A family always has its own,
 * since that link goes to every device in the house.
 */
export async function createClass(
  c: AppContext,
  { isApart, ...given }: Pick<TermClass, "name" | "pupils"> & Partial<TermClass> & { isApart?: boolean },
  along?: (transaction: Transaction, term: TermClass) => void,
): Promise<TermClass> {
  const isLinked = !given.openWork && !given.isSample;
  const link = isLinked && !isApart && !given.isFamily ? await openLink(c) : undefined;
  const [now, secret] = [c.env.now(), link?.secret ?? postToken(c, "secret")];
  const details = {
    secretHash: hashToken(secret),
    isLinked,
    teacherPin: link?.term.teacherPin ?? drawPin(c, "teacher", TEACHER_PIN_DIGITS),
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
        writeClass(transaction, term);
        along?.(transaction, term);
        return term;
      });
      // After Back, the quiz's form makes another class. A list of names never makes two.
      const isRepeat = held?.secretHash === details.secretHash && (isLinked || now - held.createdAt < REPEAT_MS);
      return isRepeat ? held : undefined;
    }), CODE_LENGTH);
  storeKey(c, made.code, secret);
  return made;
}
