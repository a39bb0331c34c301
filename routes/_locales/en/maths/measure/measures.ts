import {
  cashText,
  type FigureOf,
  type GaugeChange,
  type NamedUnit,
  readingOf,
  type Scale,
} from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

const plural = (unit: string): string => ({ foot: "feet", inch: "inches" })[unit] ?? `${unit}s`;
const amount = (count: number | string, unit: string): string => `${count} ${+count === 1 ? unit : plural(unit)}`;
const GAUGES = { jug: "A measuring jug", dial: "A weighing scale", thermometer: "A thermometer" };

/** These two tell of any scale, a chart's too. */
export const scaleText = ({ step, parts }: Scale): string =>
  `The numbers go up in steps of ${step}${parts > 1 ? `, and marks cut each step into ${parts} parts` : ""}.`;

export function readingText(scale: Scale, value: number): string {
  const [number, marks] = readingOf(scale, value);
  return `${marks} ${scale.parts > 1 ? "part" : "step"}${marks === 1 ? "" : "s"} past ${number}`;
}

export const measures = {
  skills: {
    "time-units": [
      "Units of time",
      "Hours, days and weeks",
      "To a smaller unit",
      "To a larger unit",
      "Problems with two units",
    ],
    "customary-units": [
      "US customary units",
      "Inches, feet and yards",
      "Ounces and pounds",
      "Cups to gallons",
      "Mixed units",
    ],
    "count-coins": [
      "Counting money",
      "Coins of one sort",
      "Mixed coins",
      "Whole amounts, with notes",
      "Notes and coins",
      "Giving change",
    ],
    "read-ruler": [
      "Reading a ruler",
      "Centimetres",
      "Not starting at 0",
      "Millimetres",
      "Half and quarter inches",
      "Tenths of a centimetre, not from 0",
    ],
    "read-scale": [
      "Reading scales",
      "On a number",
      "Between the numbers",
      "Millilitres and grams",
      "Estimates and problems",
      "Decimals, and below zero",
    ],
  },
  sentences: {
    toSmallerUnit: (count: number, large: NamedUnit, rest: number, small: NamedUnit): string =>
      `${amount(count, large)}${rest ? ` ${amount(rest, small)}` : ""} = □ ${plural(small)}`,
    toLargerUnit: (_: number, large: NamedUnit, given: number, small: NamedUnit): string =>
      `${amount(given, small)} = □ ${plural(large)}`,
    longerByUnits: (count: number, large: NamedUnit, other: number, small: NamedUnit): string =>
      `One job takes ${amount(count, large)}, and another takes ${
        amount(other, small)
      }. How much longer does the first take? □ ${plural(small)}`,
    howMuchMoney: (): string => "How much money is there?",
    changeFromMoney: (price: string): string => `A toy costs ${price}. You pay with this. How much change do you get?`,
    lengthOfThing: (thing: FigureOf<"ruler">["thing"]): string => `How long is the ${thing}?`,
    readGauge: (look: FigureOf<"gauge">["look"]): string =>
      ({
        jug: "How much water is in the jug?",
        dial: "What mass does the scale show?",
        thermometer: "What is the temperature?",
      })[look],
    changeGauge: (look: string, change: GaugeChange, by: number): string =>
      (look === "jug"
        ? {
          added: `${by} ml more is poured in. How much water is there then?`,
          taken: `${by} ml is poured out. How much water is left?`,
          times: `How much water is in ${by} jugs like this?`,
          shared: `The water is shared equally among ${by} cups. How much is in each?`,
        }
        : {
          added: `This much flour is weighed. ${by} g more is added. How much is there then?`,
          taken: `This much flour is weighed. ${by} g of it is used. How much is left?`,
          times: `This is the mass of one bag of flour. What is the mass of ${by} bags?`,
          shared: `This much flour is shared equally among ${by} bowls. How much is in each?`,
        })[change],
    estimateGauge: (): string => "About how much does it show?",
  },
  figures: {
    coins: ({ values, currency }: FigureOf<"coins">): string =>
      `Money: ${values.map((value) => cashText(value, currency)).join(", ")}.`,
    ruler: ({ unit, scale, thing, from, to }: FigureOf<"ruler">): string =>
      `A ruler in ${unit === "in" ? "inches" : "centimetres"}. ${
        scaleText(scale)
      } A ${thing} starts at ${from}, and ends ${readingText(scale, to)}.`,
    gauge: ({ look, unit, scale, value }: FigureOf<"gauge">): string =>
      `${GAUGES[look]}, in ${unit}. ${scaleText(scale)} It shows ${readingText(scale, value)}.`,
  },
  steps: {
    unitHolds: (large: string, count: string, small: string): string =>
      `${amount(1, large)} is ${amount(count, small)}.`,
    smallerUnitsMore: (): string => "It takes more of a smaller unit, so multiply.",
    largerUnitsFewer: (): string => "It takes fewer of a larger unit, so divide.",
    findDifference: (): string => "Find the difference.",
    largestFirst: (): string => "Start with what is worth most, and count on.",
    paidInAll: (paid: string): string => `You pay ${paid}.`,
    startsAtZero: (end: string): string => `It starts at 0, so read the other end: ${end}.`,
    startsPastZero: (start: string, end: string): string =>
      `It starts at ${start} and ends at ${end}. Its length is the difference.`,
    tenMillimetres: (): string => "Each centimetre is 10 millimetres. Then count the small marks.",
    quarterInches: (): string => "Each inch is cut into quarters. Count the whole inches, then the quarters.",
    onANumber: (number: string): string => `It is exactly on the mark for ${number}.`,
    eachMark: (parts: string): string =>
      `There are ${parts} parts from one number to the next. Find what each is worth.`,
    marksPast: (number: string): string => `Count the parts on from ${number}.`,
    soAbout: (value: string): string => `Compare it with half way. It is about ${value}.`,
  },
  slips: {
    unitsInTens: [
      "Converted with 10 or 100",
      "These units do not go in tens or hundreds. How many of one make the other?",
    ],
    restLeftOut: ["The smaller unit left out", "You changed the larger unit. Now add the rest."],
    notConverted: ["Different units mixed", "The two numbers are in different units. Change one first."],
    convertedBackwards: ["Converted the wrong way", "A larger unit needs a smaller number."],
    countedCoins: ["Counted the coins, not their value", "That is how many there are. Add up what they are worth."],
    mixedUpMoney: [
      "Small and large units of money mixed",
      "Some of the numbers are in the smaller unit. Look at each sign.",
    ],
    readTheEnd: ["Read the end, though the start is not 0", "It does not start at 0, so its end is not its length."],
    otherUnit: ["Centimetres and millimetres mixed up", "That is the length in the other unit. 1 cm is 10 mm."],
    marksMisread: ["The small marks misread", "First work out what one small part of the scale is worth."],
  },
} satisfies AreaWords;
