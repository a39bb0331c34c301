import { getCookie, setCookie } from "hono/cookie";
import { LRUCache } from "lru-cache";
import type { Locale } from "../../_locales/locale.ts";
import { DAY_MS } from "../../_store/table.ts";
import type { AppContext } from "../context.ts";
import { localeOf } from "./language.ts";

/** `time_zone.client.ts` sets it. Without JavaScript, practice's settings do. */
const ZONE_COOKIE = "zone";
const COOKIE_SECONDS = 400 * 86_400;
export const TIME_ZONES = Intl.supportedValuesOf("timeZone");
const MAX_CALENDARS = 500;

/** Making a formatter takes far longer than using one. */
const calendars = new LRUCache<string, Intl.DateTimeFormat, [string, Intl.DateTimeFormatOptions]>({
  max: MAX_CALENDARS,
  memoMethod(_key, _stale, { context: [language, options] }): Intl.DateTimeFormat {
    try {
      return new Intl.DateTimeFormat(language, options);
    } catch {
      return new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" }); // a zone that this server lacks
    }
  },
});

function calendarOf(timeZone: string, language: string, dateStyle: "short" | "medium"): Intl.DateTimeFormat {
  return calendars.memo(`${language} ${dateStyle} ${timeZone}`, { context: [language, { dateStyle, timeZone }] });
}

const claimedZone = (c: AppContext): string => getCookie(c, ZONE_COOKIE) ?? "UTC";

export function timeZoneOf(c: AppContext): string {
  return calendarOf(claimedZone(c), "en-GB", "short").resolvedOptions().timeZone;
}

/** This cookie is not `HttpOnly`, since a script keeps it up to date. */
export function chooseTimeZone(c: AppContext, zone: string): void {
  if (TIME_ZONES.includes(zone)) setCookie(c, ZONE_COOKIE, zone, { maxAge: COOKIE_SECONDS, sameSite: "Lax" });
}

/** Today by the visitor's own calendar, in days since 1 January 1970. */
export function todayOf(c: AppContext): number {
  return dayOf(c.env.now(), claimedZone(c));
}

/** Every zone's day starts on a whole minute, and most of a pupil's requests ask for it several times. */
const days = new LRUCache<string, number, [number, string]>({
  max: MAX_CALENDARS,
  memoMethod(_key, _stale, { context: [time, timeZone] }): number {
    const parts = calendarOf(timeZone, "en-GB", "short").formatToParts(time);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)!.value);
    return Date.UTC(part("year"), part("month") - 1, part("day")) / DAY_MS;
  },
});

export function dayOf(time: number, timeZone: string): number {
  return days.memo(`${Math.floor(time / 60_000)} ${timeZone}`, { context: [time, timeZone] });
}

/** The visitor's locale, giving dates in their own time zone. */
export function zonedLocaleOf(c: AppContext): Locale {
  const locale = localeOf(c);
  return { ...locale, date: calendarOf(claimedZone(c), `${locale.language}-${locale.region}`, "medium").format };
}
