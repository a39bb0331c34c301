import type { Area, SkillId, Wording } from "../../../engines/maths/mod.ts";
import { maths } from "./maths/mod.ts";

const NEAREST: Record<string, string> = { "1": "whole number", "0.1": "tenth", "0.01": "hundredth" };

/** How questions are set on pages and worksheets. */
export const wording: Wording = {
  divide: "÷",
  remainder: " r ",
  currency: "$",
  of: (part, whole) => `${part} of ${whole}`,
  round: (number, nearest, place) => `Round ${number} to the nearest ${NEAREST[place] ?? nearest}:`,
  sentences: maths.sentences,
  words: maths.words,
  figures: maths.figures,
};

export const skills = {
  title: "Skills",
  intro: "Tick one skill, or several for a mix.",
  aSkill: "A skill",
  year: "School year",
  search: "Search all skills",
  find: "Search",
  several: "Mix",
  noSuchCurrency: "This address names a currency that is not offered. Choose a skill, and then a currency.",
  noSuchLevel: (most: number): string => `This address names a level that does not exist. The levels are 1 to ${most}.`,
  atLevel: (skill: string, level: string): string => `${skill}: ${level}`,
  found: (count: number, shown: number): string =>
    count === 0
      ? "Nothing found. Try another word, or choose a year."
      : count > shown
      ? `${count} found. Add a word to see the rest.`
      : `${count} found`,
  noneTicked: "Tick at least one skill first.",
  unknown: "This address names a skill that does not exist. Pick a topic.",
  currency: "Currency",
  secondLow: "Smallest second number",
  secondHigh: "Largest second number",
  secondHint: "For sums like 346 × 7. May be empty.",
  which: "Which questions?",
  custom: "Custom options",
  countHint: "Own questions are all used.",
  tablesStopAtNine: false as boolean,
  mix: (names: string[]): string =>
    names.length > 2 ? `${names[0]} and ${names.length - 1} more skills` : names.join(", "),
  remainderOf: (division: string): string => `Remainder of ${division}`,
  signs: ["is less than", "is equal to", "is greater than"],
  mendFirst: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  /** The name of each level of a skill. */
  levels: maths.levels,
  names: {
    ...maths.names,
    within10: "Sums up to 10",
    within20: "Sums up to 20",
    within100: "Sums up to 100",
    tables: "Times tables",
    tables9: "Tables to 9 × 9",
    division: "Division",
    missing: "Missing number",
    allFour: "All four",
    brackets: "Brackets",
    fractions: "Fractions",
  } satisfies Record<SkillId, string>,
  areas: {
    counting: "Counting",
    placeValue: "Place value",
    stories: "Story problems",
    time: "Time",
    measures: "Measures",
    shapes: "Shapes",
    charts: "Charts and data",
    adding: "Adding and subtracting",
    multiplying: "Multiplying and dividing",
    numbers: "Working with numbers",
    fractions: "Fractions",
    decimals: "Decimals, money and measures",
  } satisfies Record<Area, string>,
};

export const answers = {
  lastOneWas: "Not quite. That one was",
  orderHint: "Number them in order, starting from 1.",
  parts: { time: ["hours", "minutes"], point: ["across", "up"], ratio: ["first number", "second number"] },
};
