import type { AreaWords } from "../../../maths_words.ts";
import { spell } from "./spelling.ts";

export const placeValue = {
  skills: {
    "base-ten": ["Tens and ones with blocks", "Tens and ones", "Hundreds", "Thousands", "Ten or more of one sort"],
    "digit-value": [
      "What a digit is worth",
      "To hundreds",
      "To thousands",
      "Tenths and hundredths",
      "To millions",
      "Thousandths",
    ],
    "expand-number": [
      "Splitting numbers by place",
      "Two digits",
      "Three digits",
      "Four digits",
      "In other ways",
      "Decimals",
    ],
    "more-less": [
      "10, 100 or 1,000 more or less",
      "1 or 10, to 100",
      "10 or 100, to 1,000",
      "100 or 1,000, to 10,000",
      "Five-digit numbers",
    ],
    "number-line": ["Number lines", "To 20", "Steps of 1, 2, 5 and 10", "Large steps", "Below zero", "Decimals"],
    "order-numbers": ["Putting numbers in order", "To 100", "To 1,000", "To 10,000", "Decimals", "Fractions"],
    "number-words": ["Numbers in words", "To 100", "To 1,000", "To 10,000", "To a million", "Millions"],
    "roman-numerals": ["Roman numerals", "To XII", "To C", "To M", "Years"],
  },
  sentences: {
    blocksShow: (): string => "What number do the blocks show?",
    digitWorth: (digit: number, number: string): string => `What is the ${digit} in ${number} worth?`,
    moreThan: (change: string, number: string): string => `What is ${change} more than ${number}?`,
    lessThan: (change: string, number: string): string => `What is ${change} less than ${number}?`,
    numberAtArrow: (): string => "What number is at the arrow?",
    smallestFirst: (): string => "Put them in order, smallest first.",
    largestFirst: (): string => "Put them in order, largest first.",
    writeInDigits: (number: number): string => `Write in digits: ${spell(number)}.`,
    readRoman: (numeral: string): string => `What number is ${numeral}?`,
    writeRoman: (_numeral: string, number: number): string => `Which is ${number} in Roman numerals?`,
  },
  steps: {
    countBlocks: (): string => "count the blocks.",
    digitStandsHere: (digit: string): string => `the ${digit} stands here.`,
    eachInItsPlace: (): string => "Put each part in its place, and 0 in any empty place.",
    partsSoFar: (): string => "Add the parts that are there.",
    partMissing: (): string => "The rest is missing.",
    onlyThisDigit: (): string => "only this digit changes.",
    tenMakeOne: (): string => "ten of these make one of the next place.",
    oneMakesTen: (): string => "there are none, so exchange one from the left.",
    stepIsWorth: (low: string, high: string, steps: string): string =>
      `From ${low} to ${high} is ${steps} steps. Find one step.`,
    hopOn: (steps: string, start: string): string =>
      `The arrow is ${steps} ${steps === "1" ? "step" : "steps"} on from ${start}.`,
    compareFromLeft: (): string => "Line up the places, and compare them from the left.",
    romanAdds: (): string => "Add up these letters.",
    romanTakes: (): string => "A smaller letter before a larger one is taken away.",
  },
  slips: {
    countsSideBySide: [
      "The parts written side by side",
      "You wrote the parts one after another. Each place holds just one digit.",
    ],
    zeroLeftOut: ["A zero left out", "An empty place needs a 0 to hold it."],
    digitsReversed: ["The digits reversed", "The digits are back to front. The largest place comes first."],
    countedPieces: ["Every block counted as one", "The blocks are not all worth 1. A rod is 10."],
    digitAlone: ["The digit, and not its value", "That is the digit. What is it worth in its place?"],
    wrongColumn: ["The wrong place", "You used the place next door. Name the places from the ones."],
    forgotMovedPart: [
      "An exchanged part forgotten",
      "The first part is smaller than usual, so this one must be larger.",
    ],
    countedMarks: ["Marks counted, and not steps", "Count the steps between the marks, and not the marks."],
    romanOrder: ["The order of the letters ignored", "The order matters: IV is 4, and VI is 6."],
  },
} satisfies AreaWords;
