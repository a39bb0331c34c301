// What the site's host can do to a class, with no teacher's link.
import type { Bindings } from "../_shell/context.ts";
import { hashToken, randomToken } from "../_shell/visitor/tokens.ts";
import { secretPath } from "./teach/access.ts";
import { changeClass } from "./term/lifetime.ts";
import { pinMisses, randomPin, TEACHER, TEACHER_PIN_DIGITS } from "./term/pins.ts";
import { type TermClass, terms } from "./term/tables.ts";

export { removeClass } from "./term/lifetime.ts";
export type { TermClass };

type Site = Pick<Bindings, "store">;

/** Every class, the newest first. */
export async function hostedClasses({ store }: Site): Promise<TermClass[]> {
  return (await store.list(terms, [])).map(({ value }) => value).sort((one, other) => other.createdAt - one.createdAt);
}

/** Ends the teacher's links and PIN, and gives new ones. */
export async function replaceLinkAsHost({ store }: Site, code: string): Promise<{ path: string; pin: string }> {
  const [secret, pin] = [randomToken(), randomPin(TEACHER_PIN_DIGITS)];
  await changeClass(store, code, (_, transaction) => {
    transaction.delete(pinMisses, [code, TEACHER]);
    return {
      secretHash: hashToken(secret),
      otherLinks: undefined,
      colleague: undefined,
      isLinked: true,
      teacherPin: pin,
    };
  });
  return { path: secretPath(secret, { code }), pin };
}
