import { setCookie } from "hono/cookie";
import { type AppContext, requestOrigin } from "../context.ts";

/** 400 days, the longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

/** Sets a cookie, by default a lasting one for the whole site, or, given no value, removes it. */
export function writeCookie(
  c: AppContext,
  name: string,
  value: string,
  { path = "/", seconds = COOKIE_SECONDS, forScripts = false } = {},
): void {
  setCookie(c, name, value, {
    path,
    maxAge: value ? seconds : 0,
    httpOnly: !forScripts,
    // With Strict, a link from another site would arrive without the cookie, and a new player would replace the old.
    sameSite: "Lax",
    // Browsers drop a Secure cookie on a school's plain HTTP.
    secure: requestOrigin(c).startsWith("https:"),
  });
}
