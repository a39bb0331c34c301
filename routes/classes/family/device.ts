// On a family's own device, a child signs in by tapping their name.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../../_shell/context.ts";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { deriveToken, isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "../codes.ts";
import type { TermClass } from "../term/tables.ts";

const COOKIE_NAME = "family";

/** It depends on the parent's link, so replacing that shuts a lost device out. */
const entryFor = ({ code, seed, secretHash }: TermClass): string =>
  `${code}-${deriveToken([seed, secretHash, "family"])}`;

/** Any device on which a parent has opened the family's page is the family's. */
export function rememberFamily(c: AppContext, term: TermClass): void {
  if (term.isFamily && !isFamilyDevice(c, term)) writeCookie(c, COOKIE_NAME, entryFor(term));
}

export function forgetFamily(c: AppContext, { code }: Pick<TermClass, "code">): void {
  if (familyCode(c) === code) writeCookie(c, COOKIE_NAME, "");
}

export function isFamilyDevice(c: AppContext, term: TermClass): boolean {
  return !!term.isFamily && getCookie(c, COOKIE_NAME) === entryFor(term);
}

/** What the cookie claims, which is enough for a link. */
export function familyCode(c: AppContext): string | undefined {
  const [code] = getCookie(c, COOKIE_NAME)?.split("-") ?? [];
  return isToken(code, CODE_LENGTH) ? code : undefined;
}
