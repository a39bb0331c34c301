import type { counting as english } from "../../../en/maths/number/counting.ts";

const dots = (count: number): string => Array(count).fill("點").join(", ");

export const counting: typeof english = {
  skills: { "quick-look": ["一眼看出幾個", "骰子和 5 以內的點", "十格板", "兩個骰子和兩個十格板"] },
  sentences: { dotsOnDice: () => "有幾個點？", dotsInFrames: () => "有幾個點？" },
  figures: {
    die: ({ faces }) => faces.map((face) => `骰子： ${dots(face)}.`).join(" "),
    tenFrames: ({ count }) => `十格板： ${dots(count)}.`,
  },
  steps: {
    dieShows: (count) => `這個圖案表示 ${count}。`,
    thereAre: (count) => `一共有 ${count} 個。`,
    seeAndMore: (known, rest) => `先看出 ${known} 個，還有 ${rest} 個。`,
  },
  slips: { countedGaps: ["數了空格", "這是空格的個數。要數的是點。"] },
};
