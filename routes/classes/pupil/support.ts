// How a pupil's standing support and their own level change the paper that they get. No page says that they have any.
import * as v from "valibot";
import { standingsBySkill, type Try } from "../../../engines/maths/marks/mod.ts";
import { choiceAt, SKILLS, splitChoice } from "../../../engines/maths/mod.ts";
import type { Paper } from "../../_questions/paper/paper.ts";
import { tickedSkills } from "../../_questions/picker/skill_list.tsx";
import { fieldValues, MaybeWhole } from "../../_shell/forms/schema.ts";
import type { Support } from "../term/tables.ts";

/** "More time" is half as much again. */
const MORE_TIME = 1.5;

export function withSupport(paper: Paper, { time, fewer }: Support = {}): Paper {
  const { questions, limitSeconds } = paper;
  return {
    ...paper,
    questions: fewer ? questions.slice(0, Math.ceil(questions.length / 2)) : questions,
    limitSeconds: time === "none" || !limitSeconds ? undefined : Math.round(limitSeconds * (time ? MORE_TIME : 1)),
  };
}

/** The recipe with each skill at the level that the pupil's last mark in it leads to, or else at the one that was set. */
export function atOwnLevel(recipe: string, tries: readonly Try[]): URLSearchParams {
  const fields = new URLSearchParams(recipe), standings = standingsBySkill(tries.flatMap(({ mark }) => mark ?? []));
  const [chosen, shared] = [
    tickedSkills(fields),
    fieldValues(v.object({ level: MaybeWhole }), fields).level || undefined,
  ];
  for (const name of ["skill", "level"]) fields.delete(name);
  for (const { skill, level = shared } of chosen.map(splitChoice)) {
    const [next, highest] = [standings.get(skill)?.nextLevel, SKILLS[skill].levels.length];
    const own = next === undefined ? level ?? 1 : Math.min(Math.max(next, 1), highest);
    fields.append("skill", choiceAt(skill, highest > 0 ? own : undefined));
  }
  return fields;
}
