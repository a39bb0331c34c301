import type { Random } from "../../random.ts";
import { Question } from "../question.ts";
import { TOPICS } from "./topics.ts";
import * as decimals from "./decimals.ts";
import * as facts from "./facts.ts";
import * as fractions from "./fractions.ts";
import * as numbers from "./numbers.ts";
import * as written from "./written.ts";

export const AREAS = ["adding", "multiplying", "numbers", "fractions", "decimals"] as const;
export type Area = typeof AREAS[number];

/** Draws one question, or gives `false` for a draft that misses the skill's point. `currency` is the sign for money. */
export type Draw = (random: Random, currency: string) => Question | false;

export interface Skill {
  readonly area: Area;
  /** The age in years at which it is usually first taught. */
  readonly age: number;
  readonly draw: Draw;
}

const skill = (area: Area, age: number, draw: Draw): Skill => ({ area, age, draw });

/** Addresses and histories hold the ids, and bookmarks rely on each `draw`, so neither ever changes. */
const DRAWN = {
  "bonds-10": skill("adding", 5, facts.bonds(10)),
  "bonds-20": skill("adding", 6, facts.bonds(20)),
  "bonds-100": skill("adding", 7, facts.bonds(100)),
  "doubles": skill("multiplying", 6, facts.doubles),
  "add-20": skill("adding", 6, facts.addAcrossTen),
  "subtract-20": skill("adding", 6, facts.subtractAcrossTen),
  "add-2-digit": skill("adding", 7, written.addTwoDigits),
  "subtract-2-digit": skill("adding", 7, written.subtractTwoDigits),
  "add-4-digit": skill("adding", 8, written.addFourDigits),
  "subtract-4-digit": skill("adding", 8, written.subtractFourDigits),
  "subtract-zeros": skill("adding", 9, written.subtractAcrossZero),
  "tables-9": skill("multiplying", 7, facts.tables(9)),
  "tables-12": skill("multiplying", 8, facts.tables(12)),
  "division-facts": skill("multiplying", 8, facts.divisionFacts),
  "times-ten": skill("decimals", 9, decimals.timesTen),
  "multiply-short": skill("multiplying", 8, written.multiplyShort),
  "multiply-long": skill("multiplying", 9, written.multiplyLong),
  "divide-remainder": skill("multiplying", 8, facts.remainders),
  "divide-short": skill("multiplying", 9, written.divideShort),
  "divide-long": skill("multiplying", 10, written.divideLong),
  "compare-whole": skill("numbers", 7, numbers.compareWhole),
  "compare-fractions": skill("fractions", 9, fractions.compare),
  "compare-decimals": skill("decimals", 9, decimals.compare),
  "round-whole": skill("numbers", 8, numbers.roundWhole),
  "round-decimals": skill("decimals", 10, decimals.round),
  "fractions-equal": skill("fractions", 8, fractions.equal),
  "fractions-like": skill("fractions", 8, fractions.like),
  "fractions-unlike": skill("fractions", 10, fractions.unlike),
  "fractions-multiply": skill("fractions", 10, fractions.multiply),
  "fractions-divide": skill("fractions", 11, fractions.divide),
  "fraction-of": skill("fractions", 8, fractions.ofAmount),
  "decimals-add": skill("decimals", 9, decimals.add),
  "decimals-multiply": skill("decimals", 10, decimals.multiply),
  "decimals-divide": skill("decimals", 11, decimals.divide),
  "percent-of": skill("decimals", 10, decimals.percentOf),
  "money": skill("decimals", 8, decimals.money),
  "metric-units": skill("decimals", 9, decimals.metricUnits),
  "negatives": skill("numbers", 11, numbers.negatives),
  "powers": skill("numbers", 10, numbers.powers),
  "order-of-operations": skill("numbers", 11, numbers.orderOfOperations),
};

/** Whatever takes a skill's id takes a topic's too. */
export const SKILLS = { ...DRAWN, ...TOPICS };
export type SkillId = keyof typeof SKILLS;

/** The skills that are not topics, in the order of lists. */
export const SKILL_IDS = Object.keys(DRAWN) as SkillId[];

export function isSkillId(text: string): text is SkillId {
  return Object.hasOwn(SKILLS, text);
}
