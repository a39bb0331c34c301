import {
  CARRYING_CHOICES,
  checkOptions,
  CURRENCIES,
  FRACTION_CHOICES,
  isSkillId,
  isTopicId,
  MAX_NUMBER,
  OPERATORS,
  type QuizOptions,
  type SkillId,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import type { Locale } from "../../_locales/locale.ts";
import { describeOptionProblem } from "../../_locales/quiz_wording.ts";
import { checkRange, type FieldErrors, readWhole, wholeField } from "../../_shell/forms/reading.ts";

// The set-up form and the address share their field names, which are the engine's option names. Bookmarks hold them.

export const MAX_MINUTES = 90;
const MAX_TABLES = 20;

export interface Setup {
  options: QuizOptions;
  /** If there are any, they decide the questions, and `options` only their number. */
  skills?: SkillId[];
  currency?: string;
  seed?: number;
  minutes?: number;
}

/** The fields as they were typed, with the default topic's if the address names no option. */
export function withDefaults(fields: URLSearchParams): URLSearchParams {
  const filled = new URLSearchParams(fields);
  const defaults = writeSetup({ options: TOPICS.within20.options });
  // An address that gives its own range does not inherit the topic's ceiling.
  if (fields.has("high")) defaults.delete("maxResult");
  for (const [name, value] of defaults) if (!fields.has(name)) filled.append(name, value);
  return filled;
}

/** The fields with a topic's options, or some skills, in place of their own, and all that is not about the topic kept. */
export function withTopic(fields: URLSearchParams, topic: string): URLSearchParams {
  const chosen = isTopicId(topic)
    ? writeSetup(TOPICS[topic])
    : new URLSearchParams(topic.split(" ").map((id) => ["skill", id]));
  for (const name of ["count", "minutes", "currency"]) if (fields.get(name)) chosen.set(name, fields.get(name)!);
  return chosen;
}

/** Reads any fields at all. The set-up is only fit for use when there are no errors. */
export function readSetup(
  typed: URLSearchParams,
  maxCount: number,
  locale: Locale,
): { setup: Setup; errors: FieldErrors } {
  const fields = withDefaults(typed);
  const errors: FieldErrors = {};
  const choose = <T extends string>(name: string, choices: readonly T[]): T => {
    const choice = choices.find((choice) => choice === (fields.get(name) ?? choices[0]));
    if (choice === undefined) errors[name] = locale.words.quiz.errors.choice;
    return choice ?? choices[0]!;
  };
  const operators = fields.getAll("operators").filter(Boolean);
  const tables = [...new Set(fields.getAll("tables").map(readWhole))].sort((first, second) => first - second);
  const [secondLow, secondHigh] = [wholeField(fields, "secondLow"), wholeField(fields, "secondHigh")];
  const skills = [...new Set(fields.getAll("skill"))].sort();
  const options: QuizOptions = {
    count: wholeField(fields, "count") ?? NaN,
    low: wholeField(fields, "low") ?? NaN,
    high: wholeField(fields, "high") ?? NaN,
    ...(secondLow ?? secondHigh) !== undefined && { second: { low: secondLow ?? NaN, high: secondHigh ?? NaN } },
    operators: OPERATORS.filter((operator) => operators.includes(operator)),
    maxOperators: wholeField(fields, "maxOperators") ?? 1,
    brackets: choose("brackets", ["off", "on"]) === "on",
    maxResult: wholeField(fields, "maxResult"),
    tables: tables.slice(0, MAX_TABLES),
    carrying: choose("carrying", CARRYING_CHOICES),
    fractions: choose("fractions", FRACTION_CHOICES),
    missingNumber: choose("missingNumber", ["off", "on"]) === "on",
  };
  const { quiz, quizEngine } = locale.words;
  for (const problem of checkOptions(options, MAX_NUMBER)) {
    errors[problem.option] = describeOptionProblem(quizEngine, problem);
  }
  if (new Set(operators).size > options.operators.length) errors.operators = quiz.errors.choice;
  if (tables.length > MAX_TABLES) errors.tables = quiz.errors.choice;
  if (!(options.count >= 1 && options.count <= maxCount)) errors.count = quizEngine.outOfRange(1, maxCount);
  if (!skills.every(isSkillId)) errors.form = locale.words.skills.unknown;
  const currency = skills.includes("money") ? choose("currency", ["", ...CURRENCIES]) : "";
  return {
    setup: {
      options,
      ...skills.length > 0 && { skills: skills.filter(isSkillId), currency: currency || undefined },
      seed: wholeField(fields, "seed"),
      minutes: wholeField(fields, "minutes"),
    },
    errors: {
      ...errors,
      ...checkRange(fields, "seed", [0, MAX_SEED], locale),
      ...checkRange(fields, "minutes", [1, MAX_MINUTES], locale),
    },
  };
}

/** The shortest fields that `readSetup` reads back as this set-up. */
export function writeSetup({ options, skills, currency, seed, minutes }: Setup): URLSearchParams {
  const { count, low, high, operators, maxOperators, brackets, maxResult, tables, carrying, fractions } = options;
  const values = skills ? { skill: skills, count, currency, minutes, seed } : {
    count,
    low,
    high,
    secondLow: options.second?.low,
    secondHigh: options.second?.high,
    maxResult,
    operators,
    maxOperators: maxOperators > 1 ? maxOperators : undefined,
    brackets: brackets ? "on" : undefined,
    tables,
    carrying: carrying === "any" ? undefined : carrying,
    fractions: fractions === "none" ? undefined : fractions,
    missingNumber: options.missingNumber ? "on" : undefined,
    minutes,
    seed,
  };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => [value ?? []].flat().map((item) => [name, `${item}`])),
  );
}

/** The same options, for fresh questions. */
export function withoutSeed(address: URLSearchParams | string | undefined): URLSearchParams {
  const fields = new URLSearchParams(address);
  fields.delete("seed");
  return fields;
}
