// Without JavaScript, a link or a GET form can say whom its page was made for only in its address.
// `visitor.client.ts` takes the names out again, since it covers the page as soon as the visitor changes.
import type { AppContext } from "../context.ts";
import { ownPath } from "./previous_page.ts";
import { FOR_PARAMETER } from "./protocol.ts";

// Visitors' text cannot match these: the renderer escapes every `<` and `"` in it.
const LINK = /(<a (?:[^<]*? )?href="|<meta http-equiv="refresh" content="\d+; url=)(\/[^"#]*)/g;
const GET_FORM = /<form(?: (?!method="post")[\w:-]+(?:="[^"]*")?)*>/g;
const NAME_IN_QUERY = new RegExp(`[?&]${FOR_PARAMETER}=[^&]*`, "g");

/** Adds a visitor's public name to each link and GET form of a rendered page. */
export function nameRequests(html: string, name: string): string {
  return html
    .replace(
      LINK,
      (_, start, address) => `${start}${address}${address.includes("?") ? "&amp;" : "?"}${FOR_PARAMETER}=${name}`,
    )
    .replace(GET_FORM, `$&<input type="hidden" name="${FOR_PARAMETER}" value="${name}"/>`);
}

/** This request's address, without the name that `nameRequests` added. */
export function unnamedAddress(c: AppContext): string {
  const url = new URL(c.req.url);
  url.search = url.search.replace(NAME_IN_QUERY, "").slice(1);
  return ownPath(c, url.href, "/");
}
