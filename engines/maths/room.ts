// A game for the room: each child answers at their own level, and all right answers pull one rope or fill one goal.
import { createRandom } from "../random.ts";
import { questionKey } from "./print.ts";
import type { Question } from "./question.ts";
import { ageOf, type SkillChoice } from "./skills/choice.ts";
import { drawFromSkill } from "./skills/generate.ts";

const LEVELS = 5;
export const FIRST_LEVEL = 1;
/** Right answers in a row that raise the level. One miss lowers it, so a child is right about four times in five. */
const STREAK_TO_RISE = 3;
/** What the goal asks of each player in a minute. */
const GOAL_PER_MINUTE = 5;
/** The rope is at its end when one team has this share of the pull more than the other. */
const WINNING_LEAD = 0.4;
/** Until there has been this much pull, a lead moves the rope less, so that the first answer does not decide it. */
const LEAST_PULL = 8;

export type Team = 0 | 1;

export interface Pace {
  level: number;
  streak: number;
}

export function paceAfter({ level, streak }: Pace, isRight: boolean): Pace {
  if (!isRight) return { level: Math.max(level - 1, 0), streak: 0 };
  return streak + 1 < STREAK_TO_RISE
    ? { level, streak: streak + 1 }
    : { level: Math.min(level + 1, LEVELS - 1), streak: 0 };
}

/** Draws one question for each level, orders them by the age of their skill and the size of their numbers, and picks. */
export function questionAt(
  skills: readonly SkillChoice[],
  level: number,
  seed: number,
  after?: Question,
  cash?: string,
): Question {
  const random = createRandom(seed);
  const drawn = Array.from({ length: LEVELS }, () => {
    const skill = random.pick(skills);
    const [first, second] = drawFromSkill(skill, 2, random.int(0, 1e9), cash);
    const question = after && questionKey(first!) === questionKey(after) ? second! : first!;
    return { question, age: ageOf(question)!, size: sizeOf(question) };
  });
  return drawn.sort((one, other) => one.age - other.age || one.size - other.size)[level]!.question;
}

/** Digits are added, not numbers, since 9 × 8 is harder than 10 × 2. */
function sizeOf(question: Question): number {
  return (questionKey(question).match(/\d/g) ?? []).reduce((sum, digit) => sum + Number(digit) + 1, 0);
}

/** Deals players from the strongest down in the order 0, 1, 1, 0, which evens out both numbers and strength. */
export function dealTeams(strengths: ReadonlyMap<string, number>): Record<string, Team> {
  const order = [...strengths].sort((one, other) => other[1] - one[1]);
  return Object.fromEntries(order.map(([id], place) => [id, place % 4 === 1 || place % 4 === 2 ? 1 : 0]));
}

/** Right answers for each member, so that a team with one more child has no advantage. */
export function pullOf(rights: readonly number[]): number {
  return rights.reduce((sum, right) => sum + right, 0) / Math.max(rights.length, 1);
}

/** From -1, when the first team has pulled the rope all the way, to 1 for the second. */
export function ropeAt(first: number, second: number): number {
  const lead = (second - first) / Math.max(first + second, LEAST_PULL);
  return Math.max(-1, Math.min(1, lead / WINNING_LEAD));
}

export function goalFor(players: number, minutes: number): number {
  return Math.max(players, 1) * minutes * GOAL_PER_MINUTE;
}
