// Reading and writing the fields that ask for questions. Forms, addresses and stored work share them, and bookmarks hold them.
import * as v from "valibot";
import {
  atLevel,
  CARRYING_CHOICES,
  checkOptions,
  currenciesFor,
  defaultMaxResult,
  FRACTION_CHOICES,
  highestLevel,
  isSkillChoice,
  MAX_NUMBER,
  OPERATORS,
  OPTION_LIMITS,
  type QuizOptions,
  type SkillChoice,
  splitChoice,
  TOPICS,
} from "../../../engines/maths/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import { type Catalogue, CATALOGUES } from "../../_locales/catalogues.ts";
import { LANGUAGES, type Locale } from "../../_locales/locale.ts";
import { describeOptionProblem } from "../../_locales/quiz_wording.ts";
import { type FieldErrors, hasErrors } from "../../_shell/forms/reading.ts";
import { emptyOr, type FormSchema, parseFields, Whole, wholeWithin } from "../../_shell/forms/schema.ts";

export const MAX_MINUTES = 90;
const MAX_TABLES = 20;
export const DEFAULT_TOPIC = "within20";

export interface Setup {
  options: QuizOptions;
  /** If there are any, they decide the questions, and `options` only their number. */
  skills?: SkillChoice[];
  currency?: string;
  seed?: number;
  minutes?: number;
}

interface OptionFields extends Omit<QuizOptions, "count" | "second" | "operators" | "maxOperators"> {
  secondLow?: number;
  secondHigh?: number;
  operators: string[];
  maxOperators?: number;
}

type Read<T> = { setup: T; errors?: undefined } | { setup?: undefined; errors: FieldErrors };

/** The fields, with the default topic's for each that an address leaves out. */
export function withDefaults(fields: URLSearchParams): URLSearchParams {
  const filled = new URLSearchParams(fields);
  for (const [name, value] of DEFAULTS) {
    // An address that gives its own range does not inherit the topic's ceiling.
    if (!fields.has(name) && !(name === "maxResult" && fields.has("high"))) filled.append(name, value);
  }
  return filled;
}

export function readSetup(typed: URLSearchParams, maxCount: number, locale: Locale): Read<Setup> {
  const fields = withDefaults(typed);
  const { outOfRange } = locale.words.quizEngine;
  const paper = parseFields(
    v.object({
      count: wholeWithin(1, maxCount, outOfRange),
      minutes: emptyOr(wholeWithin(1, MAX_MINUTES, outOfRange)),
      seed: emptyOr(wholeWithin(0, MAX_SEED, outOfRange)),
    }),
    fields,
  );
  const asked = (fields.has("skill") ? readSkills : readOptions)(fields, locale);
  if (paper.errors || asked.errors) return { errors: { ...paper.errors, ...asked.errors } };
  const { count, ...rest } = paper.value;
  return { setup: { ...asked.setup, ...rest, options: { ...asked.setup.options, count } } };
}

/** An empty `skill` stands for a list with nothing ticked. */
function readSkills(fields: URLSearchParams, { words }: Locale): Read<Setup> {
  const chosen = v.pipe(v.string(), v.nonEmpty(words.skills.noneTicked), v.guard(isSkillChoice, words.skills.unknown));
  const ticked = parseFields(v.object({ skill: v.array(chosen) }), fields);
  if (ticked.errors) return { errors: { form: ticked.errors.skill } };
  const { skill } = ticked.value;
  const level = emptyOr(wholeWithin(1, highestLevel(skill), (_, most) => words.skills.noSuchLevel(most)));
  const parsed = parseFields(v.object({ level, currency: emptyOr(v.string()) }), fields);
  if (parsed.errors) return { errors: { form: parsed.errors.level } };
  const skills = [...new Set(atLevel(skill, parsed.value.level))].sort();
  const offered = parsed.value.currency ? currenciesFor(skills) : [];
  const currency = offered.find((sign) => sign === parsed.value.currency);
  if (offered.length > 0 && !currency) return { errors: { form: words.skills.noSuchCurrency } };
  return { setup: { options: TOPICS[DEFAULT_TOPIC].options, skills, currency } };
}

