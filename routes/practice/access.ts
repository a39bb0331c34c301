import { isSkillChoice, type Operator } from "../../engines/maths/mod.ts";
import { factQuestion, type Learner, NEW_LEARNER, questionOfCard } from "../../engines/maths/practice/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import type { DrillState } from "../_questions/drill/take_answer.ts";
import { choiceName, factName } from "../_questions/picker/topics.ts";
import type { AppContext } from "../_shell/context.ts";
import { currentPlayerId } from "../_shell/player.ts";
import { readLearner } from "./tables.ts";

export const PATHS = {
  today: "/quiz/practice",
  progress: "/me#progress",
  report: "/quiz/practice/report",
  settings: "/quiz/practice/settings",
  games: "/quiz/practice/games",
  stars: "/me/stars",
  tablesCheck: "/quiz/tables-check",
};

export const PRACTICE_STYLES = ["quiz/progress", "practice"];

/** The round of the day, or one that keeps to one operation. */
export function roundPath(focus?: Operator): string {
  return `${PATHS.today}/${focus ?? "today"}`;
}

export async function learnerOf(c: AppContext): Promise<Learner> {
  const playerId = currentPlayerId(c);
  return playerId ? await readLearner(c.env.store, playerId) : NEW_LEARNER;
}

/** `7 × 8`, or a skill's name. */
export function cardName(card: string, locale: Locale): string {
  return isSkillChoice(card) ? choiceName(card, locale.words) : factName(factQuestion(card), locale);
}

/** A turn is named by its number and its card, since a new round may ask another card under the same number. */
export function drillOf({ turn, round }: Learner): DrillState {
  const last = round?.answers.at(round.missedWith === undefined ? -1 : -2)?.id;
  return {
    inHand: round?.asking ? { turn: `${turn} ${round.asking}`, question: round.question! } : undefined,
    // Only a right answer moves a round on.
    previous: last
      ? { turn: `${turn - 1} ${last}`, question: questionOfCard(last, turn - 1, round?.cash), isRight: true }
      : undefined,
  };
}
