// The one list of skills.
import type { Methods } from "./ask.ts";
import * as measure from "./measure/mod.ts";
import * as number from "./number/mod.ts";
import type { Skill } from "./skill.ts";
import * as sums from "./sums/mod.ts";
import { type TopicId, TOPICS } from "./topics.ts";

/** Addresses and histories hold the ids, so they never change. */
const DRAWN = { ...sums.skills, ...number.skills, ...measure.skills };

export const METHODS: Methods = { ...number.methods, ...measure.methods };

/** Whatever takes a skill's id takes a topic's too. */
export const SKILLS: Record<SkillId, Skill> = { ...DRAWN, ...TOPICS };
export type SkillId = keyof typeof DRAWN | TopicId;

/** The skills that are not topics, in the order of lists. */
export const SKILL_IDS = Object.keys(DRAWN) as SkillId[];

export function isSkillId(text: string): text is SkillId {
  return Object.hasOwn(SKILLS, text);
}
