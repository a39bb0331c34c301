import type { MiddlewareHandler } from "hono";
import type { AppContext, AppEnv } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";
import { limit } from "./limits.ts";

const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
  // With no-referrer, a form post on plain HTTP carries "Origin: null" and could not be told from a forged one.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

const secured = new WeakSet<Response>();

/** Returns a function that makes responses with these headers and the security headers, which `secure` then skips. */
export function secureResponses(own: Record<string, string>): (body: BodyInit) => Response {
  const init = { headers: new Headers({ ...SECURITY_HEADERS, ...own }) }; // a plain object is checked anew each time
  return (body) => {
    const response = new Response(body, init);
    secured.add(response);
    return response;
  };
}

/** Adds the headers that every response carries. Nothing is cached unless its handler says so. */
export function secure(response: Response): Response {
  // Even reading a response's headers takes it off Deno's fast path.
  if (secured.has(response)) return response;
  const { headers } = response;
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  return response;
}

/** Refuses a post from another site, whatever its content type, and counts the rest against the rate of writes. */
export function guardWrites(): MiddlewareHandler<AppEnv> {
  return (c, next) => {
    if (isCrossSite(c)) throw new Refusal(403, localeOf(c).words.shell.errors.crossSite);
    limit(c, "writes");
    return next();
  };
}

/** Browsers send `Sec-Fetch-Site` only over TLS or to localhost, but `Origin` with every post. Other programs send neither. */
function isCrossSite(c: AppContext): boolean {
  const site = c.req.header("sec-fetch-site");
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  const origin = c.req.header("origin");
  return origin !== undefined && !isOwnUrl(c, URL.parse(origin));
}

export function isOwnUrl(c: AppContext, url: URL | null): url is URL {
  return url !== null && (url.origin === c.env.settings.publicOrigin || url.host === new URL(c.req.url).host);
}
