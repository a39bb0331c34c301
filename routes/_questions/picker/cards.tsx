// The skills of a list, each as a card with a sample question, in tiles that open by area.
import type { VNode } from "preact";
import {
  type Area,
  AREAS,
  drawFromSkill,
  formatQuestion,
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
const AREA_SIGNS: Record<Area, string> = {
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

export function AreaTiles({ choices, ...ticking }: Props): VNode {
  const { skills, wording } = ticking.locale.words;
  const byArea = Map.groupBy(choices, (choice) => SKILLS[splitChoice(choice).skill].area);
  return (
    <div class="areas">
      {AREAS.filter((area) => byArea.has(area)).map((area) => {
        const names = new Set(byArea.get(area)!.map((choice) => skills.names[splitChoice(choice).skill]));
        return (
          <details key={area}>
            <summary>
              <span aria-hidden="true">
                <Sum text={localise(AREA_SIGNS[area], ticking.locale.notation).replace("÷", wording.divide)} />
              </span>
              {skills.areas[area]}
              <small>{[...names].join(" · ")}</small>
            </summary>
            <Cards choices={byArea.get(area)!} {...ticking} />
          </details>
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
        <span class="sample" aria-hidden="true">
          <Sample choice={choice} locale={locale} />
        </span>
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
  if (isTopicId(choice)) return <Sum text={TOPICS[choice].example.replace("÷", locale.words.wording.divide)} />;
  const [question] = drawFromSkill(choice, 1, SAMPLE_SEED) as [Question];
  const [blank] = /[□○]/.exec(formatQuestion(question, locale.notation)) ?? [];
  return <Filled question={question} typed="" slot={() => blank ?? ""} locale={locale} />;
}
