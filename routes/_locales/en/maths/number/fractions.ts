import type { AreaWords } from "../../../maths_words.ts";

export const fractions = {
  skills: {
    "fraction-picture": [
      "Fractions of a shape",
      "Equal parts: halves, thirds and quarters",
      "Writing the fraction",
      "Scattered parts, to twelfths",
      "Equal fractions",
    ],
    "fraction-line": [
      "Fractions on a number line",
      "Halves to fifths, and tenths",
      "Fifths to twelfths",
      "Past 1",
      "Finer steps past 1",
    ],
    "fractions-simplify": ["Simplifying fractions", "By 2, 3 or 5", "By up to 10", "Larger numbers"],
    "fractions-mixed": ["Mixed numbers", "To improper fractions", "To mixed numbers", "Both ways, to twelfths"],
    "fraction-decimal-percent": [
      "Fractions, decimals and percentages",
      "Tenths, hundredths, halves and quarters",
      "With percentages",
      "Fifths, twentieths and more",
      "Eighths and fortieths",
    ],
    "ratio": ["Ratio", "Scaling up", "Simplifying", "Sharing", "Finding the whole"],
  },
  sentences: {
    arePartsEqual: (): string => "Are the parts equal?",
    fractionShaded: (): string => "What fraction is shaded?",
    equalShaded: (bottom: number): string => `Write the shaded fraction another way: □/${bottom}`,
    fractionAtArrow: (): string => "What fraction is at the arrow?",
    simplifyFraction: (given: string): string => `Simplify as far as you can: ${given}\u00a0=\u00a0□`,
    asImproper: (given: string): string => `Write as an improper fraction: ${given}\u00a0=\u00a0□`,
    asMixed: (given: string): string => `Write as a mixed number: ${given}\u00a0=\u00a0□`,
    asDecimal: (given: string): string => `Write as a decimal: ${given}\u00a0=\u00a0□`,
    asFraction: (given: string): string => `Write as a fraction: ${given}\u00a0=\u00a0□`,
    asPercent: (given: string): string => `Write as a percentage: ${given}\u00a0=\u00a0□%`,
    scaleRatio: (equation: string): string => `Make the ratios equal: ${equation}`,
    simplifyRatio: (ratio: string): string => `Simplify as far as you can: ${ratio}\u00a0=`,
    shareInRatio: (ratio: string, whole: number): string =>
      `${whole} marbles are shared in the ratio ${ratio}. How many are in the larger share?`,
    wholeFromShare: (ratio: string, red: number): string =>
      `Red and blue beads are in the ratio ${ratio}. There are ${red} red ones. How many beads are there in all?`,
  },
  words: {
    partsEqual: "Equal",
    partsUnequal: "Not equal",
  },
  steps: {
    allOneSize: (): string => "Each part would fit exactly on any other, so they are equal.",
    notOneSize: (): string => "Some parts are larger than others. Equal parts would look like this.",
    partsInAll: (count: string): string => `There are ${count} equal parts. That number goes below the line.`,
    partsShaded: (count: string): string => `The shaded parts, ${count}, go above the line.`,
    joinParts: (count: string): string => `Join every ${count} parts into one.`,
    stepsInWhole: (count: string): string => `From 0 to 1 is ${count} steps, so each is`,
    largestShared: (first: string, second: string, factor: string): string =>
      `The largest number that goes into both ${first} and ${second} is ${factor}.`,
    divideBoth: (factor: string): string => `Divide both by ${factor}.`,
    wholesAsParts: (count: string): string => `Each whole is ${count} parts.`,
    placesAsParts: (parts: string): string => `The last decimal place counts parts of ${parts}.`,
    countShares: (): string => "Count the equal parts.",
  },
  slips: {
    anyPartsAsEqual: [
      "Unequal parts taken as equal",
      "Look at the size of each part, and not just how many there are.",
    ],
    countedUnshaded: ["The unshaded parts counted", "That is the fraction that is not shaded."],
    partToPart: ["Shaded over unshaded", "The bottom number counts all the parts, shaded or not."],
    upsideDown: ["The fraction upside down", "The number of parts in a whole goes at the bottom."],
    changedOnlyOne: ["Only one number changed", "Do the same to the top and to the bottom."],
    wholeLineAsOne: ["The whole line taken as 1", "The bottom number counts only the steps from 0 to 1."],
    forgotWholes: ["The wholes left out", "That is only the part after the last whole."],
    wholeAsOnePart: ["The wholes not cut into parts", "Multiply the wholes by the bottom number first."],
    wholesAndRestSwapped: [
      "The wholes and the remainder swapped",
      "The wholes come first. What is left over goes on top.",
    ],
    digitsCopied: [
      "The digits copied across",
      "The same digits do not make the same number. Go through tenths or hundredths.",
    ],
    addedToScale: ["Added the same to both", "Equal ratios come from multiplying both numbers, and not from adding."],
    ratioSwapped: ["The ratio turned round", "Keep the two numbers in their order."],
    otherShare: ["The other share", "That is one of the shares, but not what is asked."],
    dividedByOneSide: [
      "Divided by one number of the ratio",
      "Add the two numbers of the ratio to find how many parts there are.",
    ],
  },
} satisfies AreaWords;
