import { inQuarters, SERIES, type Series, signsOf, timeAt } from "../../../../../engines/maths/mod.ts";
import type { charts as english } from "../../../en/maths/measure/charts.ts";
import { readingText, scaleText } from "./measures.ts";

const LABELS: Record<string, string> = {
  fruit: "最喜欢的水果",
  pets: "最喜欢的宠物",
  sports: "最喜欢的运动",
  drinks: "最喜欢的饮料",
  apples: "苹果",
  pears: "梨",
  bananas: "香蕉",
  grapes: "葡萄",
  peaches: "桃子",
  cats: "猫",
  dogs: "狗",
  fish: "鱼",
  birds: "鸟",
  rabbits: "兔子",
  tennis: "网球",
  running: "跑步",
  swimming: "游泳",
  cycling: "骑车",
  skating: "溜冰",
  milk: "牛奶",
  water: "水",
  juice: "果汁",
  tea: "茶",
  cocoa: "可可",
  childrenAxis: "人数",
  leafLengths: "树叶的长度（英寸）",
  temperature: "室外气温",
  temperatureAxis: "时刻",
  plant: "植物的高度",
  plantAxis: "第几周",
  tank: "水箱里的水量",
  tankAxis: "第几分钟",
};

const SIGNS = { whole: "一个图", half: "半个图", five: "一组五画", one: "一画" };
const moment = (series: string, place: number | string): string =>
  series === "temperature"
    ? timeAt(series, +place)
    : `第 ${timeAt(series as Series, +place)} ${series === "plant" ? "周" : "分钟"}`;

