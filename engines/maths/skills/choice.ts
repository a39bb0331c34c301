// A skill and perhaps a level, as one word: that is how forms send it, and how work and rooms store it.
import type { Question } from "../question.ts";
import { isSkillId, type SkillId, SKILLS } from "./table.ts";

const MAX_LEVELS = 5;

/** `multiply-long`, or at its second level `multiply-long:2`. */
export type SkillChoice = SkillId | `${SkillId}:${number}`;

export function choiceAt(skill: SkillId, level: number | undefined): SkillChoice {
  return level === undefined ? skill : `${skill}:${level}`;
}

export function splitChoice(choice: SkillChoice): { skill: SkillId; level?: number } {
  const [skill, level] = choice.split(":") as [SkillId, string?];
  return level ? { skill, level: Number(level) } : { skill };
}

export function isSkillChoice(text: unknown): text is SkillChoice {
  const [, skill = "", level = 0] = typeof text === "string" && /^([^:]+)(?::([1-9]))?$/.exec(text) || [];
  return isSkillId(skill) && Number(level) <= SKILLS[skill].levels.length;
}

/** Gives the level to each skill that names none of its own. A topic has no levels, and stays as it is. */
export function atLevel(choices: readonly SkillChoice[], level: number | undefined): SkillChoice[] {
  return choices.map((choice) =>
    isSkillId(choice) && SKILLS[choice].levels.length > 0 ? choiceAt(choice, level) : choice
  );
}

/** The highest level that `atLevel` can give to all of them. */
export function highestLevel(choices: readonly SkillChoice[]): number {
  return Math.min(MAX_LEVELS, ...choices.filter(isSkillId).map((skill) => SKILLS[skill].levels.length || MAX_LEVELS));
}

/** The age at which a skill, or that level of it, is usually first taught. */
export function ageOf({ skill = "", level = 0 }: Pick<Question, "skill" | "level">): number | undefined {
  return isSkillId(skill) ? (SKILLS[skill].levels[level - 1] ?? SKILLS[skill]).age : undefined;
}
