// A word such as "Saved" for the page that a post leads to. In the address, it would travel with reloads and shared links.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../context.ts";
import { writeCookie } from "./cookies.ts";

const COOKIE_NAME = "notice";
/** Long enough for a slow network to follow one redirect. */
const COOKIE_SECONDS = 30;

/** Redirects after a post, and leaves a code for the page there to take. */
export function redirectWithNotice(c: AppContext, address: string, code: string): Response {
  writeCookie(c, COOKIE_NAME, `${address.split("?")[0]} ${code}`, { seconds: COOKIE_SECONDS });
  return c.redirect(address, 303);
}

/** The code that was left for this page, once. */
export function takeNotice(c: AppContext): string | undefined {
  const [path, code] = getCookie(c, COOKIE_NAME)?.split(" ") ?? [];
  if (path !== c.req.path) return undefined;
  writeCookie(c, COOKIE_NAME, "");
  return code;
}
