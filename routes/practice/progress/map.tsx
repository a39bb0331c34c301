// The skills of the child's school year, area by area, with a mark for each level.
import type { VNode } from "preact";
import { AREAS, localise, type SkillChoice, SKILLS, splitChoice } from "../../../engines/maths/mod.ts";
import { type Learner, masteryOf, nextSkills, skillsOfYear } from "../../../engines/maths/practice/mod.ts";
import { type Locale, schoolYear } from "../../_locales/locale.ts";
import { AREA_SIGNS } from "../../_questions/picker/cards.tsx";
import { choiceName } from "../../_questions/picker/topics.ts";
import { MasteryKey, MasteryMark } from "./fact_grid.tsx";

const NEXT_NAMED = 3;

interface Props {
  learner: Learner;
  locale: Locale;
}

export function YearMap({ age, learner, locale }: Props & { age: number }): VNode {
  const { words, notation } = locale, { practice, skills, wording } = words;
  const levels = skillsOfYear(age), next = nextSkills(learner).slice(0, NEXT_NAMED);
  const byArea = Map.groupBy(levels, (choice) => SKILLS[splitChoice(choice).skill].area);
  const countMastered = (among: readonly SkillChoice[]): number =>
    among.filter((choice) => masteryOf(learner.cards[choice]) === "mastered").length;
  return (
    <section class="panel">
      <div class="row spread">
        <h3>{practice.map.title(schoolYear(age, locale))}</h3>
        <b>{practice.mastered(countMastered(levels), levels.length)}</b>
      </div>
      {next.length > 0 && (
        <div class="row">
          <b>{practice.map.next}</b>
          <ul class="chips plain-list">{next.map((choice) => <li key={choice}>{choiceName(choice, words)}</li>)}</ul>
        </div>
      )}
      <div class="year-map">
        {AREAS.filter((area) => byArea.has(area)).map((area) => (
          <details key={area}>
            <summary>
              <b aria-hidden="true">{localise(AREA_SIGNS[area], notation).replace("÷", wording.divide)}</b>
              {skills.areas[area]}
              <span class="unseen">
                {practice.mastered(countMastered(byArea.get(area)!), byArea.get(area)!.length)}
              </span>
              <span class="fact-key">
                {byArea.get(area)!.map((choice) => (
                  <MasteryMark key={choice} isNext={next.includes(choice)} state={masteryOf(learner.cards[choice])} />
                ))}
              </span>
            </summary>
            <Levels levels={byArea.get(area)!} next={next} learner={learner} locale={locale} />
          </details>
        ))}
      </div>
      <MasteryKey words={words} />
    </section>
  );
}

function Levels(
  { levels, next, learner: { cards }, locale: { words } }: Props & { levels: SkillChoice[]; next: SkillChoice[] },
): VNode {
  return (
    <ul class="fact-key skill-list plain-list">
      {levels.map((choice) => (
        <li key={choice}>
          <MasteryMark
            isNext={next.includes(choice)}
            state={masteryOf(cards[choice])}
            label={words.practice.mastery[masteryOf(cards[choice])]}
          />
          {choiceName(choice, words)}
        </li>
      ))}
    </ul>
  );
}
