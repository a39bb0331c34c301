import { type FigureOf, inQuarters, SERIES, type Series, signsOf, timeAt } from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";
import { readingText, scaleText } from "./measures.ts";

const LABELS: Record<string, string> = {
  fruit: "Favourite fruit",
  pets: "Favourite pet",
  sports: "Favourite sport",
  drinks: "Favourite drink",
  apples: "apples",
  pears: "pears",
  bananas: "bananas",
  grapes: "grapes",
  peaches: "peaches",
  cats: "cats",
  dogs: "dogs",
  fish: "fish",
  birds: "birds",
  rabbits: "rabbits",
  tennis: "tennis",
  running: "running",
  swimming: "swimming",
  cycling: "cycling",
  skating: "skating",
  milk: "milk",
  water: "water",
  juice: "juice",
  tea: "tea",
  cocoa: "cocoa",
  childrenAxis: "Children",
  leafLengths: "Lengths of leaves, in inches",
  temperature: "Temperature outside",
  temperatureAxis: "Time",
  plant: "Height of a plant",
  plantAxis: "Week",
  tank: "Water in a tank",
  tankAxis: "Minute",
};

const SIGNS = { whole: "symbol", half: "half a symbol", five: "bundle of five", one: "stroke" };
const moment = (series: string, place: number | string): string =>
  `${({ plant: "week ", tank: "minute " })[series] ?? ""}${timeAt(series as Series, +place)}`;

