// The schedule. Each fact or skill that a child has met has a card, whose level says how many days pass before it returns.

/** Days since 1 January 1970, by the child's own calendar. */
export type Day = number;

export type Outcome = "quick" | "slow" | "missed";
export type Mastery = "new" | "learning" | "known" | "mastered";

export interface Card {
  readonly level: number;
  readonly due: Day;
  /** How often it has been missed, which tells a stubborn fact from a passing slip. */
  readonly misses: number;
  /** A skill's right answers in a row, since its level last changed. */
  readonly streak?: number;
  /** Placement leapt over this fact, and it has not been asked yet. */
  readonly isPresumed?: boolean;
}

/** By the id of a fact or of a skill. */
export type Cards = Readonly<Record<string, Card>>;

/** By level: missed, learning, known, then mastered ever more firmly. */
const DAYS_UNTIL_DUE = [0, 1, 2, 4, 7, 14, 28, 60];
const LEARNING_LEVEL = 1;
export const KNOWN_LEVEL = 2;
const MASTERED_LEVEL = 3;
/** One right answer says little about a skill, so until it is mastered this many in a row count as one quick answer to a fact. */
export const SKILL_STREAK = 3;

export function cardAt(level: number, day: Day, misses = 0): Card {
  const capped = Math.min(level, DAYS_UNTIL_DUE.length - 1);
  return { level: capped, due: day + DAYS_UNTIL_DUE[capped]!, misses };
}

export function reviewFact(card: Card | undefined, outcome: Outcome, day: Day): Card {
  if (card?.isPresumed) return reviewFact(undefined, outcome, day);
  const { level = LEARNING_LEVEL, due = day, misses = 0 } = card ?? {};
  if (outcome === "missed") return cardAt(0, day, misses + 1);
  if (outcome === "slow") return cardAt(level >= MASTERED_LEVEL ? KNOWN_LEVEL : LEARNING_LEVEL, day, misses);
  // An answer before the day that it was due shows nothing about the longer wait.
  return card && due > day ? card : cardAt(level + 1, day, misses);
}

/** A skill takes working out, so it has no clock, and one slip costs one level rather than all. */
export function reviewSkill(card: Card | undefined, right: boolean, day: Day): Card {
  const { level = LEARNING_LEVEL, due = day, misses = 0, streak = 0 } = card ?? {};
  if (!right) return { level: Math.max(level - 1, LEARNING_LEVEL), due: day, misses: misses + 1 };
  if (card && due > day) return card;
  const needed = level >= MASTERED_LEVEL ? 1 : SKILL_STREAK;
  return streak + 1 < needed ? { level, due, misses, streak: streak + 1 } : cardAt(level + 1, day, misses);
}

/** What the child's own answers have shown. */
export function masteryOf(card: Card | undefined): Mastery {
  if (!card || card.isPresumed) return "new";
  return card.level >= MASTERED_LEVEL ? "mastered" : card.level >= KNOWN_LEVEL ? "known" : "learning";
}

export function isKnown(card: Card | undefined): boolean {
  return card !== undefined && card.level >= KNOWN_LEVEL;
}
