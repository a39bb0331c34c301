import { SKILL_IDS, SKILLS } from "../../../engines/maths/mod.ts";
import { STATUS, type Terminal } from "./terminal.ts";

export async function listSkills({ skillWords: { skills, years }, results }: Terminal): Promise<number> {
  const width = Math.max(...SKILL_IDS.map((id) => id.length));
  for (const id of SKILL_IDS) {
    const levels = SKILLS[id].levels.map(({ age }, at) => `[${at + 1}] ${skills.levels[id][at]} (${years.age(age)})`);
    await results.line([id.padEnd(width), skills.names[id], ...levels].join("  "));
  }
  return STATUS.done;
}
