// Stars are earned by finishing rounds, which are measured in minutes, and by mastering skills, which have no clock.
// How many answers were right, and how fast, earns nothing, so a slow child earns as fast as a quick one.
import { isSkillChoice } from "../skills/choice.ts";
import { type Day, masteryOf } from "./cards.ts";
import type { Learner } from "./learner.ts";
import { countFacts } from "./summary.ts";

export const STARS = { firstRound: 10, secondRound: 3, laterRound: 1, skill: 3 };

export interface Award {
  readonly day: Day;
  /** How many rounds had been finished that day, this one included. */
  readonly rounds: number;
  readonly forRound: number;
  readonly forSkill: number;
}

export interface Purse {
  /** Earned, and not yet spent. */
  readonly stars: number;
  /** What has been bought. */
  readonly things: readonly string[];
  /** How many mastered skills have had their stars. One that is forgotten and mastered again earns nothing more. */
  readonly skillsPaid: number;
  /** For the last finished round. */
  readonly award?: Award;
}

export const EMPTY_PURSE: Purse = { stars: 0, things: [], skillsPaid: 0 };

/** Pays for the round that has just ended. One skill is paid for each day, and the others wait their turn. */
export function awardStars(learner: Learner, day: Day): Learner {
  const { purse, purse: { award: last } } = learner;
  // A change of time zone can turn the day back, which must not make a first round again.
  const rounds = last && last.day >= day ? last.rounds + 1 : 1;
  const mastered = Object.entries(learner.cards).filter(([id, card]) =>
    isSkillChoice(id) && masteryOf(card) === "mastered"
  );
  const paysSkill = rounds === 1 && mastered.length > purse.skillsPaid;
  const forRound = [STARS.firstRound, STARS.secondRound][rounds - 1] ?? STARS.laterRound;
  const forSkill = paysSkill ? STARS.skill : 0;
  const award = { day: Math.max(day, last?.day ?? day), rounds, forRound, forSkill };
  const skillsPaid = purse.skillsPaid + Number(paysSkill);
  return { ...learner, purse: { ...purse, stars: purse.stars + forRound + forSkill, skillsPaid, award } };
}

/** Undefined if there are too few stars. A thing is paid for once. */
export function buyThing(learner: Learner, thing: string, price: number): Learner | undefined {
  const { purse, purse: { stars, things } } = learner;
  if (things.includes(thing)) return learner;
  return stars < price
    ? undefined
    : { ...learner, purse: { ...purse, stars: stars - price, things: [...things, thing] } };
}

/** For a learner from before stars could be spent, when each mastered fact had one. Their rounds are paid for too. */
export function withEarlierStars(learner: Learner): Learner {
  const facts = Math.max(countFacts(learner, ["mastered"]), ...learner.weeks.map(({ stars }) => stars));
  return { ...learner, purse: { ...EMPTY_PURSE, stars: facts + STARS.firstRound * learner.finishedDays.length } };
}
