import { getCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import { LRUCache } from "lru-cache";
import { isLanguage, type Language, type Locale, localeFor, matchLanguage } from "../../_locales/locale.ts";
import type { AppContext } from "../context.ts";
import { writeCookie } from "./cookies.ts";

const COOKIE_NAME = "language";
const MAX_HEADERS = 200;

/** Negotiating asks `Intl`, which costs more than rendering a page. */
const negotiated = new LRUCache<string, Locale, [string, Language | undefined]>({
  max: MAX_HEADERS,
  memoMethod: (_key, _stale, { context }) => negotiate(...context),
});

/** The language that the visitor chose or, until they do, the best that their browser asks for. */
export function localeOf(c: AppContext): Locale {
  let locale = c.get("locale");
  if (!locale) {
    const chosen = getCookie(c, COOKIE_NAME), asked = c.req.header("accept-language") ?? "";
    const language = isLanguage(chosen) ? chosen : undefined;
    c.set("locale", locale = negotiated.memo(`${language} ${asked}`, { context: [asked, language] }));
  }
  return locale;
}

export function chooseLanguage(c: AppContext, language: Language): void {
  writeCookie(c, COOKIE_NAME, language);
}

function negotiate(header: string, chosen: Language | undefined): Locale {
  const tags = parseAccept(header).filter(({ q }) => q > 0).map(({ type }) => type);
  return localeFor(chosen ?? tags.map(matchLanguage).find(Boolean) ?? "en", tags[0]);
}
