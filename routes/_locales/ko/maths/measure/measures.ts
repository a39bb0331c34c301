import { cashText, readingOf, type Scale } from "../../../../../engines/maths/mod.ts";
import type { measures as english } from "../../../en/maths/measure/measures.ts";

const UNITS: Record<string, string> = {
  second: "초",
  minute: "분",
  hour: "시간",
  day: "일",
  week: "주일",
  month: "개월",
  year: "년",
  inch: "인치",
  foot: "피트",
  yard: "야드",
  ounce: "온스",
  pound: "파운드",
  cup: "컵",
  pint: "파인트",
  quart: "쿼트",
  gallon: "갤런",
};
const amount = (count: number | string, unit: string): string => `${count}${UNITS[unit]}`;
const THINGS = { pencil: "연필", ribbon: "리본", straw: "빨대" };
const GAUGES = { jug: "계량컵", dial: "저울", thermometer: "온도계" };

export const scaleText = ({ step, parts }: Scale): string =>
  `수는 ${step}씩 커집니다.${parts > 1 ? ` 수와 수 사이는 ${parts}칸입니다.` : ""}`;

export function readingText(scale: Scale, value: number): string {
  const [number, marks] = readingOf(scale, value);
  return `${number}에서 ${marks}칸 더 간 곳`;
}

export const measures: typeof english = {
  skills: {
    "time-units": ["시간의 단위", "시간, 일, 주일", "작은 단위로 바꾸기", "큰 단위로 바꾸기", "두 단위가 나오는 문제"],
    "customary-units": ["미국 단위", "인치, 피트, 야드", "온스와 파운드", "컵에서 갤런까지", "섞인 단위"],
    "count-coins": ["돈 세기", "한 가지 동전", "여러 가지 동전", "지폐 세기", "지폐와 동전", "거스름돈"],
    "read-ruler": [
      "자로 길이 재기",
      "센티미터",
      "0이 아닌 눈금에서",
      "밀리미터",
      "1/2인치와 1/4인치",
      "소수 한 자리, 0이 아닌 눈금에서",
    ],
    "read-scale": ["눈금 읽기", "수가 적힌 눈금", "수와 수 사이", "밀리리터와 그램", "어림과 문제 해결", "소수와 영하"],
  },
  sentences: {
    toSmallerUnit: (count, large, rest, small) =>
      `${amount(count, large)}${rest ? ` ${amount(rest, small)}` : ""} = □ ${UNITS[small]}`,
    toLargerUnit: (_, large, given, small) => `${amount(given, small)} = □ ${UNITS[large]}`,
    longerByUnits: (count, large, other, small) =>
      `첫째 일은 ${amount(count, large)}, 둘째 일은 ${
        amount(other, small)
      } 걸립니다. 첫째 일이 얼마나 더 오래 걸리나요? □ ${UNITS[small]}`,
    howMuchMoney: () => "모두 얼마인가요?",
    changeFromMoney: (price) => `장난감 값은 ${price}입니다. 이 돈을 내면 거스름돈은 얼마인가요?`,
    lengthOfThing: (thing) => `${THINGS[thing]}의 길이는 얼마인가요?`,
    readGauge: (look) =>
      ({ jug: "물은 얼마나 들어 있나요?", dial: "무게는 얼마인가요?", thermometer: "온도는 몇 도인가요?" })[look],
    changeGauge: (look, change, by) =>
      (look === "jug"
        ? {
          added: `${by} ml를 더 부으면 물은 모두 얼마인가요?`,
          taken: `${by} ml를 따라 내면 남는 물은 얼마인가요?`,
          times: `이런 컵 ${by}개에 든 물은 모두 얼마인가요?`,
          shared: `이 물을 컵 ${by}개에 똑같이 나누면 한 컵에 얼마인가요?`,
        }
        : {
          added: `밀가루의 무게입니다. ${by} g을 더 넣으면 모두 얼마인가요?`,
          taken: `밀가루의 무게입니다. ${by} g을 쓰면 얼마가 남나요?`,
          times: `밀가루 한 봉지의 무게입니다. ${by}봉지의 무게는 얼마인가요?`,
          shared: `이 밀가루를 그릇 ${by}개에 똑같이 나누면 한 그릇에 얼마인가요?`,
        })[change],
    estimateGauge: () => "약 얼마인가요?",
  },
  figures: {
    coins: ({ values, currency }) => `돈: ${values.map((value) => cashText(value, currency)).join(", ")}.`,
    ruler: ({ unit, scale, thing, from, to }) =>
      `${unit === "in" ? "인치" : "센티미터"} 자. ${scaleText(scale)} ${
        THINGS[thing]
      }의 한쪽 끝은 ${from}에, 다른 쪽 끝은 ${readingText(scale, to)}에 있어요.`,
    gauge: ({ look, unit, scale, value }) =>
      `${GAUGES[look]}, 단위는 ${unit}. ${scaleText(scale)} ${readingText(scale, value)}을 가리켜요.`,
  },
  steps: {
    unitHolds: (large, count, small) => `${amount(1, large)} = ${amount(count, small)}`,
    smallerUnitsMore: () => "작은 단위로 바꾸면 수가 커지므로 곱해요.",
    largerUnitsFewer: () => "큰 단위로 바꾸면 수가 작아지므로 나눠요.",
    findDifference: () => "차를 구해요.",
    largestFirst: () => "가장 큰 돈부터 이어서 세어요.",
    paidInAll: (paid) => `낸 돈은 ${paid}입니다.`,
    startsAtZero: (end) => `0에서 시작하므로 다른 쪽 끝을 읽어요: ${end}.`,
    startsPastZero: (start, end) => `${start}에서 ${end}까지이므로 두 수의 차가 길이예요.`,
    tenMillimetres: () => "1 cm는 10 mm예요. 남은 작은 눈금을 더해요.",
    quarterInches: () => "1인치는 4칸으로 나뉘어요. 인치를 세고 남은 칸을 세어요.",
    onANumber: (number) => `정확히 ${number}에 있어요.`,
    eachMark: (parts) => `수와 수 사이가 ${parts}칸이에요. 한 칸의 크기를 구해요.`,
    marksPast: (number) => `${number}에서부터 칸을 세어요.`,
    soAbout: (value) => `한가운데와 비교하면 약 ${value}입니다.`,
  },
  slips: {
    unitsInTens: ["10이나 100으로 바꿈", "이 단위는 10이나 100씩 묶지 않아요. 몇씩 묶는지 생각해 보세요."],
    restLeftOut: ["작은 단위를 빠뜨림", "큰 단위는 잘 바꿨어요. 나머지도 더하세요."],
    notConverted: ["단위를 맞추지 않음", "두 수의 단위가 달라요. 먼저 단위를 맞추세요."],
    convertedBackwards: ["반대로 바꿈", "단위가 커지면 수는 작아져요."],
    countedCoins: ["금액이 아닌 개수를 셈", "그것은 개수예요. 금액을 더하세요."],
    mixedUpMoney: ["돈의 단위를 섞음", "작은 단위로 적힌 것도 있어요. 단위를 살펴보세요."],
    readTheEnd: ["시작이 0이 아닌데 끝만 읽음", "0에서 시작하지 않으니 끝의 수가 길이는 아니에요."],
    otherUnit: ["cm와 mm를 혼동", "그것은 다른 단위의 길이예요. 1 cm는 10 mm예요."],
    marksMisread: ["작은 눈금을 잘못 읽음", "작은 눈금 한 칸의 크기를 먼저 구하세요."],
  },
};
