import { isSkillChoice } from "../skills/choice.ts";
import { type Card, masteryOf, SKILL_STREAK } from "./cards.ts";
import { factChoices } from "./choose_fact.ts";
import { skillChoices } from "./choose_skill.ts";
import { operatorOfFact } from "./facts.ts";
import type { Learner, Round } from "./learner.ts";
import { least, LEAST_GAP, type SoFar, soFar } from "./so_far.ts";
import { workingAge } from "./year.ts";

const GAP_AFTER_SLOW = 7;
/** Each of these gets one turn in so many, however much else is due. */
const TURNS = { chosenSkill: 3, newFact: 7, spotCheck: 17 };
/** The year's skills get this share of the questions, and more when the facts need fewer. */
const SKILLS_SHARE = 0.45;
/** A child who has nothing due and nothing left to learn still gets a round of this many. */
const SHORTEST_ROUND = 20;

/** The card to ask next, or undefined if nothing is worth asking. */
export function chooseCard(learner: Learner, round: Round): string | undefined {
  const { cards } = learner, { answers, missedBefore = [] } = round;
  const sofar = soFar(learner, round), { outcomesOf, since, isTooHard, isTooEasy } = sofar;
  const facts = factChoices(learner, round, sofar), skills = skillChoices(learner, round, sofar);
  const every = (turns: number, id?: string): string | undefined => (answers.length + 1) % turns ? undefined : id;
  // A spare turn does most good on the card that would be due soonest, unless it was asked already today.
  const spare = (ids: string[]): string | undefined =>
    least(ids.filter((id) => since(id) === Infinity), (id) => cards[id]!.due) ?? least(ids, (id) => -since(id));
  const open = [...facts.rested, ...skills.open];

  const again = facts.rested.find((id) => since(id) < Infinity && since(id) >= gapBeforeRepeat(sofar, id));
  const retry = again && outcomesOf(again).length === 1 ? again : undefined;
  const easy = isTooHard
    ? spare(open.filter((id) => isEasy(cards[id], sofar, id))) ?? (workingAge(learner) ? skills.easier : undefined)
    : undefined;
  const owed = missedBefore.find((id) => since(id) === Infinity && open.includes(id));
  const check = facts.isSpotCheckUrgent ? facts.spotCheck : every(TURNS.spotCheck, facts.spotCheck);
  const isSkillsTurn = answers.filter(({ id }) => !operatorOfFact(id)).length < answers.length * SKILLS_SHARE;
  const yearsSkill = isTooEasy ? skills.harder ?? skills.next : skills.next;
  const skill = every(TURNS.chosenSkill, skills.chosen) ??
    (isSkillsTurn ? yearsSkill : undefined);
  const fact = facts.probe ?? every(TURNS.newFact, facts.fresh) ?? (isTooEasy ? facts.fresh : undefined) ?? facts.due ??
    facts.fresh;
  const anySkill = skills.chosen ?? (isTooEasy ? skills.harder : undefined) ?? skills.next;
  const extra = facts.isLearning || answers.length < SHORTEST_ROUND
    ? spare(facts.rested) ?? skills.spare ?? (isTooHard ? skills.easier : facts.spotCheck)
    : undefined;
  return retry ?? easy ?? again ?? owed ?? check ?? skill ?? fact ?? anySkill ?? extra;
}

/** A missed fact is asked again until it is right or put aside, and a slow one once more. */
function gapBeforeRepeat({ outcomesOf }: SoFar, id: string): number {
  const [last, before] = outcomesOf(id).toReversed();
  if (last === "missed") return LEAST_GAP;
  return last === "slow" && before !== "slow" ? GAP_AFTER_SLOW : Infinity;
}

/** Whether the child's own answers say that they will get it right. */
function isEasy(card: Card | undefined, { outcomesOf, since }: SoFar, id: string): boolean {
  const mastery = masteryOf(card), last = outcomesOf(id).at(-1);
  if (since(id) < 1 || last === "missed" || (isSkillChoice(id) && outcomesOf(id).length >= SKILL_STREAK)) return false;
  return mastery === "known" || mastery === "mastered" || (last === "quick" && (!card!.streak || !card!.misses));
}
