import type { AppContext } from "../context.ts";
import { isOwnUrl } from "../guards/security.ts";

/** The page that the visitor is on. The referrer follows htmx's changes of address, as a hidden field would not. */
export function previousPage(c: AppContext, fallback: string): string {
  return ownPath(c, c.get("firstSent")?.from ?? c.req.header("referer"), fallback);
}

/** An address that a visitor gave, if it is safe to send them to: it must be on this site. */
export function ownPath(c: AppContext, address: string | undefined, fallback: string): string {
  const url = address ? URL.parse(address, c.req.url) : null;
  return isOwnUrl(c, url) && !url.pathname.startsWith("//") ? url.pathname + url.search : fallback;
}
