// Which skills suit a child: those of their school year, the next level after a success, and an earlier one when stuck.
import { ageOf, choiceAt, isSkillChoice, type SkillChoice, splitChoice } from "../skills/choice.ts";
import { AREAS } from "../skills/skill.ts";
import { isSkillId, SKILL_IDS, type SkillId, SKILLS } from "../skills/table.ts";
import { type Card, type Cards, isKnown } from "./cards.ts";
import { ageOfFact } from "./facts.ts";
import type { Learner } from "./learner.ts";

export const YOUNGEST = 4;
export const OLDEST = 12;
const OLDEST_PICTURED = 6;
/** What is taught this many years earlier is far below a child. */
export const FAR_BELOW_YEARS = 2;
/** Sums in pictures, which come before any in figures. */
export const FIRST_STEPS: readonly SkillChoice[] = ["count-things:1", "picture-add:1"];
/** A skill that is not yet known after this many misses waits for what it builds on. */
const MISSES_WHEN_STUCK = 2;
/** A year is too hard once this many more of its skills are going badly than are known. */
const MISSED_BEYOND_KNOWN = 3;
/** So many known skills of the year before earn one more try at it. */
const KNOWN_PER_TRY = 4;

function levelsOf(skill: SkillId): SkillChoice[] {
  return SKILLS[skill].levels.map((_, index) => choiceAt(skill, index + 1));
}

/** The age at which a fact or a skill is usually first taught. */
export function ageOfCard(id: string): number {
  return isSkillChoice(id) ? ageOf(splitChoice(id))! : ageOfFact(id) ?? 0;
}

/** How many skills, one upon another, this one builds on. */
function depthOf(skill: SkillId): number {
  return Math.max(0, ...SKILLS[skill].buildsOn.filter(isSkillId).map((base) => depthOf(base) + 1));
}

/** The areas take turns, so that no week is all clocks. */
function inTurns(levels: SkillChoice[]): SkillChoice[] {
  const byArea = AREAS.map((area) => levels.filter((choice) => SKILLS[splitChoice(choice).skill].area === area));
  return levels.flatMap((_, turn) => byArea.flatMap((ofArea) => ofArea[turn] ?? []));
}

/** Few countries teach feet and pounds, so they come only when chosen. */
const TAUGHT_EVERYWHERE = SKILL_IDS.filter((skill) => skill !== "customary-units");
const LEVELS = TAUGHT_EVERYWHERE.toSorted((one, other) => depthOf(one) - depthOf(other)).flatMap(levelsOf);
const BY_AGE = new Map([...Map.groupBy(LEVELS, ageOfCard)].map(([age, levels]) => [age, inTurns(levels)]));
/** Few levels are first taught after this age, so its year takes them in. */
const LAST_FULL_YEAR = 11;

/** The levels of a school year, each after those of its area that it builds on. */
export function skillsOfYear(age: number): readonly SkillChoice[] {
  return age < OLDEST ? BY_AGE.get(age) ?? [] : [...BY_AGE.get(LAST_FULL_YEAR)!, ...BY_AGE.get(OLDEST)!];
}

export function nextLevel(choice: SkillChoice): SkillChoice | undefined {
  const { skill, level } = splitChoice(choice);
  return level ? levelsOf(skill)[level] : undefined;
}

/** The level before this one or, before the first, the skills that it builds on. */
function basesOf(choice: SkillChoice): SkillChoice[] {
  const { skill, level } = splitChoice(choice);
  if (level !== 1) return levelsOf(skill).slice(0, level ? level - 1 : 1).slice(-1);
  return SKILLS[skill].buildsOn.filter(isSkillId).map(levelsOf)
    .flatMap((levels) => levels.findLast((base) => ageOfCard(base) < ageOfCard(choice)) ?? levels[0] ?? []);
}

function isStuck(card: Card | undefined): boolean {
  return card !== undefined && !isKnown(card) && card.misses >= MISSES_WHEN_STUCK;
}

/** The skill itself or, while the child is stuck on it, what it builds on. */
export function stepBack(cards: Cards, choice: SkillChoice): SkillChoice {
  const base = isStuck(cards[choice]) && basesOf(choice).find((id) => !isKnown(cards[id]));
  return base ? stepBack(cards, base) : choice;
}

/** The year that new skills come from: the child's own, or an earlier one while that is too hard. */
export function workingAge({ age, withYear, cards }: Learner): number | undefined {
  if (!age || !withYear) return undefined;
  const isTooHard = (year: number): boolean => {
    const met = skillsOfYear(year).flatMap((id) => cards[id] ?? []);
    const known = met.filter(isKnown).length, missed = met.filter((card) => !isKnown(card) && card.misses > 0).length;
    const below = skillsOfYear(year - 1), tries = below.filter((id) => isKnown(cards[id])).length / KNOWN_PER_TRY;
    return missed - known >= MISSED_BEYOND_KNOWN + Math.floor(tries) && below.some((id) => !cards[id]);
  };
  const years = Array.from({ length: age - YOUNGEST + 1 }, (_, index) => YOUNGEST + index);
  return (years.find(isTooHard) ?? age + 1) - 1;
}

/** The skills that the child has not met, in the order in which they come: the year's, then those of later years. */
export function comingSkills(learner: Learner): SkillChoice[] {
  const { cards } = learner, year = workingAge(learner);
  if (!year) return [];
  const first = year <= YOUNGEST + 1 ? FIRST_STEPS : [];
  const years = Array.from({ length: OLDEST - year + 1 }, (_, index) => skillsOfYear(year + index));
  return [...new Set([...first, ...years.flat()])].filter((choice) => {
    const { skill, level } = splitChoice(choice), before = choiceAt(skill, level! - 1);
    // A level waits for the one before it, unless that belongs to an earlier year and was never missed.
    const waits = level! > 1 && !isKnown(cards[before]) && (before in cards || ageOfCard(before) >= year);
    return !cards[choice] && !waits;
  });
}

/** The skills that the next rounds will work on: those begun and not yet known, then new ones. */
export function nextSkills(learner: Learner): SkillChoice[] {
  const { cards } = learner, year = workingAge(learner);
  const begun = year ? skillsOfYear(year).filter((id) => cards[id] && !isKnown(cards[id])) : [];
  return [...new Set([...begun.map((id) => stepBack(cards, id)), ...comingSkills(learner)])];
}

/** Whether a picture comes with a fact: for the youngest, until they know it. */
export function isPictured(learner: Learner, id: string): boolean {
  return (learner.age ?? Infinity) <= OLDEST_PICTURED && ageOfFact(id) !== undefined && !isKnown(learner.cards[id]);
}
