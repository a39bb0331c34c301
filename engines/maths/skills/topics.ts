// A topic is a skill whose questions come from the generator, by a set of its options that has a name.
import { MAX_SEED } from "../../random.ts";
import { OPERATORS } from "../arithmetic/expression.ts";
import { generateQuestions } from "../arithmetic/generator/generate.ts";
import { DEFAULT_OPTIONS, type QuizOptions } from "../arithmetic/generator/options.ts";
import type { Area, Draw, Skill } from "./skill.ts";

export interface TopicSkill extends Skill {
  readonly options: QuizOptions;
  /** A sum, in signs, that shows what it is about. */
  readonly example: string;
}

function topic(area: Area, age: number, example: string, changes: Partial<QuizOptions>): TopicSkill {
  const options = { ...DEFAULT_OPTIONS, ...changes };
  const draw: Draw = (random) => {
    const drawn = generateQuestions({ ...options, count: 1 }, random.int(0, MAX_SEED));
    return drawn.ok && drawn.questions[0]!;
  };
  return { area, age, draw, levels: [], buildsOn: [], example, options };
}

export const TOPICS = {
  within10: topic("adding", 5, "3 + 4", { high: 10, maxResult: 10 }),
  within20: topic("adding", 6, "15 − 8", { high: 20, maxResult: 20 }),
  within100: topic("adding", 7, "46 + 27", { high: 100, maxResult: 100 }),
  tables: topic("multiplying", 8, "7 × 8", { low: 2, high: 12, operators: ["multiply"] }),
  tables9: topic("multiplying", 7, "7 × 8", { low: 2, high: 9, operators: ["multiply"] }),
  division: topic("multiplying", 8, "42 ÷ 6", {
    high: 12,
    operators: ["divide"],
    tables: [2, 3, 4, 5, 6, 7, 8, 9, 10],
  }),
  missing: topic("adding", 6, "5 + □ = 9", { high: 20, maxResult: 20, missingNumber: true }),
  allFour: topic("numbers", 9, "9 + 2 × 3", { high: 20, maxResult: 100, operators: OPERATORS, maxOperators: 2 }),
  brackets: topic("numbers", 10, "(4 + 2) × 5", {
    high: 20,
    maxResult: 100,
    operators: OPERATORS,
    maxOperators: 3,
    brackets: true,
  }),
  fractions: topic("fractions", 9, "1/2 + 1/4", { high: 8, maxResult: 1, fractions: "proper" }),
};

export type TopicId = keyof typeof TOPICS;
export const TOPIC_IDS = Object.keys(TOPICS) as TopicId[];

export function isTopicId(text: string): text is TopicId {
  return Object.hasOwn(TOPICS, text);
}

/** What makes a topic itself. Any length of quiz, and any choice of tables, is still that topic. */
const TRAITS = [
  "low",
  "high",
  "operators",
  "maxOperators",
  "brackets",
  "maxResult",
  "carrying",
  "fractions",
  "missingNumber",
] as const;

export function findTopic(options: QuizOptions): TopicId | undefined {
  if (options.second) return undefined;
  return TOPIC_IDS.find((id) => TRAITS.every((trait) => `${TOPICS[id].options[trait]}` === `${options[trait]}`));
}
