import type { Catalogue } from "../catalogues.ts";
import { maths } from "./maths/mod.ts";

const NEAREST: Record<string, string> = {
  "1000": "千位",
  "100": "百位",
  "10": "十位",
  "1": "個位",
  "0.1": "十分位",
  "0.01": "百分位",
};

export const wording: Catalogue["wording"] = {
  divide: "÷",
  remainder: " …… ",
  currency: "$",
  of: (part, whole) => `${whole} 的 ${part}`,
  round: (number, nearest, place) => `${number}（四捨五入到${NEAREST[place] ?? nearest}）≈`,
  sentences: maths.sentences,
  words: maths.words,
  figures: maths.figures,
};

export const skills: Catalogue["skills"] = {
  title: "學習重點",
  intro: "選一個學習重點，或多選幾個混合練習。",
  aSkill: "學習重點",
  year: "年級",
  search: "搜尋全部學習重點",
  find: "搜尋",
  several: "混合",
  noSuchCurrency: "網址中的貨幣無法使用。請先選學習重點，再選貨幣。",
  noSuchLevel: (most) => `網址中的級別不存在。級別為 1 至 ${most}。`,
  atLevel: (skill, level) => `${skill}：${level}`,
  found: (count, shown) =>
    count === 0
      ? "沒有找到。請換個詞，或選一個年級。"
      : count > shown
      ? `找到 ${count} 個。再加一個詞可以看到其餘的。`
      : `找到 ${count} 個`,
  noneTicked: "請先至少選一個學習重點。",
  unknown: "網址中的學習重點不存在，請選一個主題。",
  currency: "貨幣",
  secondLow: "第二個數最小",
  secondHigh: "第二個數最大",
  secondHint: "用於 346 × 7 這類題，可以不填。",
  which: "用哪些題？",
  custom: "自訂選項",
  countHint: "自己的題目會全部使用。",
  tablesStopAtNine: true,
  mix: (names) => names.length > 2 ? `${names[0]}等 ${names.length} 個學習重點` : names.join("、"),
  remainderOf: (division) => `${division} 的餘數`,
  signs: ["小於", "等於", "大於"],
  mendFirst: (line, cause) => `第 ${line} 行：${cause}`,
  levels: maths.levels,
  names: {
    ...maths.names,
    within10: "10 以內",
    within20: "20 以內",
    within100: "100 以內",
    tables: "12 × 12 以內的乘法",
    tables9: "九九乘法",
    division: "除法",
    missing: "填空",
    allFour: "四則運算",
    brackets: "有括號",
    fractions: "分數",
  },
  areas: {
    counting: "數數",
    placeValue: "位值",
    stories: "應用題",
    time: "時間",
    measures: "測量",
    shapes: "圖形",
    charts: "統計圖表",
    adding: "加法和減法",
    multiplying: "乘法和除法",
    numbers: "數與計算",
    fractions: "分數",
    decimals: "小數、錢和單位",
  },
};

export const answers: Catalogue["answers"] = {
  lastOneWas: "不對喔。上一題的答案是",
  orderHint: "從 1 開始，按順序標上序號。",
  parts: { time: ["時", "分"], point: ["橫向", "縱向"], ratio: ["前項", "後項"] },
};
