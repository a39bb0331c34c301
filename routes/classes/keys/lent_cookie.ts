// Migrates a device that has the `lent` cookie. It meant "locked, but for these classes", beside secrets in the clear.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../../_shell/context.ts";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { rememberClass } from "../pupil/known_classes.ts";
import { readSession } from "../pupil/session.ts";
import { lockDevice } from "./device.ts";

const COOKIE_NAME = "lent";

/** Gives no promise for a device that has nothing to migrate. */
export function migrateLent(c: AppContext): Promise<undefined> | undefined {
  const unlocked = getCookie(c, COOKIE_NAME)?.split(".");
  return unlocked && Promise.all([readSession(c), lockDevice(c, unlocked)]).then(([session]) => {
    if (session) rememberClass(c, session.term, session.pupil);
    writeCookie(c, COOKIE_NAME, "");
    return undefined;
  });
}
