import { inQuarters, SERIES, type Series, signsOf, timeAt } from "../../../../../engines/maths/mod.ts";
import type { charts as english } from "../../../en/maths/measure/charts.ts";
import { readingText, scaleText } from "./measures.ts";

const LABELS: Record<string, string> = {
  fruit: "最喜歡的水果",
  pets: "最喜歡的寵物",
  sports: "最喜歡的運動",
  drinks: "最喜歡的飲料",
  apples: "蘋果",
  pears: "梨",
  bananas: "香蕉",
  grapes: "葡萄",
  peaches: "桃子",
  cats: "貓",
  dogs: "狗",
  fish: "魚",
  birds: "鳥",
  rabbits: "兔子",
  tennis: "網球",
  running: "跑步",
  swimming: "游泳",
  cycling: "騎車",
  skating: "溜冰",
  milk: "牛奶",
  water: "水",
  juice: "果汁",
  tea: "茶",
  cocoa: "可可",
  childrenAxis: "人數",
  leafLengths: "樹葉的長度（英吋）",
  temperature: "室外氣溫",
  temperatureAxis: "時刻",
  plant: "植物的高度",
  plantAxis: "第幾週",
  tank: "水箱裡的水量",
  tankAxis: "第幾分鐘",
};

const SIGNS = { whole: "一個圖", half: "半個圖", five: "一組五畫", one: "一畫" };
const moment = (series: string, place: number | string): string =>
  series === "temperature"
    ? timeAt(series, +place)
    : `第 ${timeAt(series as Series, +place)} ${series === "plant" ? "週" : "分鐘"}`;

