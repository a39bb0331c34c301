// A learner is written with every answer, and a hosted database charges by the kilobyte.
// So the 242 facts are stored as three lists, without their names.
import * as v from "valibot";
import { OPERATORS, Question } from "../../engines/maths/mod.ts";
import {
  type Card,
  cardAt,
  EMPTY_PURSE,
  FACT_IDS,
  KNOWN_LEVEL,
  type Learner,
  operatorOfFact,
  questionOfCard,
  QUICK_SECONDS,
  withEarlierStars,
} from "../../engines/maths/practice/mod.ts";
import { Count, Counts, isCount } from "../_store/table.ts";

/** Part of the stored format: the ids in the order of their characters, from `add:1,1` to `subtract:9,9`. */
const STORED_ORDER = FACT_IDS.toSorted();

const Operator = v.picklist(OPERATORS);
const Outcome = v.picklist(["quick", "slow", "missed"]);
/** Null for a fact that has not been met. */
const ByFact = v.custom<(number | null)[]>((list) =>
  Array.isArray(list) && list.length === STORED_ORDER.length &&
  list.findIndex((item) => item !== null && !isCount(item)) < 0
);

export const StoredLearner = v.object({
  turn: Count,
  facts: v.object({ level: ByFact, due: ByFact, misses: ByFact }),
  /** The places in those lists of the facts that placement leapt over, and that have not been asked since. */
  presumed: v.optional(Counts, []),
  skillCards: v.record(v.string(), v.object({ level: Count, due: Count, misses: Count, streak: v.optional(Count) })),
  placements: v.record(Operator, v.object({ stride: Count, strikes: Count })),
  age: v.nullish(Count),
  ageOn: v.optional(Count),
  withYear: v.optional(v.boolean(), true),
  operators: v.array(Operator),
  skills: v.array(v.string()),
  quickSeconds: v.picklist(QUICK_SECONDS),
  days: Counts,
  finishedDays: Counts,
  weeks: v.array(v.object({ monday: Count, stars: Count })),
  /** Absent in a learner from before stars could be spent. */
  purse: v.optional(v.object({
    stars: Count,
    things: v.array(v.string()),
    skillsPaid: Count,
    award: v.optional(v.object({ day: Count, rounds: Count, forRound: Count, forSkill: Count })),
  })),
  round: v.optional(v.object({
    day: Count,
    focus: v.optional(Operator),
    cash: v.optional(v.string()),
    isShort: v.optional(v.boolean()),
    missedBefore: v.optional(v.array(v.string())),
    asking: v.optional(v.string()),
    question: v.optional(Question),
    missedWith: v.optional(v.string()),
    answers: v.array(v.object({ id: v.string(), outcome: Outcome })),
    spentMs: Count,
    stars: v.array(v.string()),
    knownBefore: Count,
  })),
});
type StoredLearner = v.InferOutput<typeof StoredLearner>;

export function toStored({ cards, ...rest }: Learner): StoredLearner {
  const factCards = STORED_ORDER.map((id) => cards[id]);
  const facts = {
    level: factCards.map((card) => card?.level ?? null),
    due: factCards.map((card) => card?.due ?? null),
    misses: factCards.map((card) => card?.misses ?? null),
  };
  const skillCards = Object.fromEntries(
    Object.keys(cards).filter((id) => !operatorOfFact(id)).map((id) => [id, cards[id]]),
  );
  const presumed = factCards.map((card, index) => card?.isPresumed ? index : -1).filter((index) => index >= 0);
  return v.parse(StoredLearner, { ...rest, facts, presumed, skillCards });
}

export function fromStored(
  { facts: { level, due, misses }, presumed, skillCards, purse, ...rest }: StoredLearner,
): Learner {
  const cards: Record<string, Card> = {}, isPresumed = new Set(presumed);
  STORED_ORDER.forEach((id, index) => {
    if (level[index] === null) return;
    const card = { level: level[index]!, due: due[index] ?? 0, misses: misses[index] ?? 0 };
    cards[id] = isPresumed.has(index) ? { ...card, isPresumed: true } : card;
  });
  const learner = { ...rest, cards: Object.assign(cards, skillCards), purse: purse ?? EMPTY_PURSE };
  return purse ? learner : withEarlierStars(learner);
}

/**
 * Format version 1 held only the card that was being asked, and only the last day with a finished round.
 * It did not tell the facts that placement leapt over from those that were answered.
 */
export function fromVersion1(data: unknown): unknown {
  const old = v.parse(
    v.object({ ...v.omit(StoredLearner, ["finishedDays"]).entries, finishedOn: v.optional(Count) }),
    data,
  );
  const { round, turn, days, finishedOn, facts } = old;
  // A fact that was answered well is due a fixed time after a day of practice, and is in the round if that is the only one.
  const couldBeAnswered = (id: string, index: number): boolean =>
    round && round.answers.length >= turn
      ? round.answers.some((answer) => answer.id === id)
      : days.some((day) => cardAt(KNOWN_LEVEL, day).due === facts.due[index]);
  return {
    ...old,
    presumed: STORED_ORDER.flatMap((id, index) =>
      facts.level[index] === KNOWN_LEVEL && facts.misses[index] === 0 && !couldBeAnswered(id, index) ? index : []
    ),
    // Its classes counted every day with any practice, and those marks stand.
    finishedDays: days.filter((day) => day !== days.at(-1) || day === finishedOn),
    round: round?.asking ? { ...round, question: questionOfCard(round.asking, turn) } : round,
  };
}
