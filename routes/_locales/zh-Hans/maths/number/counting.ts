import type { counting as english } from "../../../en/maths/number/counting.ts";

const dots = (count: number): string => Array(count).fill("点").join(", ");

export const counting: typeof english = {
  skills: { "quick-look": ["一眼看出几个", "骰子和 5 以内的点", "十格阵", "两个骰子和两个十格阵"] },
  sentences: { dotsOnDice: () => "有几个点？", dotsInFrames: () => "有几个点？" },
  figures: {
    die: ({ faces }) => faces.map((face) => `骰子： ${dots(face)}.`).join(" "),
    tenFrames: ({ count }) => `十格阵： ${dots(count)}.`,
  },
  steps: {
    dieShows: (count) => `这个图案表示 ${count}。`,
    thereAre: (count) => `一共有 ${count} 个。`,
    seeAndMore: (known, rest) => `先看出 ${known} 个，还有 ${rest} 个。`,
  },
  slips: { countedGaps: ["数了空格", "这是空格的个数。要数的是点。"] },
};
