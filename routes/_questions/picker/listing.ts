// Which skills the picker shows: those of a school year, or those that a search finds.
import {
  ageOf,
  choiceAt,
  SKILL_IDS,
  type SkillChoice,
  SKILLS,
  splitChoice,
  TOPIC_IDS,
} from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { choiceName } from "./topics.ts";

/** Only so much of each word is looked for, so that "addition" finds "Adding". */
const STEM_CHARACTERS = 4;
const MAX_SEARCH_WORDS = 8;

const LEVELS = SKILL_IDS.flatMap((skill) => SKILLS[skill].levels.map((_, index) => choiceAt(skill, index + 1)));

export function ageOfChoice(choice: SkillChoice): number {
  return ageOf(splitChoice(choice))!;
}

const BY_AGE = Map.groupBy([...TOPIC_IDS, ...LEVELS], ageOfChoice);

export const AGES = [...new Set(LEVELS.map(ageOfChoice))].sort((younger, older) => younger - older);

/** A language's schools learn the tables either to 9 × 9 or to 12 × 12, so it has only one of those two topics. */
function offered({ skills }: Catalogue, choices: SkillChoice[] = [...TOPIC_IDS, ...LEVELS]): SkillChoice[] {
  return choices.filter((choice) => choice !== (skills.tablesStopAtNine ? "tables" : "tables9"));
}

export function choicesAt(age: number, words: Catalogue): SkillChoice[] {
  return offered(words, BY_AGE.get(age) ?? []);
}

/** Those whose name, level, area or id has every word of the search. Any whose name alone has them come first. */
export function findChoices(search: string, words: Catalogue): SkillChoice[] {
  const stems = plain(search).split(/\s+/, MAX_SEARCH_WORDS).map((word) =>
    [...word].slice(0, STEM_CHARACTERS).join("")
  );
  const fits = (text: string): boolean => stems.every((stem) => plain(text).includes(stem));
  const { named = [], related = [] } = Object.groupBy(offered(words), (choice) => {
    const [name, { skill }] = [choiceName(choice, words), splitChoice(choice)];
    return fits(name)
      ? "named"
      : fits(`${name} ${words.skills.areas[SKILLS[skill].area]} ${skill}`)
      ? "related"
      : "other";
  });
  return [...named, ...related];
}

/** Without case, accents, or the commas that group a number's digits. */
function plain(text: string): string {
  return text.normalize("NFKD").replace(/[\u0300-\u036f,]/g, "").normalize("NFC").toLowerCase();
}
