import { cashText, readingOf, type Scale } from "../../../../../engines/maths/mod.ts";
import type { measures as english } from "../../../en/maths/measure/measures.ts";

const UNITS: Record<string, string> = {
  second: "秒",
  minute: "分鐘",
  hour: "小時",
  day: "天",
  week: "個星期",
  month: "個月",
  year: "年",
  inch: "英吋",
  foot: "英尺",
  yard: "碼",
  ounce: "盎司",
  pound: "磅",
  cup: "杯",
  pint: "品脫",
  quart: "夸脫",
  gallon: "加侖",
};
const amount = (count: number | string, unit: string): string => `${count} ${UNITS[unit]}`;
const THINGS = { pencil: "鉛筆", ribbon: "絲帶", straw: "吸管" };
const GAUGES = { jug: "量杯", dial: "秤", thermometer: "溫度計" };

export const scaleText = ({ step, parts }: Scale): string =>
  `相鄰兩個數相差 ${step}${parts > 1 ? `，中間平均分成 ${parts} 格` : ""}。`;

export function readingText(scale: Scale, value: number): string {
  const [number, marks] = readingOf(scale, value);
  return `過了 ${number} 又 ${marks} 格`;
}

export const measures: typeof english = {
  skills: {
    "time-units": ["時間單位", "小時、天和星期", "換成較小的單位", "換成較大的單位", "兩種單位的問題"],
    "customary-units": ["美制單位", "英吋、英尺和碼", "盎司和磅", "從杯到加侖", "兩種單位混合"],
    "count-coins": ["數錢", "同一種硬幣", "不同的硬幣", "含紙鈔的整數金額", "紙鈔和硬幣", "找錢"],
    "read-ruler": ["用尺量長度", "整公分", "不從 0 開始", "毫米", "二分之一和四分之一英吋", "一位小數，不從 0 開始"],
    "read-scale": ["讀刻度", "正對著數", "兩數之間", "毫升和公克", "估計和解決問題", "小數和零下"],
  },
  sentences: {
    toSmallerUnit: (count, large, rest, small) =>
      `${amount(count, large)}${rest ? ` ${amount(rest, small)}` : ""} = □ ${UNITS[small]}`,
    toLargerUnit: (_, large, given, small) => `${amount(given, small)} = □ ${UNITS[large]}`,
    longerByUnits: (count, large, other, small) =>
      `做一件事要 ${amount(count, large)}，做另一件事要 ${amount(other, small)}。第一件事多用多少時間？□ ${
        UNITS[small]
      }`,
    howMuchMoney: () => "一共有多少錢？",
    changeFromMoney: (price) => `一個玩具 ${price}。付這些錢，應找回多少？`,
    lengthOfThing: (thing) => `${THINGS[thing]}有多長？`,
    readGauge: (look) => ({ jug: "量杯裡有多少水？", dial: "秤上顯示有多重？", thermometer: "溫度是多少？" })[look],
    changeGauge: (look, change, by) =>
      (look === "jug"
        ? {
          added: `再倒入 ${by} ml，一共有多少水？`,
          taken: `倒出 ${by} ml，還剩多少水？`,
          times: `${by} 杯這樣的水一共有多少？`,
          shared: `把這些水平均倒進 ${by} 個杯子，每杯有多少？`,
        }
        : {
          added: `秤上是麵粉。再加 ${by} g，一共有多重？`,
          taken: `秤上是麵粉。用掉 ${by} g，還剩多少？`,
          times: `秤上是一袋麵粉。${by} 袋有多重？`,
          shared: `把秤上的麵粉平均分成 ${by} 份，每份有多重？`,
        })[change],
    estimateGauge: () => "大約是多少？",
  },
  figures: {
    coins: ({ values, currency }) => `錢幣：${values.map((value) => cashText(value, currency)).join("、")}。`,
    ruler: ({ unit, scale, thing, from, to }) =>
      `${unit === "in" ? "英吋" : "公分"}尺。${scaleText(scale)}${THINGS[thing]}的一端對著 ${from}，另一端${
        readingText(scale, to)
      }。`,
    gauge: ({ look, unit, scale, value }) =>
      `${GAUGES[look]}，單位是 ${unit}。${scaleText(scale)}讀數${readingText(scale, value)}。`,
  },
  steps: {
    unitHolds: (large, count, small) => `${amount(1, large)}是 ${amount(count, small)}。`,
    smallerUnitsMore: () => "換成較小的單位，數會變大，用乘法。",
    largerUnitsFewer: () => "換成較大的單位，數會變小，用除法。",
    findDifference: () => "求出相差多少。",
    largestFirst: () => "從面值最大的開始，接著往下加。",
    paidInAll: (paid) => `一共付了 ${paid}。`,
    startsAtZero: (end) => `一端對著 0，另一端對著的數就是長度：${end}。`,
    startsPastZero: (start, end) => `從 ${start} 量到 ${end}，兩數的差就是長度。`,
    tenMillimetres: () => "1 公分是 10 毫米，再數多出的小格。",
    quarterInches: () => "每英吋平均分成 4 格。先數整英吋，再數小格。",
    onANumber: (number) => `正好對著 ${number}。`,
    eachMark: (parts) => `相鄰兩個數之間有 ${parts} 格，先求每格是多少。`,
    marksPast: (number) => `從 ${number} 起接著數格。`,
    soAbout: (value) => `和正中間比一比，大約是 ${value}。`,
  },
  slips: {
    unitsInTens: ["按 10 或 100 換算", "這兩個單位不是按 10 或 100 換算的。想一想是多少。"],
    restLeftOut: ["漏了較小的單位", "較大的單位換好了，還要加上剩下的。"],
    notConverted: ["單位沒有統一", "兩個數的單位不同，要先換算。"],
    convertedBackwards: ["換算方向反了", "單位變大，數應該變小。"],
    countedCoins: ["數了個數，沒算面值", "那是個數。要把面值加起來。"],
    mixedUpMoney: ["錢的單位混了", "有些數用的是較小的單位，看清每個單位。"],
    readTheEnd: ["起點不是 0，卻直接讀終點", "起點不是 0，終點的數就不是長度。"],
    otherUnit: ["公分和毫米混了", "那是用另一個單位表示的長度。1 cm 是 10 mm。"],
    marksMisread: ["小格的大小看錯", "先算出一小格表示多少。"],
  },
};
