import { inQuarters, SERIES, type Series, signsOf, timeAt } from "../../../../../engines/maths/mod.ts";
import type { charts as english } from "../../../en/maths/measure/charts.ts";
import { object } from "../number/grammar.ts";
import { readingText, scaleText } from "./measures.ts";

const LABELS: Record<string, string> = {
  fruit: "좋아하는 과일",
  pets: "좋아하는 동물",
  sports: "좋아하는 운동",
  drinks: "좋아하는 음료",
  apples: "사과",
  pears: "배",
  bananas: "바나나",
  grapes: "포도",
  peaches: "복숭아",
  cats: "고양이",
  dogs: "강아지",
  fish: "물고기",
  birds: "새",
  rabbits: "토끼",
  tennis: "테니스",
  running: "달리기",
  swimming: "수영",
  cycling: "자전거",
  skating: "스케이트",
  milk: "우유",
  water: "물",
  juice: "주스",
  tea: "차",
  cocoa: "코코아",
  childrenAxis: "학생 수",
  leafLengths: "나뭇잎의 길이(인치)",
  temperature: "바깥 기온",
  temperatureAxis: "시각",
  plant: "식물의 키",
  plantAxis: "주",
  tank: "물통에 든 물의 양",
  tankAxis: "분",
};

const SIGNS = { whole: "그림 하나", half: "그림 반쪽", five: "다섯 묶음", one: "한 획" };
const moment = (series: string, place: number | string): string =>
  `${timeAt(series as Series, +place)}${({ plant: "주", tank: "분" })[series] ?? ""}`;
const chosen = (option: string): string => object(LABELS[option]!);

