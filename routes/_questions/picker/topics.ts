import {
  findTopic,
  formatQuestion,
  isSkillId,
  Question,
  type QuizOptions,
  SIGNS,
  type SkillId,
  TOPIC_IDS,
  type TopicId,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { TABLES_CHECK, type Topic } from "../paper/paper.ts";

// What a quiz is called.

/** The topics that a language offers: its schools learn the tables either to 9 × 9 or to 12 × 12. */
export function offeredTopics({ skills }: Catalogue): TopicId[] {
  return TOPIC_IDS.filter((name) => name !== (skills.tablesStopAtNine ? "tables" : "tables9"));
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
    maxResult !== undefined && `≤ ${maxResult}`,
    maxOperators > 1 && `${maxOperators} ⊙`,
    brackets && "( )",
    { any: "", with: "↶", without: "↶✗" }[carrying],
    { none: "", proper: "½", mixed: "1½" }[fractions],
    options.missingNumber && "□",
  ].filter(Boolean).join(", ");
}

export function skillTopic(skills: readonly SkillId[]): Topic {
  return { name: "skills", detail: skills.join(" ") };
}

export function topicText({ name, detail }: Topic, { quiz: { topics }, skills, practice }: Catalogue): string {
  if (name === TABLES_CHECK) return practice.check.title;
  if (name === "skills") return skills.mix((detail ?? "").split(" ").filter(isSkillId).map((id) => skills.names[id]));
  const text = isSkillId(name) ? skills.names[name] : topics[name === "own" || name === "missed" ? name : "custom"];
  return detail ? `${text} (${detail})` : text;
}

/** `7 × 8`, for a list of facts. */
export function factName(question: Question, { notation }: Locale): string {
  return formatQuestion(question, notation).replace(/ =$/, "");
}
