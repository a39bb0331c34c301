interface DateNames {
  /** From Sunday. */
  weekdays: string[];
  shortWeekdays: string[];
  /** From January. */
  months: string[];
  /** The weekdays again, by their codes as options of a choice. */
  words: Record<string, string>;
}

const known = new Map<string, DateNames>();

export function dateNames(language: string): DateNames {
  if (!known.has(language)) known.set(language, lookUp(language));
  return known.get(language)!;
}

function lookUp(language: string): DateNames {
  const named = (options: Intl.DateTimeFormatOptions, times: number[]): string[] =>
    times.map(new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" }).format);
  // 2023 began on a Sunday.
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, day + 1));
  const weekdays = named({ weekday: "long" }, days);
  return {
    weekdays,
    shortWeekdays: named({ weekday: "short" }, days),
    months: named({ month: "long" }, Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month))),
    words: Object.fromEntries(weekdays.map((name, day) => [`weekday${day}`, name])),
  };
}