export const charts: typeof english = {
  skills: {
    pictogram: [
      "표와 그림그래프",
      "세기표, 그림 하나가 1",
      "그림 하나가 2, 5, 10",
      "그림 반쪽",
      "표, 그림그래프 완성하기",
      "점그래프",
    ],
    "bar-chart": ["막대그래프", "한 칸이 1", "한 칸이 2, 5, 10", "수와 수 사이", "비교와 합계", "그래프 완성하기"],
    "line-graph": ["꺾은선그래프", "값 읽기", "시간에 따른 변화", "수와 수 사이", "작은 눈금에서의 변화"],
    "pie-chart": ["원그래프", "분수로 나타내기", "분수로 수량 구하기", "백분율", "중심각"],
    mean: ["평균", "작은 수 세 개", "수 여섯 개까지", "평균이 소수일 때", "빠진 수 구하기"],
  },
  sentences: {
    votesFor: (option) => `${chosen(option)} 고른 학생은 몇 명인가요?`,
    mostVotes: () => "가장 많은 학생이 고른 것은 무엇인가요?",
    votesMore: (high, low) => `${chosen(high)} 고른 학생은 ${chosen(low)} 고른 학생보다 몇 명 더 많나요?`,
    votesBoth: (one, other) => `${LABELS[one]} 또는 ${chosen(other)} 고른 학생은 모두 몇 명인가요?`,
    votesInAll: () => "한 명이 하나씩 골랐습니다. 조사한 학생은 모두 몇 명인가요?",
    votesBothMore: (one, other, third) =>
      `${LABELS[one]} 또는 ${chosen(other)} 고른 학생은 ${chosen(third)} 고른 학생보다 몇 명 더 많나요?`,
    votesLeft: (total, option) => `${total}명이 하나씩 골랐습니다. ${chosen(option)} 고른 학생은 몇 명인가요?`,
    symbolsToDraw: (votes, option) => `${votes}명이 ${chosen(option)} 골랐습니다. 그 줄에 그림을 몇 개 그려야 하나요?`,
    stepsToDraw: (votes, option) => `${votes}명이 ${chosen(option)} 골랐습니다. 막대를 몇 칸 그려야 하나요?`,
    leavesOfLength: (length) => `× 하나는 나뭇잎 한 장입니다. 길이가 ${length}인치인 잎은 몇 장인가요?`,
    leavesLonger: (length) => `× 하나는 나뭇잎 한 장입니다. ${length}인치보다 긴 잎은 몇 장인가요?`,
    graphValue: (series, place) => `${moment(series, place)}일 때의 값은 얼마인가요?`,
    graphWhen: (amount) => `값이 ${amount}인 때는 언제인가요?`,
    graphRise: (series, from, to) => `${moment(series, from)}부터 ${moment(series, to)}까지 얼마나 늘었나요?`,
    graphFall: (series, from, to) => `${moment(series, from)}부터 ${moment(series, to)}까지 얼마나 줄었나요?`,
    pieShare: (option) => `${chosen(option)} 고른 학생은 전체의 몇 분의 몇인가요?`,
    pieAmount: (total, option) => `${total}명을 조사했습니다. ${chosen(option)} 고른 학생은 몇 명인가요?`,
    pieRest: (option) => `${chosen(option)} 고른 학생은 몇 퍼센트인가요?`,
    meanOf: (...numbers) => `${numbers.join(", ")}의 평균은 얼마인가요?`,
    missingFromMean: (mean, ...given) =>
      `다음 수들의 평균은 ${mean}입니다. 빠진 수는 무엇인가요? ${given.join(", ")}, □`,
  },
  words: LABELS,
  figures: {
    pictogram({ look, each, poll, options, values, missing }) {
      const rows = values.map((value, row) =>
        `${LABELS[options[row]!]}: ${
          row === missing
            ? "?"
            : look === "numbers"
            ? value
            : signsOf(look, value, each).map((sign) => SIGNS[sign]).join(", ")
        }`
      );
      return `${LABELS[poll]}.${look === "symbols" ? ` 그림 하나는 ${each}명이에요.` : ""} ${rows.join("; ")}.`;
    },
    barChart: ({ scale, poll, options, values, missing }) =>
      `막대그래프: ${LABELS[poll]}. ${scaleText(scale)} 막대의 끝: ${
        values.map((value, bar) => `${LABELS[options[bar]!]}, ${bar === missing ? "?" : readingText(scale, value)}`)
          .join("; ")
      }.`,
    lineGraph: ({ series, scale, values }) =>
      `꺾은선그래프: ${LABELS[series]}, 단위는 ${SERIES[series].unit}. ${scaleText(scale)} 점의 위치: ${
        values.map((value, place) => `${moment(series, place)}, ${readingText(scale, value)}`).join("; ")
      }.`,
    linePlot: ({ low, step, counts }) =>
      `${LABELS.leafLengths}. ${
        counts.map((count, place) =>
          `${inQuarters(low + place * step)} 위: ${Array(count).fill("가위표").join(", ") || "없음"}.`
        ).join(" ")
      }`,
    pie: ({ poll, options, values, unit, missing }) =>
      `원그래프: ${LABELS[poll]}.${unit ? "" : " 둘레가 똑같은 칸으로 나뉘어 있어요. 차지한 칸 수:"} ${
        values.map((value, at) => `${LABELS[options[at]!]} ${at === missing ? "?" : `${value}${unit ?? ""}`}`).join(
          ", ",
        )
      }.`,
    levelled: ({ values }) => `높이가 ${values.join(", ")}인 막대와, 고르게 했을 때의 높이를 나타낸 선.`,
  },
  steps: {
    rowShows: (option, value) => `${LABELS[option]}: ${value}명이에요.`,
    rowMakes: (option) => `${LABELS[option]}:`,
    longestRow: () => "가장 긴 것을 찾아요.",
    eachStandsFor: (count) => `하나가 ${count}명을 나타내요.`,
    crossesAbove: (length, count) => `${length} 위의 ×를 세어요: ${count}.`,
    crossesBeyond: (length) => `${length}보다 오른쪽에 있는 ×를 세어요.`,
    upThenAcross: (series, place, value) =>
      `${moment(series, place)}에서 위로 올라가 점을 찾고 옆의 눈금을 읽어요: ${value}.`,
    acrossThenDown: (amount, series, place) =>
      `${amount}에서 옆으로 가 점을 찾고 아래를 읽어요: ${moment(series, place)}.`,
    shareOfCircle: (option) => `원에서 ${chosen(option)} 나타내는 부분:`,
    wholeCircle: () => "원 전체는 100%예요.",
    totalFromMean: () => "개수와 평균을 곱하면 합계예요.",
  },
  slips: {
    keyIgnored: ["그림이나 눈금의 크기를 보지 않음", "그림 하나, 눈금 한 칸이 얼마인지 보세요."],
    halfSymbol: ["그림 반쪽을 잘못 읽음", "그림 반쪽은 그림 하나의 절반이에요."],
    bundleAsFour: ["한 묶음을 4로 셈", "가로지른 획도 세어야 해요. 한 묶음은 5예요."],
    addedForMore: ["차를 묻는데 더함", "‘몇 명 더’는 차를 묻는 말이에요."],
    equalCounted: ["같은 길이까지 셈", "길이가 똑같은 것은 더 긴 것이 아니에요."],
    nextPoint: ["이웃한 점을 읽음", "그것은 옆의 점이에요. 그 시각에서 곧게 올라가세요."],
    partOverRest: ["나머지를 분모로 씀", "분모는 이 부분까지 넣은 전체 칸 수예요."],
    sectorsAsEqual: ["각 부분을 같은 크기로 봄", "각 부분의 크기가 모두 같지는 않아요."],
    shareForAmount: ["비율을 수량으로 답함", "그것은 원에서 차지하는 크기예요. 몇 명일까요?"],
    notShared: ["합계를 평균으로 답함", "그것은 합계예요. 똑같이 나누세요."],
    otherCount: ["개수를 잘못 셈", "수가 모두 몇 개인지 다시 세어 보세요."],
    middleForMean: ["가운데 수를 평균으로 답함", "그것은 가운데 수예요. 평균은 모두 더해서 나눠요."],
  },
};
