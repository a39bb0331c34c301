// A game for the room: each child answers at their own level, and right answers pull a rope or count towards one goal.
import { createRandom } from "../random.ts";
import { questionKey } from "./print.ts";
import type { Question } from "./question.ts";
import { ageOf, choiceAt, type SkillChoice, splitChoice } from "./skills/choice.ts";
import { drawFromSkill } from "./skills/generate.ts";
import { SKILLS } from "./skills/table.ts";

const LEVELS = 5;
export const FIRST_LEVEL = 1;
/** Right answers in a row that raise the level. One miss lowers it, so a child is right about four times in five. */
const STREAK_TO_RISE = 3;
/** What the goal asks of each player in a minute. */
const GOAL_PER_MINUTE = 5;
/** The next round's goal is this share of what the class has just managed, so that it falls near the end. */
const GOAL_SHARE = 0.9;
const LEAST_GOAL_PER_MINUTE = 2;
/** Counts as pull from before the start, so that the first answer moves the rope only a little. */
const FIRST_PULL = 8;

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

/** Of several skills, a higher level is more often asked the one that is taught later. */
export function questionAt(
  skills: readonly SkillChoice[],
  level: number,
  seed: number,
  after?: Question,
  cash?: string,
): Question {
  const random = createRandom(seed);
  const picked = Array.from({ length: LEVELS }, () => atPace(random.pick(skills), level));
  const { skill, level: step } = picked.sort((one, other) => ageOf(one)! - ageOf(other)!)[level]!;
  const draw = (count: number): Question[] => drawFromSkill(choiceAt(skill, step), count, random.int(0, 1e9), cash);
  const isNew = (question: Question): boolean => !after || questionKey(question) !== questionKey(after);
  const [question] = draw(1) as [Question];
  return isNew(question) ? question : draw(2).find(isNew) ?? question;
}

/** A child's levels are spread over the skill's own. A level that the teacher chose is kept, but for one step down. */
function atPace(choice: SkillChoice, pace: number): ReturnType<typeof splitChoice> {
  const { skill, level } = splitChoice(choice);
  if (level) return { skill, level: pace > 0 ? level : Math.max(level - 1, 1) };
  const count = SKILLS[skill].levels.length;
  return count > 0 ? { skill, level: 1 + Math.floor(pace * count / LEVELS) } : { skill };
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

/** Between -1, for the first team, and 1. It never gets to either end, so every answer moves it. */
export function ropeAt(first: number, second: number): number {
  const lead = second - first;
  return lead / (Math.abs(lead) + Math.sqrt(first + second + FIRST_PULL) / 2);
}

/** What the jar holds, or the Big Triangle's health. `lastRight` is the class's total in the round before. */
export function goalFor(players: number, minutes: number, lastRight: number = 0): number {
  const playerMinutes = Math.max(players, 1) * minutes;
  if (lastRight === 0) return playerMinutes * GOAL_PER_MINUTE;
  return Math.max(Math.round(lastRight * GOAL_SHARE), playerMinutes * LEAST_GOAL_PER_MINUTE);
}

/** A full jar is followed by an empty one, and the Big Triangle gets up again, so that answers count to the end. */
export function progressOf(right: number, goal: number): { reached: number; towardsNext: number } {
  return { reached: Math.floor(right / goal), towardsNext: right % goal };
}
