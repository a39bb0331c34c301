import type { Operator } from "../arithmetic/expression.ts";
import { type Cards, isKnown, masteryOf } from "./cards.ts";
import { isOfSingleDigits, LADDERS, operatorOfFact } from "./facts.ts";
import type { Learner, Round } from "./learner.ts";
import { openOperators, probeOf, unmetFacts } from "./placement.ts";
import { least, LEAST_GAP, type SoFar } from "./so_far.ts";
import { ageOfCard, FAR_BELOW_YEARS, FIRST_STEPS, workingAge, YOUNGEST } from "./year.ts";

/** No new fact is brought in while this many are being learnt, or this many were missed when last asked today. */
const MAX_LEARNING = 12;
const MAX_UNMENDED = 3;
/** An operation is practised whatever the child's age once so many of its facts, and such a share, are being learnt. */
const SHAKY = { facts: 3, share: 1 / 4 };

/** The best fact for each purpose, if there is one. */
export interface FactChoices {
  /** Those that the child has met and that may be asked now. */
  rested: string[];
  probe?: string;
  fresh?: string;
  due?: string;
  /** One that is far below the child, to make sure. It is urgent while an operation is untried, or after a bad one. */
  spotCheck?: string;
  isSpotCheckUrgent: boolean;
  isLearning: boolean;
}

export function factChoices(learner: Learner, round: Round, { since, isAside, outcomesOf }: SoFar): FactChoices {
  const { cards } = learner;
  const year = round.focus ? undefined : workingAge(learner);
  const chosen = round.focus ? [round.focus] : waitsForPictures(cards, year) ? [] : learner.operators;
  const farBelow = factsFarBelow(learner, round);
  const operators = openOperators(learner, chosen, farBelow);
  const met = operators.flatMap((operator) => LADDERS[operator]).filter((id) => cards[id] && !farBelow.has(id));
  const rested = met.filter((id) => since(id) >= LEAST_GAP && !isAside(id));
  const learning = met.filter((id) => masteryOf(cards[id]) === "learning").length;
  const mayAdd = met.filter((id) => outcomesOf(id).at(-1) === "missed").length < MAX_UNMENDED;
  const next = operators.flatMap((operator) => unmetFacts(learner, operator, farBelow, 1));

  const last = round.answers.at(-1);
  const doubted = last && last.outcome !== "quick" && outcomesOf(last.id).length === 1 && operatorOfFact(last.id);
  const toCheck = [...farBelow].reverse().filter(isOfSingleDigits).filter((id) =>
    (cards[id]?.due ?? round.day) <= round.day && since(id) >= LEAST_GAP
  );
  const urgent = toCheck.find((id) => operatorOfFact(id) === doubted && ageOfCard(id) >= ageOfCard(last!.id)) ??
    toCheck.find((id) => askedFacts(cards, operatorOfFact(id)!).length === 0);
  return {
    rested,
    probe: mayAdd ? operators.map((operator) => probeOf(learner, operator, farBelow)).find((id) => id) : undefined,
    fresh: mayAdd && learning < MAX_LEARNING ? next[Object.keys(cards).length % next.length] : undefined,
    due: least(rested.filter((id) => cards[id]!.due <= round.day), (id) => cards[id]!.level),
    spotCheck: urgent ?? least(toCheck, (id) => -ageOfCard(id)),
    isSpotCheckUrgent: urgent !== undefined,
    isLearning: learning > 0,
  };
}

/** The facts that a child has outgrown, and shows no trouble with. A round of one operation leaves none out. */
export function factsFarBelow(learner: Learner, { focus }: Round): Set<string> {
  const { cards, operators, age, withYear } = learner;
  if (!age || !withYear || focus) return new Set();
  const facts = operators.filter((operator) => !isShaky(cards, operator)).flatMap((operator) => LADDERS[operator]);
  return new Set(facts.filter((id) => ageOfCard(id) <= age - FAR_BELOW_YEARS && masteryOf(cards[id]) !== "learning"));
}

function waitsForPictures(cards: Cards, year: number | undefined): boolean {
  return year !== undefined && year <= YOUNGEST + 1 && !FIRST_STEPS.every((id) => isKnown(cards[id]));
}

function askedFacts(cards: Cards, operator: Operator): string[] {
  return LADDERS[operator].filter((id) => masteryOf(cards[id]) !== "new");
}

function isShaky(cards: Cards, operator: Operator): boolean {
  const asked = askedFacts(cards, operator);
  const learning = asked.filter((id) => !isKnown(cards[id])).length;
  return learning >= SHAKY.facts && learning > asked.length * SHAKY.share;
}