export const charts = {
  skills: {
    pictogram: [
      "Tallies and pictograms",
      "Tallies, and one symbol each",
      "Symbols for 2, 5 or 10",
      "Half symbols",
      "Tables, and finishing a pictogram",
      "Line plots",
    ],
    "bar-chart": [
      "Bar charts",
      "Scale in ones",
      "Scales in 2s, 5s and 10s",
      "Between the numbers",
      "Comparing and totals",
      "Finishing a chart",
    ],
    "line-graph": [
      "Line graphs",
      "Reading a value",
      "Change over time",
      "Between the numbers",
      "Change, on finer scales",
    ],
    "pie-chart": ["Pie charts", "A share as a fraction", "An amount from a fraction", "Percentages", "Angles"],
    mean: ["The mean", "Three small numbers", "Up to six numbers", "Means that are decimals", "The missing number"],
  },
  sentences: {
    votesFor: (option: string): string => `How many children chose ${LABELS[option]}?`,
    mostVotes: (): string => "Which did the most children choose?",
    votesMore: (high: string, low: string): string =>
      `How many more children chose ${LABELS[high]} than ${LABELS[low]}?`,
    votesBoth: (one: string, other: string): string => `How many children chose ${LABELS[one]} or ${LABELS[other]}?`,
    votesInAll: (): string => "Each child chose one. How many children were asked?",
    votesBothMore: (one: string, other: string, third: string): string =>
      `How many more children chose ${LABELS[one]} or ${LABELS[other]} than chose ${LABELS[third]}?`,
    votesLeft: (total: number, option: string): string =>
      `${total} children each chose one. How many chose ${LABELS[option]}?`,
    symbolsToDraw: (votes: number, option: string): string =>
      `${votes} children chose ${LABELS[option]}. How many symbols belong in that row?`,
    stepsToDraw: (votes: number, option: string): string =>
      `${votes} children chose ${LABELS[option]}. How many steps of the scale long should that bar be?`,
    leavesOfLength: (length: string): string => `Each cross is a leaf. How many leaves are ${length} inches long?`,
    leavesLonger: (length: string): string => `Each cross is a leaf. How many leaves are longer than ${length} inches?`,
    graphValue: (series: string, place: number): string => `What does the graph show for ${moment(series, place)}?`,
    graphWhen: (amount: string): string => `When does the graph show ${amount}?`,
    graphRise: (series: string, from: number, to: number): string =>
      `How much does it rise from ${moment(series, from)} to ${moment(series, to)}?`,
    graphFall: (series: string, from: number, to: number): string =>
      `How much does it fall from ${moment(series, from)} to ${moment(series, to)}?`,
    pieShare: (option: string): string => `What fraction of the children chose ${LABELS[option]}?`,
    pieAmount: (total: number, option: string): string =>
      `${total} children were asked. How many chose ${LABELS[option]}?`,
    pieRest: (option: string): string => `What percentage chose ${LABELS[option]}?`,
    meanOf: (...numbers: number[]): string =>
      `What is the mean of ${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}?`,
    missingFromMean: (mean: number, ...given: number[]): string =>
      `The mean of these numbers is ${mean}. Which is missing? ${given.join(", ")}, □`,
  },
  words: LABELS,
  figures: {
    pictogram({ look, each, poll, options, values, missing }: FigureOf<"pictogram">): string {
      const rows = values.map((value, row) =>
        `${LABELS[options[row]!]}: ${
          row === missing
            ? "?"
            : look === "numbers"
            ? value
            : signsOf(look, value, each).map((sign) => SIGNS[sign]).join(", ")
        }`
      );
      return `${LABELS[poll]}.${look === "symbols" ? ` Each symbol stands for ${each}.` : ""} ${rows.join("; ")}.`;
    },
    barChart: ({ scale, poll, options, values, missing }: FigureOf<"barChart">): string =>
      `A bar chart: ${LABELS[poll]}. ${scaleText(scale)} The bars end at: ${
        values.map((value, bar) => `${LABELS[options[bar]!]}, ${bar === missing ? "?" : readingText(scale, value)}`)
          .join("; ")
      }.`,
    lineGraph: ({ series, scale, values }: FigureOf<"lineGraph">): string =>
      `A line graph: ${LABELS[series]}, in ${SERIES[series].unit}. ${scaleText(scale)} The points are: ${
        values.map((value, place) => `${moment(series, place)}, ${readingText(scale, value)}`).join("; ")
      }.`,
    linePlot: ({ low, step, counts }: FigureOf<"linePlot">): string =>
      `${LABELS.leafLengths}. ${
        counts.map((count, place) =>
          `Above ${inQuarters(low + place * step)}: ${Array(count).fill("cross").join(", ") || "nothing"}.`
        ).join(" ")
      }`,
    pie: ({ poll, options, values, unit, missing }: FigureOf<"pie">): string =>
      `A pie chart: ${LABELS[poll]}.${unit ? "" : " Marks cut its rim into equal parts. Parts for each:"} ${
        values.map((value, at) => `${LABELS[options[at]!]} ${at === missing ? "?" : `${value}${unit ?? ""}`}`).join(
          ", ",
        )
      }.`,
    levelled: ({ values }: FigureOf<"levelled">): string =>
      `Columns of height ${values.join(", ")}, and a line where they would be level.`,
  },
  steps: {
    rowShows: (option: string, value: string): string => `For ${LABELS[option]}, it shows ${value}.`,
    rowMakes: (option: string): string => `For ${LABELS[option]}:`,
    longestRow: (): string => "Look for the longest.",
    eachStandsFor: (count: string): string => `Each one stands for ${count} children.`,
    crossesAbove: (length: string, count: string): string => `Count the crosses above ${length}: ${count}.`,
    crossesBeyond: (length: string): string => `Count the crosses to the right of ${length}.`,
    upThenAcross: (series: string, place: string, value: string): string =>
      `Go up from ${moment(series, place)} to the line, then across to the scale: ${value}.`,
    acrossThenDown: (amount: string, series: string, place: string): string =>
      `Go across from ${amount} to the point, then down: ${moment(series, place)}.`,
    shareOfCircle: (option: string): string => `The share of the circle for ${LABELS[option]} is`,
    wholeCircle: (): string => "The whole circle is 100%.",
    totalFromMean: (): string => "How many numbers there are, times the mean, is their total.",
  },
  slips: {
    keyIgnored: ["The key or scale ignored", "Check what one symbol, or one step of the scale, stands for."],
    halfSymbol: ["A half symbol misread", "Half a symbol stands for half as many as a whole one."],
    bundleAsFour: ["A bundle of tallies counted as four", "The stroke across counts too, so a bundle is five."],
    addedForMore: ["Added for “how many more”", "“How many more” asks for the difference."],
    equalCounted: ["Equal ones counted as longer", "Those of exactly that length are not longer."],
    nextPoint: ["The neighbouring point", "That is the point next to it. Go straight up from the time."],
    partOverRest: ["A part over the rest", "The bottom number counts all the parts, these too."],
    sectorsAsEqual: ["Sectors taken as equal", "The sectors are not all the same size."],
    shareForAmount: ["The share given for the amount", "That is its share of the circle. How many children is that?"],
    notShared: ["The total for the mean", "That is the total. Now share it equally."],
    otherCount: ["The wrong count of numbers", "Count again how many numbers there are."],
    middleForMean: ["The middle number for the mean", "That is the middle one. For the mean, add them all and share."],
  },
} satisfies AreaWords;
