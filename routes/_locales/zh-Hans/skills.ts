import type { Catalogue } from "../catalogues.ts";
import { maths } from "./maths/mod.ts";

const NEAREST: Record<string, string> = {
  "1000": "千位",
  "100": "百位",
  "10": "十位",
  "1": "个位",
  "0.1": "十分位",
  "0.01": "百分位",
};

export const wording: Catalogue["wording"] = {
  divide: "÷",
  remainder: " …… ",
  currency: "¥",
  of: (part, whole) => `${whole} 的 ${part}`,
  round: (number, nearest, place) => `${number}（精确到${NEAREST[place] ?? nearest}）≈`,
  sentences: maths.sentences,
  words: maths.words,
  figures: maths.figures,
};

export const skills: Catalogue["skills"] = {
  title: "知识点",
  intro: "选一个知识点，或多选几个混合练习。",
  aSkill: "知识点",
  year: "年级",
  search: "搜索全部知识点",
  find: "搜索",
  several: "混合",
  noSuchCurrency: "网址中的货币不可用。请先选知识点，再选货币。",
  noSuchLevel: (most) => `网址中的级别不存在。级别为 1 至 ${most}。`,
  atLevel: (skill, level) => `${skill}：${level}`,
  found: (count, shown) =>
    count === 0
      ? "没有找到。请换个词，或选一个年级。"
      : count > shown
      ? `找到 ${count} 个。再加一个词可以看到其余的。`
      : `找到 ${count} 个`,
  noneTicked: "请先至少选一个知识点。",
  unknown: "网址中的知识点不存在，请选一个主题。",
  currency: "货币",
  secondLow: "第二个数最小",
  secondHigh: "第二个数最大",
  secondHint: "用于 346 × 7 这类题，可以不填。",
  which: "用哪些题？",
  custom: "自定义选项",
  countHint: "自己的题目会全部使用。",
  tablesStopAtNine: true,
  mix: (names) => names.length > 2 ? `${names[0]}等 ${names.length} 个知识点` : names.join("、"),
  remainderOf: (division) => `${division} 的余数`,
  signs: ["小于", "等于", "大于"],
  mendFirst: (line, cause) => `第 ${line} 行：${cause}`,
  levels: maths.levels,
  names: {
    ...maths.names,
    within10: "10 以内",
    within20: "20 以内",
    within100: "100 以内",
    tables: "12 × 12 以内的乘法",
    tables9: "乘法口诀",
    division: "除法",
    missing: "填空",
    allFour: "四则运算",
    brackets: "带括号",
    fractions: "分数",
  },
  areas: {
    counting: "数数",
    placeValue: "数位",
    stories: "应用题",
    time: "时间",
    measures: "测量",
    shapes: "图形",
    charts: "统计图表",
    adding: "加法和减法",
    multiplying: "乘法和除法",
    numbers: "数与运算",
    fractions: "分数",
    decimals: "小数、钱和单位",
  },
};

export const answers: Catalogue["answers"] = {
  lastOneWas: "不太对。上一题的答案是",
  orderHint: "从 1 开始，按顺序标上序号。",
  parts: { time: ["时", "分"], point: ["横向", "纵向"], ratio: ["前项", "后项"] },
};
