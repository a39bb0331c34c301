import { type Operator, OPERATORS } from "../arithmetic/expression.ts";
import { Question } from "../question.ts";
import type { Cards, Day, Outcome } from "./cards.ts";
import { EMPTY_PURSE, type Purse } from "./stars.ts";

/** How many seconds an answer may take and still be remembered rather than worked out. 0 is no clock. */
export const QUICK_SECONDS = [3, 6, 12, 0] as const;
export type QuickSeconds = typeof QUICK_SECONDS[number];

/** How far the search for a child's edge in one operation has come. */
export interface Placement {
  /** How many facts the next question leaps over, itself included. */
  readonly stride: number;
  /** Answers that were not quick. */
  readonly strikes: number;
}

export interface RoundOptions {
  /** The one operation that the round keeps to, if it does. */
  readonly focus?: Operator;
  /** The sign on the coins and notes that its questions show. */
  readonly cash?: string;
  /** It is half as long. */
  readonly isShort?: boolean;
}

export interface Round extends RoundOptions {
  readonly day: Day;
  /** The cards that were missed in the round before. They come before anything new. */
  readonly missedBefore?: readonly string[];
  /** The card whose question is on screen. A finished round has none. */
  readonly asking?: string;
  readonly question?: Question;
  /** The last wrong answer that it was given. The question then stays until the right one is typed. */
  readonly missedWith?: string;
  /** Every question answered, oldest first. */
  readonly answers: readonly { readonly id: string; readonly outcome: Outcome }[];
  readonly spentMs: number;
  /** The cards that were mastered in this round. */
  readonly stars: readonly string[];
  /** How many facts had been answered well when it began. */
  readonly knownBefore: number;
}

/** All that practice knows of one child. */
export interface Learner {
  /** How many questions have been left behind. It varies each question, and tells a page that is out of date. */
  readonly turn: number;
  readonly cards: Cards;
  readonly placements: Readonly<Partial<Record<Operator, Placement>>>;
  /** In years. Null if they were asked and did not say. */
  readonly age?: number | null;
  /** The day on which they gave that age, or it last went up. */
  readonly ageOn?: Day;
  /** Whether rounds follow the school year of that age. */
  readonly withYear: boolean;
  readonly operators: readonly Operator[];
  /** The skills that the child or their teacher chose, each perhaps at a level. */
  readonly skills: readonly string[];
  readonly quickSeconds: QuickSeconds;
  /** The days with any practice, oldest first. */
  readonly days: readonly Day[];
  /** The days on which a round was played to its end, oldest first. A pupil's are by their class's calendar. */
  readonly finishedDays: readonly Day[];
  /** How many facts were mastered at the end of each week with any practice, oldest first. */
  readonly weeks: readonly { readonly monday: Day; readonly stars: number }[];
  readonly purse: Purse;
  readonly round?: Round;
}

export const NEW_LEARNER: Learner = {
  turn: 0,
  cards: {},
  placements: {},
  withYear: true,
  operators: OPERATORS,
  skills: [],
  quickSeconds: 6,
  days: [],
  finishedDays: [],
  weeks: [],
  purse: EMPTY_PURSE,
};