export const charts: typeof english = {
  skills: {
    pictogram: [
      "计数和象形统计图",
      "画记，一个图表示 1",
      "一个图表示 2、5 或 10",
      "半个图",
      "统计表，补全统计图",
      "点线图",
    ],
    "bar-chart": ["条形统计图", "一格表示 1", "一格表示 2、5 或 10", "两数之间", "比较和求总数", "补全统计图"],
    "line-graph": ["折线统计图", "读出数量", "数量的变化", "两数之间", "细刻度上的变化"],
    "pie-chart": ["扇形统计图", "占几分之几", "由分数求人数", "百分数", "圆心角"],
    mean: ["平均数", "三个较小的数", "最多六个数", "平均数是小数", "求缺少的数"],
  },
  sentences: {
    votesFor: (option) => `选${LABELS[option]}的有多少人？`,
    mostVotes: () => "选哪一种的人最多？",
    votesMore: (high, low) => `选${LABELS[high]}的比选${LABELS[low]}的多几人？`,
    votesBoth: (one, other) => `选${LABELS[one]}和选${LABELS[other]}的一共有多少人？`,
    votesInAll: () => "每人选一种。一共调查了多少人？",
    votesBothMore: (one, other, third) => `选${LABELS[one]}和${LABELS[other]}的总人数比选${LABELS[third]}的多几人？`,
    votesLeft: (total, option) => `${total} 人每人选一种。选${LABELS[option]}的有多少人？`,
    symbolsToDraw: (votes, option) => `有 ${votes} 人选${LABELS[option]}。这一排应该画几个图？`,
    stepsToDraw: (votes, option) => `有 ${votes} 人选${LABELS[option]}。这个直条应该画几格？`,
    leavesOfLength: (length) => `每个 × 表示一片树叶。长 ${length} 英寸的有几片？`,
    leavesLonger: (length) => `每个 × 表示一片树叶。比 ${length} 英寸长的有几片？`,
    graphValue: (series, place) => `${moment(series, place)}，${LABELS[series]}是多少？`,
    graphWhen: (amount) => `什么时候是 ${amount}？`,
    graphRise: (series, from, to) => `从 ${moment(series, from)} 到 ${moment(series, to)}，增加了多少？`,
    graphFall: (series, from, to) => `从 ${moment(series, from)} 到 ${moment(series, to)}，减少了多少？`,
    pieShare: (option) => `选${LABELS[option]}的占总人数的几分之几？`,
    pieAmount: (total, option) => `一共调查了 ${total} 人。选${LABELS[option]}的有多少人？`,
    pieRest: (option) => `选${LABELS[option]}的占百分之几？`,
    meanOf: (...numbers) => `${numbers.join("、")} 的平均数是多少？`,
    missingFromMean: (mean, ...given) => `这些数的平均数是 ${mean}，缺少的数是几？${given.join("、")}、□`,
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
      return `${LABELS[poll]}。${look === "symbols" ? `每个图表示 ${each} 人。` : ""}${rows.join("；")}。`;
    },
    barChart: ({ scale, poll, options, values, missing }) =>
      `条形统计图：${LABELS[poll]}。${scaleText(scale)}${
        values.map((value, bar) => `${LABELS[options[bar]!]}：${bar === missing ? "？" : readingText(scale, value)}`)
          .join("；")
      }。`,
    lineGraph: ({ series, scale, values }) =>
      `折线统计图：${LABELS[series]}，单位是 ${SERIES[series].unit}。${scaleText(scale)}${
        values.map((value, place) => `${moment(series, place)}：${readingText(scale, value)}`).join("；")
      }。`,
    linePlot: ({ low, step, counts }) =>
      `${LABELS.leafLengths}。${
        counts.map((count, place) =>
          `${inQuarters(low + place * step)} 上面：${Array(count).fill("叉").join("、") || "没有"}。`
        ).join("")
      }`,
    pie: ({ poll, options, values, unit, missing }) =>
      `扇形统计图：${LABELS[poll]}。${unit ? "" : "圆周被平均分成若干格，各占的格数："}${
        values.map((value, at) => `${LABELS[options[at]!]} ${at === missing ? "？" : `${value}${unit ?? ""}`}`).join(
          "，",
        )
      }。`,
    levelled: ({ values }) => `高度是 ${values.join("、")} 的直条，虚线是移多补少后的高度。`,
  },
  steps: {
    rowShows: (option, value) => `${LABELS[option]}是 ${value}。`,
    rowMakes: (option) => `${LABELS[option]}：`,
    longestRow: () => "找出最长的一个。",
    eachStandsFor: (count) => `每一个表示 ${count} 人。`,
    crossesAbove: (length, count) => `数一数 ${length} 上面的 ×：${count}。`,
    crossesBeyond: (length) => `数一数 ${length} 右边的 ×。`,
    upThenAcross: (series, place, value) => `从 ${moment(series, place)} 往上找到点，再横着看刻度：${value}。`,
    acrossThenDown: (amount, series, place) => `从 ${amount} 横着找到点，再往下看：${moment(series, place)}。`,
    shareOfCircle: (option) => `${LABELS[option]}占整个圆的`,
    wholeCircle: () => "整个圆是 100%。",
    totalFromMean: () => "个数乘平均数等于总数。",
  },
  slips: {
    keyIgnored: ["没看图例或刻度", "看看一个图或一格表示多少。"],
    halfSymbol: ["半个图看错", "半个图表示一个图的一半。"],
    bundleAsFour: ["把一组当成 4", "斜的一画也要算，一组是 5。"],
    addedForMore: ["求多几却用了加法", "“多几”问的是相差多少。"],
    equalCounted: ["把一样长的也算上", "正好一样长的不算更长。"],
    nextPoint: ["看成旁边的点", "那是旁边的点。要从这个时间直着往上看。"],
    partOverRest: ["用其余部分作分母", "分母是全部的份数，这一部分也要算。"],
    sectorsAsEqual: ["把各扇形当成一样大", "这些扇形不是都一样大。"],
    shareForAmount: ["把所占的份额当成人数", "那是它在圆里占多少。这是多少人呢？"],
    notShared: ["把总数当成平均数", "那是总数，还要平均分。"],
    otherCount: ["个数数错", "再数一数一共有几个数。"],
    middleForMean: ["把中间的数当成平均数", "那是中间的数。求平均数要先加再平均分。"],
  },
};
