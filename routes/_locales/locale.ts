import { LRUCache } from "lru-cache";
import type { Notation } from "../../engines/maths/mod.ts";
import { type Catalogue, CATALOGUES } from "./catalogues.ts";
import { currencyOf, WHOLE_CURRENCIES } from "./regions.ts";

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** A language's words, and its way of writing numbers and times. */
export interface Locale {
  /** A worker is sent this, and gets the same locale from `localeById`. */
  id: string;
  language: Language;
  /** The visitor's country, such as `GB`, or else the one where most of the language's readers live. */
  region: string;
  /** The sign on that country's coins and notes. */
  cash: string;
  words: Catalogue;
  /** How the numbers of a question or an answer are read and written. */
  notation: Notation;
  /** With grouped digits and at most one decimal. */
  number(value: number): string;
  /** 0.8 is "80%". */
  percent(fraction: number): string;
  bytes(count: number): string;
  /** The day, in UTC. */
  date(time: number): string;
  /** "Mon 4 Jan". */
  weekday(time: number): string;
  /** "5 minutes ago". Pages prefer this to a clock time, because the server does not know the visitor's time zone. */
  ago(time: number, now: number): string;
}

const UNIT_SECONDS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

const MAX_REGIONAL_LOCALES = 200;

/** `tag` is the locale whose country it takes, with its money, its order of dates and its decimal mark. */
function createLocale(language: Language, tag: string = language): Locale {
  const { region = "001" } = new Intl.Locale(tag).maximize();
  const numbers = hasDecimalComma(tag) === hasDecimalComma(language) ? language : tag;
  const unit = (name: string): Intl.NumberFormat => new Intl.NumberFormat(language, { style: "unit", unit: name });
  const [kilobytes, megabytes] = [unit("kilobyte"), unit("megabyte")];
  const relative = new Intl.RelativeTimeFormat(language);
  const usual = CATALOGUES[language];
  const words = { ...usual, wording: { ...usual.wording, currency: currencyOf(region) ?? usual.wording.currency } };
  return {
    id: `${language}/${tag}`,
    language,
    region,
    cash: WHOLE_CURRENCIES[region] ?? words.wording.currency,
    words,
    notation: { decimalComma: hasDecimalComma(numbers), wording: words.wording },
    number: new Intl.NumberFormat(numbers, { numberingSystem: "latn", maximumFractionDigits: 1 }).format,
    percent: new Intl.NumberFormat(language, { style: "percent" }).format,
    bytes: (count) =>
      count < 1e6 ? kilobytes.format(Math.floor(count / 1e3)) : megabytes.format(Math.floor(count / 1e6)),
    date: new Intl.DateTimeFormat(`${language}-${region}`, { dateStyle: "medium", timeZone: "UTC" }).format,
    weekday: new Intl.DateTimeFormat(`${language}-${region}`, {
      weekday: "short",
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    }).format,
    ago(time, now) {
      const seconds = (now - time) / 1000;
      const found = UNIT_SECONDS.find(([, length]) => seconds >= length);
      return found ? relative.format(-Math.floor(seconds / found[1]), found[0]) : words.shell.justNow;
    },
  };
}

export const LOCALES = Object.fromEntries(
  LANGUAGES.map((language) => [language, createLocale(language)]),
) as Record<Language, Locale>;

/**
 * A language as it is shown to a browser whose own locale is `tag`: in Germany, English has euros and
 * decimal commas.
 * Someone who prefers another of our languages to their browser's gets that language's numbers too.
 */
export function localeFor(language: Language, tag: string | undefined): Locale {
  const isOwn = tag !== undefined && (matchLanguage(tag) ?? language) === language && isKnown(tag);
  return isOwn ? localeById(`${language}/${new Intl.Locale(tag).baseName}`) : LOCALES[language];
}

const regional = new LRUCache<string, Locale>({
  max: MAX_REGIONAL_LOCALES,
  memoMethod: (id) => createLocale(...id.split("/") as [Language, string]),
});

export function localeById(id: string): Locale {
  const [language, tag] = id.split("/") as [Language, string];
  return tag === language ? LOCALES[language] : regional.memo(id);
}

/** An age as the visitor's schools name it: at 8, "Year 4" in England and "Grade 3" in the United States. */
export function schoolYear(age: number, { words, region }: Pick<Locale, "words" | "region">): string {
  return words.years.name(age, region);
}

function hasDecimalComma(tag: string): boolean {
  return (0.5).toLocaleString(tag).includes(",");
}

/** For any other tag, `Intl` would throw, or take the server's own locale. */
function isKnown(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export function isLanguage(text: string | undefined): text is Language {
  return text !== undefined && Object.hasOwn(CATALOGUES, text);
}

/** The catalogue for a tag such as `hu-HU` or `zh-TW`, if there is one. */
export function matchLanguage(tag: string): Language | undefined {
  // A terminal's tags look like `zh_TW.UTF-8`.
  const [name = ""] = tag.replaceAll("_", "-").split(".");
  try {
    const { language, script } = new Intl.Locale(name).maximize();
    return [language, `${language}-${script}`].find(isLanguage);
  } catch {
    return undefined;
  }
}
