import { cashText, readingOf, type Scale } from "../../../../../engines/maths/mod.ts";
import type { measures as english } from "../../../en/maths/measure/measures.ts";

const UNITS: Record<string, string> = {
  second: "秒",
  minute: "分钟",
  hour: "小时",
  day: "天",
  week: "个星期",
  month: "个月",
  year: "年",
  inch: "英寸",
  foot: "英尺",
  yard: "码",
  ounce: "盎司",
  pound: "磅",
  cup: "杯",
  pint: "品脱",
  quart: "夸脱",
  gallon: "加仑",
};
const amount = (count: number | string, unit: string): string => `${count} ${UNITS[unit]}`;
const THINGS = { pencil: "铅笔", ribbon: "丝带", straw: "吸管" };
const GAUGES = { jug: "量杯", dial: "秤", thermometer: "温度计" };

export const scaleText = ({ step, parts }: Scale): string =>
  `相邻两个数相差 ${step}${parts > 1 ? `，中间平均分成 ${parts} 格` : ""}。`;

export function readingText(scale: Scale, value: number): string {
  const [number, marks] = readingOf(scale, value);
  return `过了 ${number} 又 ${marks} 格`;
}

export const measures: typeof english = {
  skills: {
    "time-units": ["时间单位", "小时、天和星期", "换成较小的单位", "换成较大的单位", "两种单位的问题"],
    "customary-units": ["美制单位", "英寸、英尺和码", "盎司和磅", "从杯到加仑", "两种单位混合"],
    "count-coins": ["数钱", "同一种硬币", "不同的硬币", "含纸币的整数金额", "纸币和硬币", "找零"],
    "read-ruler": ["用尺子量长度", "整厘米", "不从 0 开始", "毫米", "二分之一和四分之一英寸", "一位小数，不从 0 开始"],
    "read-scale": ["读刻度", "正对着数", "两数之间", "毫升和克", "估计和解决问题", "小数和零下"],
  },
  sentences: {
    toSmallerUnit: (count, large, rest, small) =>
      `${amount(count, large)}${rest ? ` ${amount(rest, small)}` : ""} = □ ${UNITS[small]}`,
    toLargerUnit: (_, large, given, small) => `${amount(given, small)} = □ ${UNITS[large]}`,
    longerByUnits: (count, large, other, small) =>
      `做一件事要 ${amount(count, large)}，做另一件事要 ${amount(other, small)}。第一件事多用多少时间？□ ${
        UNITS[small]
      }`,
    howMuchMoney: () => "一共有多少钱？",
    changeFromMoney: (price) => `一个玩具 ${price}。付这些钱，应找回多少？`,
    lengthOfThing: (thing) => `${THINGS[thing]}有多长？`,
    readGauge: (look) => ({ jug: "量杯里有多少水？", dial: "秤上显示有多重？", thermometer: "温度是多少？" })[look],
    changeGauge: (look, change, by) =>
      (look === "jug"
        ? {
          added: `再倒入 ${by} ml，一共有多少水？`,
          taken: `倒出 ${by} ml，还剩多少水？`,
          times: `${by} 杯这样的水一共有多少？`,
          shared: `把这些水平均倒进 ${by} 个杯子，每杯有多少？`,
        }
        : {
          added: `秤上是面粉。再加 ${by} g，一共有多重？`,
          taken: `秤上是面粉。用掉 ${by} g，还剩多少？`,
          times: `秤上是一袋面粉。${by} 袋有多重？`,
          shared: `把秤上的面粉平均分成 ${by} 份，每份有多重？`,
        })[change],
    estimateGauge: () => "大约是多少？",
  },
  figures: {
    coins: ({ values, currency }) => `钱币：${values.map((value) => cashText(value, currency)).join("、")}。`,
    ruler: ({ unit, scale, thing, from, to }) =>
      `${unit === "in" ? "英寸" : "厘米"}尺。${scaleText(scale)}${THINGS[thing]}的一端对着 ${from}，另一端${
        readingText(scale, to)
      }。`,
    gauge: ({ look, unit, scale, value }) =>
      `${GAUGES[look]}，单位是 ${unit}。${scaleText(scale)}读数${readingText(scale, value)}。`,
  },
  steps: {
    unitHolds: (large, count, small) => `${amount(1, large)}是 ${amount(count, small)}。`,
    smallerUnitsMore: () => "换成较小的单位，数会变大，用乘法。",
    largerUnitsFewer: () => "换成较大的单位，数会变小，用除法。",
    findDifference: () => "求出相差多少。",
    largestFirst: () => "从面值最大的开始，接着往下加。",
    paidInAll: (paid) => `一共付了 ${paid}。`,
    startsAtZero: (end) => `一端对着 0，另一端对着的数就是长度：${end}。`,
    startsPastZero: (start, end) => `从 ${start} 量到 ${end}，两数的差就是长度。`,
    tenMillimetres: () => "1 厘米是 10 毫米，再数多出的小格。",
    quarterInches: () => "每英寸平均分成 4 格。先数整英寸，再数小格。",
    onANumber: (number) => `正好对着 ${number}。`,
    eachMark: (parts) => `相邻两个数之间有 ${parts} 格，先求每格是多少。`,
    marksPast: (number) => `从 ${number} 起接着数格。`,
    soAbout: (value) => `和正中间比一比，大约是 ${value}。`,
  },
  slips: {
    unitsInTens: ["按 10 或 100 换算", "这两个单位不是按 10 或 100 换算的。想一想是多少。"],
    restLeftOut: ["漏了较小的单位", "较大的单位换好了，还要加上剩下的。"],
    notConverted: ["单位没有统一", "两个数的单位不同，要先换算。"],
    convertedBackwards: ["换算方向反了", "单位变大，数应该变小。"],
    countedCoins: ["数了个数，没算面值", "那是个数。要把面值加起来。"],
    mixedUpMoney: ["钱的单位混了", "有些数用的是较小的单位，看清每个单位。"],
    readTheEnd: ["起点不是 0，却直接读终点", "起点不是 0，终点的数就不是长度。"],
    otherUnit: ["厘米和毫米混了", "那是用另一个单位表示的长度。1 cm 是 10 mm。"],
    marksMisread: ["小格的大小看错", "先算出一小格表示多少。"],
  },
};
