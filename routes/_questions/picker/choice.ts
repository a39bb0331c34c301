// Between the picker's form, which holds every way of choosing, and an address, which holds the one that was chosen.
import {
  findTopic,
  isTopicId,
  OPTION_LIMITS,
  type QuizOptions,
  type SkillChoice,
  type TopicId,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { isOwn, ownFields } from "../own/own_source.ts";
import { DEFAULT_TOPIC, impliedCeiling, readSetup, withDefaults, writeSetup } from "./address.ts";

/** What goes with any choice of skills. */
const BESIDE_SKILLS = ["count", "minutes", "seed", "currency"];
/** The topics whose card asks "Which tables?". */
export const TABLE_TOPICS: readonly SkillChoice[] = ["tables", "tables9", "division"];

/** The field that holds the tables ticked on a topic's card. */
export function tablesField(topic: SkillChoice): string {
  return `tables-${topic}`;
}

/** A form's fields, less those of the ways that its picker has folded away. An address is left as it is. */
export function chosenFields(typed: URLSearchParams): URLSearchParams {
  const source = typed.get("source");
  if (source === "custom") {
    return new URLSearchParams([...typed].filter(([name]) => name !== "text" && name !== "skill"));
  }
  if (source !== "skills") return typed;
  const [first = "", ...others] = typed.getAll("skill");
  const fields = others.length === 0 && isTopicId(first)
    ? topicFields(first, typed.getAll(tablesField(first)))
    : new URLSearchParams([first, ...others].map((skill) => ["skill", skill]));
  for (const name of BESIDE_SKILLS) if (typed.has(name)) fields.set(name, typed.get(name)!);
  return fields;
}

/** A topic alone is asked by its options, which is how history and sprint bests know it. */
function topicFields(topic: TopicId, tables: string[]): URLSearchParams {
  const fields = writeSetup(TOPICS[topic]);
  if (tables.length > 0) fields.delete("tables");
  for (const table of tables) fields.append("tables", table);
  return fields;
}

/** The fewest fields that ask for the same questions, less the seed and the time limit. Faulty options stay as typed. */
export function sourceFields(typed: URLSearchParams, locale: Locale): URLSearchParams {
  const fields = chosenFields(typed);
  if (isOwn(fields)) return ownFields(fields, locale);
  const { setup } = readSetup(fields, OPTION_LIMITS.count.most, locale);
  return setup ? writeSetup({ ...setup, seed: undefined, minutes: undefined }) : fields;
}

/** The fields with which a picker shows an address, or again its own form. No fields at all give the default topic. */
export function pickerFields(typed: URLSearchParams, locale: Locale): URLSearchParams {
  const fields = withDefaults(typed);
  if (fields.has("source")) return fields;
  // Only the questions matter here, so a mistake in their number must not change how they are shown.
  const asked = new URLSearchParams([...typed].filter(([name]) => !["count", "minutes", "seed"].includes(name)));
  const { setup } = readSetup(asked, OPTION_LIMITS.count.most, locale);
  const topic = setup && !setup.skills ? cardOf(setup.options) : undefined;
  fields.set("source", isOwn(typed) ? "own" : typed.has("skill") || topic ? "skills" : "custom");
  if (setup || !typed.has("skill")) {
    fields.delete("skill");
    for (const skill of setup?.skills ?? [topic ?? DEFAULT_TOPIC]) fields.append("skill", skill);
  }
  if (topic && !hasUsualTables(topic, setup!.options)) {
    for (const table of setup!.options.tables) fields.append(tablesField(topic), `${table}`);
  }
  const ceiling = setup && impliedCeiling(setup.options);
  if (ceiling) fields.set("maxResult", `${ceiling}`);
  return fields;
}

/** The topic whose card shows all of these options. */
function cardOf(options: QuizOptions): TopicId | undefined {
  const topic = findTopic(options);
  if (!topic) return undefined;
  return hasUsualTables(topic, options) || (TABLE_TOPICS.includes(topic) && options.tables.length > 0)
    ? topic
    : undefined;
}

function hasUsualTables(topic: TopicId, { tables }: QuizOptions): boolean {
  return `${tables}` === `${TOPICS[topic].options.tables}`;
}
