import { formatTicks } from "../../islands/shared/format.ts";
import type { Locale } from "../_locales/locale.ts";
import type { Portrait } from "../_shell/animal/pictures.tsx";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import type { Finish } from "./score_tables.ts";

/** "12,400" or "1:07.25". */
export function scoreText(
  { unit, value, unranked }: Pick<Finish, "unit" | "value" | "unranked">,
  locale: Locale,
): string {
  if (value === null) return locale.words.scores.unfinished;
  const score = unit === "ticks" ? formatTicks(value) : locale.number(value);
  return unranked ? `${score} · ${locale.words.realtime.unranked}` : score;
}

/** Whose score it is. A player who is gone has no nickname. */
export function scorerName(player: Portrait | undefined, { words }: Locale): string {
  return player ? nicknameText(player.nickname, words) : words.scores.someone;
}
