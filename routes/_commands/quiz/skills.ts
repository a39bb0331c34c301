import { SKILL_IDS } from "../../../engines/maths/mod.ts";
import { STATUS, type Terminal } from "./terminal.ts";

export async function listSkills({ skillNames, results }: Terminal): Promise<number> {
  const width = Math.max(...SKILL_IDS.map((id) => id.length));
  for (const id of SKILL_IDS) await results.line(`${id.padEnd(width)}  ${skillNames[id]}`);
  return STATUS.done;
}
