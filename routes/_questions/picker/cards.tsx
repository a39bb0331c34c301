// The skills of a list, each as a card with a sample question, in tiles that open by area.
import type { ComponentProps, VNode } from "preact";
import {
  type Area,
  AREAS,
  drawFromSkill,
  formatQuestion,
  isInSigns,
  isTopicId,
  localise,
  type Question,
  type SkillChoice,
  SKILLS,
  splitChoice,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import { type Locale, schoolYear } from "../../_locales/locale.ts";
import { Filled } from "../solved.tsx";
import { Sum } from "../sum.tsx";
import { TABLE_TOPICS, tablesField } from "./choice.ts";
import { ageOfChoice } from "./listing.ts";
import { TablesField } from "./option_fields.tsx";

/** What a child who cannot read its name knows an area by. */
export const AREA_SIGNS: Record<Area, string> = {
  counting: "1 2 3",
  placeValue: "40 + 2",
  adding: "+ −",
  multiplying: "× ÷",
  numbers: "< = >",
  fractions: "3/4",
  decimals: "0.5",
  stories: "“ ? ”",
  time: "4:35",
  measures: "cm kg",
  shapes: "▲ ■ ●",
  charts: "▂▆▄",
};

const SAMPLE_SEED = 1;

export interface Ticking {
  /** The field that a ticked card sends. */
  name: string;
  chosen: readonly SkillChoice[];
  several: boolean;
  fields: URLSearchParams;
  locale: Locale;
}

interface Props extends Ticking {
  choices: readonly SkillChoice[];
  /** Whether each says its school year, which a list of one year need not. */
  withYears?: boolean;
}

/** Only the open area's cards are sent, since a whole year's pictures would be many times the rest of the page. */
export function AreaTiles(
  { choices, open, button, ...ticking }: Props & { open?: Area; button(area: Area): ComponentProps<"button"> },
): VNode {
  const { words: { skills, wording }, notation } = ticking.locale;
  const byArea = Map.groupBy(choices, (choice) => SKILLS[splitChoice(choice).skill].area);
  return (
    <div class="areas">
      {AREAS.filter((area) => byArea.has(area)).map((area) => {
        const names = new Set(byArea.get(area)!.map((choice) => skills.names[splitChoice(choice).skill]));
        return (
          <div key={area} class={area === open ? "open" : undefined}>
            <button type="submit" {...button(area)} aria-expanded={area === open}>
              <span aria-hidden="true">
                <Sum text={localise(AREA_SIGNS[area], notation).replace("÷", wording.divide)} />
              </span>
              {skills.areas[area]} <small>{[...names].join(" · ")}</small>
            </button>
            {area === open && <Cards choices={byArea.get(area)!} {...ticking} />}
          </div>
        );
      })}
    </div>
  );
}

export function Cards({ choices, ...props }: Props): VNode {
  return <div class="skills">{choices.map((choice) => <Card key={choice} choice={choice} {...props} />)}</div>;
}

function Card(
  { choice, name, chosen, several, withYears, fields, locale }: Omit<Props, "choices"> & { choice: SkillChoice },
): VNode {
  const { words } = locale;
  const { skill, level } = splitChoice(choice);
  const id = `${name}-${choice.replace(":", "-")}`;
  const about = [level && words.skills.levels[skill][level - 1], withYears && schoolYear(ageOfChoice(choice), locale)];
  return (
    <div class="skill">
      <input
        id={id}
        type={(several ? "checkbox" : "radio") as "radio"}
        name={name}
        value={choice}
        checked={chosen.includes(choice)}
      />
      <label for={id}>
        <span>
          <b>{words.skills.names[skill]}</b> <small>{about.filter(Boolean).join(" · ")}</small>
        </span>
        <Sample choice={choice} locale={locale} />
      </label>
      {!several && isTopicId(choice) && TABLE_TOPICS.includes(choice) && (
        <TablesField
          name={tablesField(choice)}
          form={{ fields, errors: {} }}
          most={TOPICS[choice].options.high}
          words={words}
        />
      )}
    </div>
  );
}

function Sample({ choice, locale }: { choice: SkillChoice; locale: Locale }): VNode {
  const shown = (content: VNode, inSigns = true): VNode => (
    <span class={inSigns ? "sample in-signs" : "sample"} aria-hidden="true">{content}</span>
  );
  if (isTopicId(choice)) return shown(<Sum text={TOPICS[choice].example.replace("÷", locale.words.wording.divide)} />);
  const [question] = drawFromSkill(choice, 1, SAMPLE_SEED, locale.cash) as [Question];
  const [blank = ""] = /[□○]/.exec(formatQuestion(question, locale.notation)) ?? [];
  return shown(<Filled question={question} typed="" slot={() => blank} locale={locale} />, isInSigns(question));
}
