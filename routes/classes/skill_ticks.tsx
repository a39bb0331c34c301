import type { VNode } from "preact";
import { AREAS, isSkillId, SKILL_IDS, type SkillId, SKILLS } from "../../engines/maths/mod.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import { type FormState, TickGroup } from "../_shell/forms/fields.tsx";

export function tickedSkills(fields: URLSearchParams, name: string): SkillId[] {
  return [...new Set(fields.getAll(name))].filter(isSkillId);
}

/** Every skill as a tick box, folded away by topic until one is ticked. */
export function SkillTicks({ form, name, words }: { form: FormState; name: string; words: Catalogue }): VNode {
  const ticked = tickedSkills(form.fields, name);
  return (
    <div class="skill-ticks">
      {AREAS.map((area) => {
        const ids = SKILL_IDS.filter((id) => SKILLS[id].area === area);
        return (
          <details key={area} open={ids.some((id) => ticked.includes(id))}>
            <summary>{words.skills.areas[area]}</summary>
            <TickGroup
              form={{ ...form, errors: {} }}
              name={name}
              label={words.skills.areas[area]}
              choices={ids.map((id) => [id, words.skills.names[id]])}
            />
          </details>
        );
      })}
    </div>
  );
}