function optionsSchema({ quiz, quizEngine }: Catalogue): FormSchema<OptionFields> {
  const { choice } = quiz.errors;
  const number = wholeWithin(0, MAX_NUMBER, quizEngine.outOfRange);
  const tick = v.pipe(v.optional(v.picklist(["off", "on"], choice), "off"), v.transform((value) => value === "on"));
  return v.object({
    low: number,
    high: number,
    secondLow: emptyOr(number),
    secondHigh: emptyOr(number),
    maxResult: emptyOr(wholeWithin(0, MAX_NUMBER * MAX_NUMBER, quizEngine.outOfRange)),
    maxOperators: emptyOr(wholeWithin(1, OPTION_LIMITS.maxOperators.most, quizEngine.outOfRange)),
    operators: v.array(v.picklist([...OPERATORS, ""], choice)),
    tables: v.pipe(v.array(v.message(Whole, choice)), v.maxLength(MAX_TABLES, choice)),
    carrying: v.optional(v.picklist(CARRYING_CHOICES, choice), "any"),
    fractions: v.optional(v.picklist(FRACTION_CHOICES, choice), "none"),
    brackets: tick,
    missingNumber: tick,
  });
}

/** Made once, since making a schema takes longer than using it. */
const OPTION_SCHEMAS = new Map(LANGUAGES.map((language) => [language, optionsSchema(CATALOGUES[language])]));

function readOptions(fields: URLSearchParams, { language, words: { quizEngine } }: Locale): Read<Setup> {
  const parsed = parseFields(OPTION_SCHEMAS.get(language)!, fields);
  if (parsed.errors) return { errors: parsed.errors };
  const { secondLow, secondHigh, operators, tables, maxOperators = 1, maxResult, ...rest } = parsed.value;
  const options: QuizOptions = {
    ...rest,
    count: 1,
    ...(secondLow ?? secondHigh) !== undefined && { second: { low: secondLow ?? NaN, high: secondHigh ?? NaN } },
    operators: OPERATORS.filter((operator) => operators.includes(operator)),
    tables: [...new Set(tables)].sort((first, second) => first - second),
    maxOperators,
    // An empty field means no ceiling. One step never reaches the default one, so there the two are the same.
    maxResult: maxResult ?? (fields.has("maxResult") && maxOperators > 1 ? Infinity : undefined),
  };
  const problems = checkOptions(options, MAX_NUMBER);
  const errors = Object.fromEntries(
    problems.map((problem) => [problem.option, describeOptionProblem(quizEngine, problem)]),
  );
  return hasErrors(errors) ? { errors } : { setup: { options } };
}

/** The ceiling that an address has without naming it, if a question could reach it. A form has to show it. */
export function impliedCeiling(options: QuizOptions): number | undefined {
  return options.maxResult === undefined && options.maxOperators > 1 ? defaultMaxResult(options) : undefined;
}

/** The shortest fields that `readSetup` reads back as this set-up. */
export function writeSetup({ options, skills, currency, seed, minutes }: Setup): URLSearchParams {
  const { count, low, high, operators, maxOperators, brackets, maxResult, tables, carrying, fractions } = options;
  const values = skills ? { ...skillFields(skills), count, currency, minutes, seed } : {
    count,
    low,
    high,
    secondLow: options.second?.low,
    secondHigh: options.second?.high,
    maxResult: maxResult === Infinity ? "" : maxResult,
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

/** A level that all the skills share has a field of its own. */
function skillFields(choices: SkillChoice[]): { skill: string[]; level?: number } {
  const split = choices.map(splitChoice);
  const { level } = split[0]!;
  return split.every((each) => each.level === level)
    ? { skill: split.map(({ skill }) => skill), level }
    : { skill: choices };
}

/** The same options, for fresh questions. */
export function withoutSeed(address: URLSearchParams | string | undefined): URLSearchParams {
  const fields = new URLSearchParams(address);
  fields.delete("seed");
  return fields;
}

const DEFAULTS = writeSetup(TOPICS[DEFAULT_TOPIC]);
DEFAULTS.set("maxOperators", "1");
