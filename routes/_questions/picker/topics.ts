import {
  findTopic,
  formatQuestion,
  isSkillChoice,
  isSkillId,
  Question,
  type QuizOptions,
  SIGNS,
  type SkillChoice,
  splitChoice,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { TABLES_CHECK, type Topic } from "../paper/paper.ts";

// What a quiz is called.

/** "Rounding: To the nearest 10". */
export function choiceName(choice: SkillChoice, { skills }: Catalogue): string {
  const { skill, level } = splitChoice(choice);
  return level ? skills.atLevel(skills.names[skill], skills.levels[skill][level - 1]!) : skills.names[skill];
}

export function topicOf(options: QuizOptions): Topic {
  const name = findTopic(options);
  const tables = options.tables.join(", ");
  if (name) return tables && tables !== TOPICS[name].options.tables.join(", ") ? { name, detail: tables } : { name };
  return { name: "custom", detail: describeOptions(options) };
}

/** Every option that changes the questions, in signs, so that no two custom quizzes share a name. */
function describeOptions(options: QuizOptions): string {
  const { low, high, second, operators, maxOperators, brackets, maxResult, tables, carrying, fractions } = options;
  return [
    `${low}–${high}`,
    second && `${second.low}–${second.high}`,
    operators.map((operator) => SIGNS[operator]).join(" "),
    tables.length > 0 && `×${tables.join(" ×")}`,
    maxResult !== undefined && `≤ ${maxResult === Infinity ? "∞" : maxResult}`,
    maxOperators > 1 && `${maxOperators} ⊙`,
    brackets && "( )",
    { any: "", with: "↶", without: "↶✗" }[carrying],
    { none: "", proper: "½", mixed: "1½" }[fractions],
    options.missingNumber && "□",
  ].filter(Boolean).join(", ");
}

export function skillTopic(skills: readonly SkillChoice[]): Topic {
  return { name: "skills", detail: skills.join(" ") };
}

export function topicText({ name, detail }: Topic, words: Catalogue): string {
  const { quiz: { topics }, skills, practice } = words;
  if (name === "own" && detail) return detail;
  if (name === TABLES_CHECK) return practice.check.title;
  if (name === "skills") {
    const chosen = (detail ?? "").split(" ").filter(isSkillChoice);
    if (chosen.length === 1) return choiceName(chosen[0]!, words);
    return skills.mix([...new Set(chosen.map((choice) => skills.names[splitChoice(choice).skill]))]);
  }
  const text = isSkillId(name) ? skills.names[name] : topics[name === "own" || name === "missed" ? name : "custom"];
  return detail ? `${text} (${detail})` : text;
}

/** `7 × 8`, for a list of facts. */
export function factName(question: Question, { notation }: Locale): string {
  return formatQuestion(question, notation).replace(/ =$/, "");
}
