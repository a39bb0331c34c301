import { createRandom, type Random } from "../../random.ts";
import { deal, type Generated, type TooFew } from "../arithmetic/generator/generate.ts";
import { ANY_CURRENCY, CURRENCIES } from "../arithmetic/units.ts";
import { CASH } from "../figures/measures/coins.ts";
import { questionKey } from "../print.ts";
import { Question } from "../question.ts";
import { type SkillChoice, splitChoice } from "./choice.ts";
import { type Draw, drawAtLevel } from "./skill.ts";
import { type SkillId, SKILLS } from "./table.ts";

/** A skill has run out after this many drafts in a row bring nothing new, and so many more for each that it has given. */
const MISSES = { least: 500, perQuestion: 50 };
/** Enough for every sort of answer that a skill has to be among them. */
const SAMPLE_COUNT = 16;

export interface SkillOptions {
  /** Whether questions that run out are reshuffled and asked again. */
  readonly repeat?: boolean;
  /** The sign for amounts of money. */
  readonly currency?: string;
  /** With no `currency`, the sign of the coins and notes to draw. */
  readonly cash?: string;
  /** From 1, for each skill that names none of its own. A skill that has fewer levels gives its last. */
  readonly level?: number;
}

/** Different questions of one skill, or of several in equal shares. Bookmarks rely on them never changing. */
export function skillQuestions(
  choices: readonly SkillChoice[],
  count: number,
  seed: number,
  { repeat = false, currency, cash, level }: SkillOptions = {},
): Generated | TooFew {
  const random = createRandom(seed);
  const found = new Map<string, Question>();
  const turns = [...new Set(choices)].sort().map(splitChoice)
    .map((chosen) => ({ skill: chosen.skill, draw: drawOf(chosen.skill, chosen.level ?? level), given: 0 }));
  random.shuffle(turns);
  while (found.size < count && turns.length > 0) {
    const turn = turns.shift()!;
    const tries = MISSES.least + MISSES.perQuestion * turn.given++;
    const sign = currency ?? (SKILLS[turn.skill].inCash && cash || ANY_CURRENCY);
    if (addNew(found, turn, random, sign, tries)) turns.push(turn);
  }
  const distinct = found.size;
  if (distinct < (repeat ? 1 : count)) return { ok: false, available: distinct, widen: [] };
  return { ok: true, questions: deal([...found.values()], count, random), distinct };
}

function drawOf(skill: SkillId, level: number | undefined): Draw {
  const { levels, draw } = SKILLS[skill];
  if (!level || levels.length === 0) return draw;
  return (random, currency) => drawAtLevel(levels, Math.min(level, levels.length), random, currency);
}

function addNew(
  found: Map<string, Question>,
  { skill, draw }: { skill: SkillId; draw: Draw },
  random: Random,
  currency: string,
  tries: number,
): boolean {
  for (let tried = 0; tried < tries; tried++) {
    const question = draw(random, currency);
    const key = question && questionKey(question);
    if (!question || !key || found.has(key)) continue;
    found.set(key, { ...question, skill });
    return true;
  }
  return false;
}

/** So many questions of a skill, which repeat if it has no more. */
export function drawFromSkill(skill: SkillChoice, count: number, seed: number, cash?: string): Question[] {
  const drawn = skillQuestions([skill], count, seed, { repeat: true, cash });
  if (!drawn.ok) throw new Error(`Expected questions of ${skill}, found none`);
  return drawn.questions;
}

const samples = new Map<SkillChoice, Question[]>();

/** Some typical questions, always the same. */
export function samplesOf(skill: SkillChoice): Question[] {
  if (!samples.has(skill)) samples.set(skill, drawFromSkill(skill, SAMPLE_COUNT, 1));
  return samples.get(skill)!;
}

const inMoney = new Map<SkillChoice, boolean>();

/** Whether a choice of currency changes its questions. */
function usesMoney(skill: SkillChoice): boolean {
  const askedIn = (currency: string): string =>
    JSON.stringify(skillQuestions([skill], SAMPLE_COUNT, 1, { repeat: true, currency }));
  if (!inMoney.has(skill)) inMoney.set(skill, askedIn("$") !== askedIn("£"));
  return inMoney.get(skill)!;
}

/** The currencies that suit all of these skills: none, if they have no money in them. */
export function currenciesFor(choices: readonly SkillChoice[]): readonly string[] {
  const withMoney = choices.filter(usesMoney).map((choice) => SKILLS[splitChoice(choice).skill]);
  return withMoney.length === 0 ? [] : withMoney.every(({ inCash }) => inCash) ? Object.keys(CASH) : CURRENCIES;
}
