import type { Operator } from "../arithmetic/expression.ts";
import { isKnown, masteryOf } from "./cards.ts";
import { LADDERS } from "./facts.ts";
import type { Learner, Round } from "./learner.ts";
import { openOperators, probeOf, unmetFacts } from "./placement.ts";

/** How many other questions come before a fact is asked again: any fact, or a missed one; and a slow one. */
const LEAST_GAP = 2;
const GAP_AFTER_SLOW = 7;
/** While more of the round's answers than this are wrong, easy questions come between the hard ones. */
const BEARABLE_MISSES = 0.15;
const RECENT_ANSWERS = 4;
/** No new fact is brought in while this many are still being learnt. */
const MAX_LEARNING = 12;
/** New facts and skills get these shares of the turns, however much else is due. */
const TURNS_PER_NEW_FACT = 8;
const TURNS_PER_SKILL = 3;
/** A skill that will not come today is left for tomorrow. */
const MAX_QUESTIONS_PER_SKILL = 6;
/** A child who has nothing due and nothing left to learn still gets a round of this many. */
const SHORTEST_ROUND = 20;

/** The card to ask next, or undefined if nothing is worth asking. */
export function chooseCard(learner: Learner, round: Round): string | undefined {
  const { cards } = learner;
  const { answers, day, focus } = round;
  const operators = openOperators(learner, focus ? [focus] : learner.operators);
  const lastAsked = new Map(answers.map(({ id }, index) => [id, index]));
  const since = (id: string): number => answers.length - 1 - (lastAsked.get(id) ?? -Infinity);
  const met = operators.flatMap((operator) => LADDERS[operator]).filter((id) => cards[id]);
  const rested = met.filter((id) => since(id) >= LEAST_GAP);
  const learning = met.filter((id) => masteryOf(cards[id]) === "learning").length;
  // A spare turn does most good on the fact that would be due soonest, unless it was asked already today.
  const spare = (ids: string[]): string | undefined =>
    least(ids.filter((id) => !lastAsked.has(id)), (id) => cards[id]!.due) ?? least(ids, (id) => -since(id));

  const again = rested.find((id) => lastAsked.has(id) && since(id) >= gapBeforeRepeat(round, id));
  const isEasy = (id: string): boolean => isKnown(cards[id]) || answers[lastAsked.get(id)!]?.outcome === "quick";
  const easy = needsEncouraging(round) ? spare(rested.filter(isEasy)) : undefined;
  const skill = focus ? undefined : dueSkill(learner, round);
  const probe = operators.map((operator) => probeOf(learner, operator)).find((id) => id);
  const fresh = learning < MAX_LEARNING ? newFact(learner, operators) : undefined;
  const due = least(rested.filter((id) => cards[id]!.due <= day), (id) => cards[id]!.level);
  const spareSkill = focus ? undefined : least(learner.skills, (id) => -since(id));
  const extra = learning > 0 || answers.length < SHORTEST_ROUND ? spare(rested) ?? spareSkill : undefined;

  const every = (turns: number, id?: string): string | undefined => (answers.length + 1) % turns ? undefined : id;
  return again ?? easy ?? every(TURNS_PER_SKILL, skill) ?? probe ?? every(TURNS_PER_NEW_FACT, fresh) ??
    due ?? fresh ?? skill ?? extra;
}

/** A missed fact is asked again until it is right, and a slow one once more. */
function gapBeforeRepeat({ answers }: Round, id: string): number {
  const [last, before] = answers.filter((answer) => answer.id === id).map(({ outcome }) => outcome).reverse();
  if (last === "missed") return LEAST_GAP;
  return last === "slow" && before !== "slow" ? GAP_AFTER_SLOW : Infinity;
}

function needsEncouraging({ answers }: Round): boolean {
  const missed = answers.map(({ outcome }) => outcome === "missed");
  return missed.slice(-RECENT_ANSWERS).includes(true) &&
    missed.filter(Boolean).length > missed.length * BEARABLE_MISSES;
}

/** Skills come one after another, as each needs several right answers in a row. The longest overdue is first. */
function dueSkill({ skills, cards }: Learner, { answers, day }: Round): string | undefined {
  const dueOn = (id: string): number => cards[id]?.due ?? day;
  const timesAsked = (id: string): number => answers.filter((answer) => answer.id === id).length;
  return least(skills.filter((id) => dueOn(id) <= day && timesAsked(id) < MAX_QUESTIONS_PER_SKILL), dueOn);
}

/** The easiest unmet fact of each operation in turn. */
function newFact(learner: Learner, operators: readonly Operator[]): string | undefined {
  const next = operators.flatMap((operator) => unmetFacts(learner, operator).slice(0, 1));
  return next[Object.keys(learner.cards).length % next.length];
}

function least(ids: readonly string[], cost: (id: string) => number): string | undefined {
  return ids.reduce((best, id) => cost(id) < cost(best!) ? id : best, ids[0]);
}
