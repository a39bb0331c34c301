import type { FigureOf } from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

const dots = (count: number): string => Array(count).fill("dot").join(", ");

export const counting = {
  skills: {
    "quick-look": ["Numbers at a glance", "A die, and dots to 5", "A ten frame", "Two dice, and two ten frames"],
  },
  sentences: { dotsOnDice: (): string => "How many dots?", dotsInFrames: (): string => "How many dots?" },
  figures: {
    die: ({ faces }: FigureOf<"die">): string => faces.map((face) => `A die with ${dots(face)}.`).join(" "),
    tenFrames: ({ count }: FigureOf<"tenFrames">): string => `Rows of a ten frame: ${dots(count)}.`,
  },
  steps: {
    dieShows: (count: string): string => `The pattern shows ${count}.`,
    thereAre: (count: string): string => `There are ${count}.`,
    seeAndMore: (known: string, rest: string): string => `See ${known}, and ${rest} more.`,
  },
  slips: { countedGaps: ["Counted the empty places", "That is how many places are empty. Count the dots."] },
} satisfies AreaWords;
