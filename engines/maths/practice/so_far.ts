// What the answers of a round show so far.
import type { Outcome } from "./cards.ts";
import { operatorOfFact } from "./facts.ts";
import type { Learner, Round } from "./learner.ts";

/** How many other questions come before a fact is asked again. */
export const LEAST_GAP = 2;
/** Past the first share of misses, easy questions come. Below the second, harder ones do. */
const MISSES = { most: 0.15, least: 0.135 };
const ANSWERS_TO_JUDGE = 4;
/** A card is put aside for the round after this many misses in it. */
const MISSES_TO_PUT_ASIDE = { fact: 3, skill: 2, stubborn: 1 };
/** A card is stubborn once it has had more misses than this in all. */
const STUBBORN_MISSES = 4;

export interface SoFar {
  /** A card's outcomes in this round, oldest first. */
  outcomesOf(id: string): readonly Outcome[];
  /** How many questions have come since it was asked. */
  since(id: string): number;
  isAside(id: string): boolean;
  isTooHard: boolean;
  isTooEasy: boolean;
}

export function soFar({ cards }: Learner, { answers }: Round): SoFar {
  const byCard = Map.groupBy(answers, ({ id }) => id);
  const lastAsked = new Map(answers.map(({ id }, index) => [id, index]));
  const outcomesOf = (id: string): Outcome[] => byCard.get(id)?.map(({ outcome }) => outcome) ?? [];
  const misses = answers.filter(({ outcome }) => outcome === "missed").length;
  return {
    outcomesOf,
    since: (id) => answers.length - 1 - (lastAsked.get(id) ?? -Infinity),
    isAside(id): boolean {
      const kind = (cards[id]?.misses ?? 0) > STUBBORN_MISSES ? "stubborn" : operatorOfFact(id) ? "fact" : "skill";
      return outcomesOf(id).filter((outcome) => outcome === "missed").length >= MISSES_TO_PUT_ASIDE[kind];
    },
    isTooHard: misses > answers.length * MISSES.most,
    isTooEasy: answers.length >= ANSWERS_TO_JUDGE && misses < answers.length * MISSES.least,
  };
}

export function least<Id>(ids: readonly Id[], cost: (id: Id) => number): Id | undefined {
  return ids.reduce((best, id) => cost(id) < cost(best!) ? id : best, ids[0]);
}
