import { formatTicks } from "../../islands/shared/format.ts";
import type { Locale } from "../_locales/locale.ts";
import type { Finish } from "../_store/scores.ts";

/** "12,400" or "1:07.25". */
export function scoreText({ unit, value }: Pick<Finish, "unit" | "value">, locale: Locale): string {
  if (value === null) return locale.words.scores.unfinished;
  return unit === "ticks" ? formatTicks(value) : locale.number(value);
}