export const charts: typeof english = {
  skills: {
    pictogram: [
      "計數和圖畫統計圖",
      "畫記，一個圖表示 1",
      "一個圖表示 2、5 或 10",
      "半個圖",
      "統計表，補全統計圖",
      "點線圖",
    ],
    "bar-chart": ["長條圖", "一格表示 1", "一格表示 2、5 或 10", "兩數之間", "比較和求總數", "補全統計圖"],
    "line-graph": ["折線圖", "讀出數量", "數量的變化", "兩數之間", "細刻度上的變化"],
    "pie-chart": ["圓形圖", "佔幾分之幾", "由分數求人數", "百分率", "圓心角"],
    mean: ["平均數", "三個較小的數", "最多六個數", "平均數是小數", "求缺少的數"],
  },
  sentences: {
    votesFor: (option) => `選${LABELS[option]}的有多少人？`,
    mostVotes: () => "選哪一種的人最多？",
    votesMore: (high, low) => `選${LABELS[high]}的比選${LABELS[low]}的多幾人？`,
    votesBoth: (one, other) => `選${LABELS[one]}和選${LABELS[other]}的一共有多少人？`,
    votesInAll: () => "每人選一種。一共調查了多少人？",
    votesBothMore: (one, other, third) => `選${LABELS[one]}和${LABELS[other]}的總人數比選${LABELS[third]}的多幾人？`,
    votesLeft: (total, option) => `${total} 人每人選一種。選${LABELS[option]}的有多少人？`,
    symbolsToDraw: (votes, option) => `有 ${votes} 人選${LABELS[option]}。這一排應該畫幾個圖？`,
    stepsToDraw: (votes, option) => `有 ${votes} 人選${LABELS[option]}。這個直條應該畫幾格？`,
    leavesOfLength: (length) => `每個 × 表示一片樹葉。長 ${length} 英吋的有幾片？`,
    leavesLonger: (length) => `每個 × 表示一片樹葉。比 ${length} 英吋長的有幾片？`,
    graphValue: (series, place) => `${moment(series, place)}，${LABELS[series]}是多少？`,
    graphWhen: (amount) => `什麼時候是 ${amount}？`,
    graphRise: (series, from, to) => `從 ${moment(series, from)} 到 ${moment(series, to)}，增加了多少？`,
    graphFall: (series, from, to) => `從 ${moment(series, from)} 到 ${moment(series, to)}，減少了多少？`,
    pieShare: (option) => `選${LABELS[option]}的佔總人數的幾分之幾？`,
    pieAmount: (total, option) => `一共調查了 ${total} 人。選${LABELS[option]}的有多少人？`,
    pieRest: (option) => `選${LABELS[option]}的佔百分之幾？`,
    meanOf: (...numbers) => `${numbers.join("、")} 的平均數是多少？`,
    missingFromMean: (mean, ...given) => `這些數的平均數是 ${mean}，缺少的數是幾？${given.join("、")}、□`,
  },
  words: LABELS,
  figures: {
    pictogram({ look, each, poll, options, values, missing }) {
      const rows = values.map((value, row) =>
        `${LABELS[options[row]!]}：${
          row === missing
            ? "？"
            : look === "numbers"
            ? value
            : signsOf(look, value, each).map((sign) => SIGNS[sign]).join("、")
        }`
      );
      return `${LABELS[poll]}。${look === "symbols" ? `每個圖表示 ${each} 人。` : ""}${rows.join("；")}。`;
    },
    barChart: ({ scale, poll, options, values, missing }) =>
      `長條圖：${LABELS[poll]}。${scaleText(scale)}${
        values.map((value, bar) => `${LABELS[options[bar]!]}：${bar === missing ? "？" : readingText(scale, value)}`)
          .join("；")
      }。`,
    lineGraph: ({ series, scale, values }) =>
      `折線圖：${LABELS[series]}，單位是 ${SERIES[series].unit}。${scaleText(scale)}${
        values.map((value, place) => `${moment(series, place)}：${readingText(scale, value)}`).join("；")
      }。`,
    linePlot: ({ low, step, counts }) =>
      `${LABELS.leafLengths}。${
        counts.map((count, place) =>
          `${inQuarters(low + place * step)} 上面：${Array(count).fill("叉").join("、") || "沒有"}。`
        ).join("")
      }`,
    pie: ({ poll, options, values, unit, missing }) =>
      `圓形圖：${LABELS[poll]}。${unit ? "" : "圓周被平均分成若干格，各佔的格數："}${
        values.map((value, at) => `${LABELS[options[at]!]} ${at === missing ? "？" : `${value}${unit ?? ""}`}`).join(
          "，",
        )
      }。`,
    levelled: ({ values }) => `高度是 ${values.join("、")} 的直條，虛線是移多補少後的高度。`,
  },
  steps: {
    rowShows: (option, value) => `${LABELS[option]}是 ${value}。`,
    rowMakes: (option) => `${LABELS[option]}：`,
    longestRow: () => "找出最長的一個。",
    eachStandsFor: (count) => `每一個表示 ${count} 人。`,
    crossesAbove: (length, count) => `數一數 ${length} 上面的 ×：${count}。`,
    crossesBeyond: (length) => `數一數 ${length} 右邊的 ×。`,
    upThenAcross: (series, place, value) => `從 ${moment(series, place)} 往上找到點，再橫著看刻度：${value}。`,
    acrossThenDown: (amount, series, place) => `從 ${amount} 橫著找到點，再往下看：${moment(series, place)}。`,
    shareOfCircle: (option) => `${LABELS[option]}佔整個圓的`,
    wholeCircle: () => "整個圓是 100%。",
    totalFromMean: () => "個數乘平均數等於總數。",
  },
  slips: {
    keyIgnored: ["沒看圖例或刻度", "看看一個圖或一格表示多少。"],
    halfSymbol: ["半個圖看錯", "半個圖表示一個圖的一半。"],
    bundleAsFour: ["把一組當成 4", "斜的一畫也要算，一組是 5。"],
    addedForMore: ["求多幾卻用了加法", "「多幾」問的是相差多少。"],
    equalCounted: ["把一樣長的也算上", "正好一樣長的不算更長。"],
    nextPoint: ["看成旁邊的點", "那是旁邊的點。要從這個時間直著往上看。"],
    partOverRest: ["用其餘部分作分母", "分母是全部的份數，這一部分也要算。"],
    sectorsAsEqual: ["把各扇形當成一樣大", "這些扇形不是都一樣大。"],
    shareForAmount: ["把所佔的份額當成人數", "那是它在圓裡佔多少。這是多少人呢？"],
    notShared: ["把總數當成平均數", "那是總數，還要平均分。"],
    otherCount: ["個數數錯", "再數一數一共有幾個數。"],
    middleForMean: ["把中間的數當成平均數", "那是中間的數。求平均數要先加再平均分。"],
  },
};
