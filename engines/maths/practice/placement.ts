import type { Operator } from "../arithmetic/expression.ts";
import { type Card, type Day, isKnown, KNOWN_LEVEL } from "./cards.ts";
import { LADDERS } from "./facts.ts";
import type { Learner, Placement } from "./learner.ts";

// Placement climbs an operation's ladder in strides that double after a quick answer and halve after any other.
// The facts that a quick answer leaps over are presumed known, and are asked in the following days to make sure.
// It leaves out the `outgrown` ones, which are far below the child.

type Ids = ReadonlySet<string>;

const START: Placement = { stride: 1, strikes: 0 };
const LONGEST_STRIDE = 10;
/** More than one, so that a slip of the finger does not end it. */
const MAX_STRIKES = 3;
const DAYS_TO_MAKE_SURE = 7;

/** An operation waits until this share of the one that it builds on is known. */
const READY_SHARE = 1 / 2;
const BUILDS_ON: Partial<Record<Operator, Operator>> = { subtract: "add", multiply: "add", divide: "multiply" };

/** Those of the operations that the child has begun or is ready for. None waits for one that was not chosen. */
export function openOperators({ cards }: Learner, chosen: readonly Operator[], outgrown: Ids): Operator[] {
  return chosen.filter((operator) => {
    const base = BUILDS_ON[operator];
    if (!base || !chosen.includes(base) || LADDERS[operator].some((id) => cards[id] || outgrown.has(id))) return true;
    return LADDERS[base].filter((id) => isKnown(cards[id]) || outgrown.has(id)).length >=
      LADDERS[base].length * READY_SHARE;
  });
}

/** The first `most` facts of a ladder that the child has not met. */
export function unmetFacts({ cards }: Learner, operator: Operator, outgrown: Ids, most: number): string[] {
  return LADDERS[operator].values().filter((id) => !cards[id] && !outgrown.has(id)).take(most).toArray();
}

/** The fact that placement asks next, unless it has found the child's edge. */
export function probeOf(learner: Learner, operator: Operator, outgrown: Ids): string | undefined {
  const { stride, strikes } = learner.placements[operator] ?? START;
  return strikes < MAX_STRIKES ? unmetFacts(learner, operator, outgrown, stride).at(-1) : undefined;
}

/** Takes in the answer to `probeOf`. The probe's own card is left to the schedule. */
export function place(learner: Learner, operator: Operator, outgrown: Ids, quick: boolean, day: Day): Learner {
  const { stride, strikes } = learner.placements[operator] ?? START;
  const leapt = quick ? unmetFacts(learner, operator, outgrown, stride).slice(0, -1) : [];
  const presumed = leapt.map((id, index): [string, Card] => [
    id,
    { level: KNOWN_LEVEL, due: day + 1 + index % DAYS_TO_MAKE_SURE, misses: 0, isPresumed: true },
  ]);
  const placement = quick
    ? { stride: Math.min(stride * 2, LONGEST_STRIDE), strikes }
    : { stride: Math.ceil(stride / 2), strikes: strikes + 1 };
  return {
    ...learner,
    cards: { ...learner.cards, ...Object.fromEntries(presumed) },
    placements: { ...learner.placements, [operator]: placement },
  };
}
