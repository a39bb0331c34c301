import type { AreaWords } from "../../../maths_words.ts";
import { sentences } from "./story_sentences.ts";

export const stories = {
  skills: {
    "stories-add": [
      "Adding and subtracting stories",
      "Joining and taking, to 10",
      "A missing part, to 20",
      "Comparing, to 20",
      "Every sort, to 100",
      "Every sort, to 1,000",
    ],
    "stories-multiply": [
      "Multiplying and dividing stories",
      "Small groups",
      "Larger groups",
      "Times as many, and combinations",
      "Remainders",
    ],
    "stories-two-step": [
      "Two-step stories",
      "Adding and subtracting",
      "All four operations",
      "Money and measures",
      "Decimal prices, and changing units",
    ],
  },
  sentences,
  steps: {
    wholeIsAsked: (): string => "Both parts are known. Add them to find the whole.",
    partIsAsked: (): string => "Take the known part from the whole.",
    longerIsAsked: (): string => "The longer bar is asked for. Add the difference.",
    shorterIsAsked: (): string => "The shorter bar is asked for. Take off the difference.",
    differenceIsAsked: (): string => "Find the gap between the two bars.",
    findShorter: (): string => "First find the shorter bar.",
    eachWithEach: (count: string, each: string): string => `Each of the ${count} goes with any of the ${each}.`,
    oneMoreNeeded: (): string => "Those left over need one more.",
    onlyFullOnes: (count: string): string => `Those left over do not fill another, so it is ${count}.`,
    remainderIsAsked: (left: string): string => `The remainder is what is asked for: ${left}.`,
    setAside: (): string => "First take off what is not shared out.",
    inSmallUnits: (): string => "First change to the smaller unit.",
  },
  slips: {
    wentByAWord: [
      "The wrong operation for the story",
      "One word can mislead. Picture the story: should the answer be larger or smaller?",
    ],
    remainderMisread: [
      "The remainder misread",
      "Your division is right. What does the question want done with what is left over?",
    ],
  },
} satisfies AreaWords;
