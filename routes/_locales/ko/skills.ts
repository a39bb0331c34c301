import type { Catalogue } from "../catalogues.ts";
import { maths } from "./maths/mod.ts";

const NEAREST: Record<string, string> = {
  "1000": "천의 자리",
  "100": "백의 자리",
  "10": "십의 자리",
  "1": "일의 자리",
  "0.1": "소수 첫째 자리",
  "0.01": "소수 둘째 자리",
};

export const wording: Catalogue["wording"] = {
  divide: "÷",
  remainder: " … ",
  currency: "$",
  of: (part, whole) => `${whole}의 ${part}`,
  round: (number, nearest, place) => `${number} (반올림하여 ${NEAREST[place] ?? `${nearest} 단위`}까지) ≈`,
  sentences: maths.sentences,
  words: maths.words,
  figures: maths.figures,
};

export const skills: Catalogue["skills"] = {
  title: "학습 주제",
  intro: "주제를 하나 고르거나, 여러 개를 골라 섞어 보세요.",
  aSkill: "학습 주제",
  year: "학년",
  search: "모든 주제에서 찾기",
  find: "찾기",
  several: "섞기",
  noSuchCurrency: "주소에 쓸 수 없는 화폐가 있어요. 주제를 고른 뒤 화폐를 골라 주세요.",
  noSuchLevel: (most) => `주소에 없는 단계가 있어요. 단계는 1부터 ${most}까지예요.`,
  atLevel: (skill, level) => `${skill}: ${level}`,
  found: (count, shown) =>
    count === 0
      ? "찾은 것이 없어요. 다른 말로 찾거나 학년을 고르세요."
      : count > shown
      ? `${count}개를 찾았어요. 나머지를 보려면 낱말을 더 써 주세요.`
      : `${count}개를 찾았어요`,
  noneTicked: "먼저 주제를 하나 이상 고르세요.",
  unknown: "주소에 없는 학습 주제가 있어요. 주제를 골라 주세요.",
  currency: "화폐",
  secondLow: "둘째 수의 최솟값",
  secondHigh: "둘째 수의 최댓값",
  secondHint: "346 × 7 같은 문제에 써요. 비워 둬도 돼요.",
  which: "어떤 문제로 할까요?",
  custom: "직접 설정",
  countHint: "직접 만든 문제는 전부 써요.",
  tablesStopAtNine: true,
  mix: (names) => names.length > 2 ? `${names[0]} 외 ${names.length - 1}개 주제` : names.join(", "),
  remainderOf: (division) => `${division}의 나머지`,
  signs: ["작다", "같다", "크다"],
  mendFirst: (line, cause) => `${line}번째 줄: ${cause}`,
  levels: maths.levels,
  names: {
    ...maths.names,
    within10: "10까지",
    within20: "20까지",
    within100: "100까지",
    tables: "12단까지의 곱셈",
    tables9: "곱셈구구",
    division: "나눗셈",
    missing: "빈칸 채우기",
    allFour: "사칙연산",
    brackets: "괄호",
    fractions: "분수",
  },
  areas: {
    counting: "수 세기",
    placeValue: "자릿값",
    stories: "문장제",
    time: "시각과 시간",
    measures: "측정",
    shapes: "도형",
    charts: "표와 그래프",
    adding: "덧셈과 뺄셈",
    multiplying: "곱셈과 나눗셈",
    numbers: "수와 계산",
    fractions: "분수",
    decimals: "소수, 돈, 단위",
  },
};

export const answers: Catalogue["answers"] = {
  lastOneWas: "아쉬워요. 앞 문제의 답:",
  orderHint: "1부터 차례대로 번호를 매기세요.",
  parts: { time: ["시", "분"], point: ["가로", "세로"], ratio: ["전항", "후항"] },
};
