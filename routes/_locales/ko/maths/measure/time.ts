import { clockText, handsOf } from "../../../../../engines/maths/mod.ts";
import { dateNames } from "../../../date_names.ts";
import type { time as english } from "../../../en/maths/measure/time.ts";

const { weekdays, months, words } = dateNames("ko");

const halfOf = (time: number): string => time < 12 * 60 ? "오전" : "오후";
const lasting = (length: number): string =>
  [length >= 60 && `${Math.floor(length / 60)}시간`, length % 60 && `${length % 60}분`].filter(Boolean).join(" ");
const EVENTS = { film: "영화가", trip: "여행이", game: "경기가", party: "파티가", concert: "음악회가" };
const NTH = ["첫", "두", "세", "네"];

export const time: typeof english = {
  skills: {
    "read-clock": ["시계 보기", "몇 시", "몇 시 30분", "15분과 45분", "5분 단위", "1분 단위와 로마 숫자"],
    "clock-24": ["24시간제", "12시간제를 24시간제로", "24시간제를 12시간제로", "시계를 보고 쓰기", "정오와 자정 무렵"],
    "time-elapsed": [
      "걸린 시간",
      "1시간과 30분 단위",
      "한 시간 안에서",
      "정각을 지나서",
      "시작 시각 구하기",
      "한 시간 넘게, 24시간제",
    ],
    calendar: ["달력", "요일", "날짜 찾기", "며칠 후와 몇 주 후", "다음 달까지"],
  },
  sentences: {
    whatTime: () => "몇 시 몇 분인가요?",
    to24Hour: (time) => `${halfOf(time)} ${clockText(time, "12-hour")}입니다. 24시간제로 쓰세요.`,
    to12Hour: (time) => `${clockText(time, "24-hour")}입니다. 12시간제로 쓰세요. ${halfOf(time)} □ : □`,
    faceTo24Hour: (time) => `지금은 ${halfOf(time)}입니다. 시각을 24시간제로 쓰세요.`,
    endsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)}에 시작하여 ${
        lasting(length)
      } 동안 이어집니다. 끝나는 시각은 언제인가요?`,
    startsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${lasting(length)} 동안 이어져 ${
        clockText(start + length, clock)
      }에 끝납니다. 시작한 시각은 언제인가요?`,
    lastsHowLong: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)}에 시작하여 ${
        clockText(start + length, clock)
      }에 끝납니다. 걸린 시간은 얼마인가요? □ 분`,
    ringedWeekday: () => "동그라미 친 날은 무슨 요일인가요?",
    nthWeekday: (nth, weekday) => `${NTH[nth - 1]} 번째 ${weekdays[weekday]}은 며칠인가요? □ 일`,
    countWeekdays: (weekday) => `이달에는 ${weekdays[weekday]}이 몇 번 있나요?`,
    weeksLater: (weeks) => `동그라미 친 날부터 ${weeks}주일 후는 며칠인가요? □ 일`,
    daysBetween: () => "동그라미 친 두 번째 날은 첫 번째 날부터 며칠 후인가요?",
    nextMonthWeekday: (day) => `다음 달 ${day}일은 무슨 요일인가요?`,
  },
  words,
  figures: {
    clock(figure) {
      const hands = handsOf(figure);
      const short = figure.minutes === 0 ? `${hands.short}에` : `${hands.short}, ${hands.next} 사이에`;
      const long = hands.marks ? `${hands.long}에서 작은 눈금 ${hands.marks}칸 더 간 곳에` : `${hands.long}에`;
      return `시계. 짧은바늘은 ${short}, 긴바늘은 ${long} 있어요.`;
    },
    calendar: ({ month, days, first, ringed }) =>
      `${months[month]} 달력. ${days}일까지 있고 1일은 ${weekdays[first]}입니다.${
        ringed.length ? ` 동그라미 친 날: ${ringed.join(", ")}.` : ""
      }`,
  },
  steps: {
    shortHand: (hour) => `짧은바늘은 시를 나타내요. 가리키거나 막 지난 수는 ${hour}입니다.`,
    longHand: () => "긴바늘은 분을 나타내요. 맨 위에서부터 5씩 세어요.",
    longHandUp: () => "긴바늘이 12를 가리키므로 정각이에요.",
    timeIs: (time) => `시각은 ${time}입니다.`,
    addTwelve: () => "24시간제는 정오 뒤에도 이어서 세므로 12를 더해요.",
    takeTwelve: () => "12시간제는 정오 뒤에 다시 세므로 12를 빼요.",
    midnightHour: () => "자정 뒤 한 시간은 12시간제로 12시, 24시간제로 00시예요.",
    sameHour: () => "오전 1시부터 낮 12:59까지는 두 방법의 시가 같아요.",
    minutesOn: (minutes, time) => `${minutes}분 후는 ${time}입니다.`,
    minutesBack: (minutes, time) => `${minutes}분 전은 ${time}입니다.`,
    upTheColumn: (weekday) => `그 날짜에서 맨 위로 올라가 보면 ${weekdays[+weekday]}이에요.`,
    downTheColumn: (weekday, dates) => `${weekdays[+weekday]} 줄을 따라 내려가요: ${dates}.`,
    dateIs: (date) => `${date}일이에요.`,
    countIs: (count) => `세어 보면 ${count}입니다.`,
    weekIsRow: () => "1주일은 7일이므로 한 줄 아래예요.",
    nextMonthStarts: (weekday) => `이달 마지막 날의 다음 날이 다음 달 1일이고, ${weekdays[+weekday]}이에요.`,
  },
  slips: {
    handsSwapped: ["두 바늘을 바꿔 읽음", "두 바늘을 바꿔 읽은 것 같아요. 짧은바늘이 시예요."],
    numberAsMinutes: ["긴바늘의 숫자를 그대로 분으로 읽음", "긴바늘은 숫자 한 칸이 5분이에요."],
    nextHour: ["다음 시로 읽음", "짧은바늘이 아직 그 수에 닿지 않았어요."],
    minutesBackwards: ["분을 반대 방향으로 셈", "맨 위에서 바늘이 도는 방향으로 세어요."],
    otherHalfOfDay: ["12시간 차이", "12시간 차이가 나요. 오전인지 오후인지, 어느 방법으로 쓰는지 보세요."],
    tenForTwelve: ["12 대신 10으로 계산", "두 방법은 10시간이 아니라 12시간 차이예요."],
    hourOut: ["한 시간 차이", "분은 맞아요. 시를 다시 살펴보세요."],
    otherWayInTime: ["시간을 반대로 계산", "시작이 끝보다 먼저예요. 더할지 뺄지 생각해 보세요."],
    hundredMinutes: ["1시간을 100분으로 계산", "1시간은 60분이라서 보통 수처럼 뺄 수 없어요."],
    weekOut: ["한 주 차이", "한 주 차이가 나요. 맨 윗줄부터 세어 보세요."],
    weeksAsDays: ["주를 일로 셈", "1주일은 7일이에요."],
    countedFirstDay: ["첫날까지 셈", "동그라미 친 날의 다음 날부터 세어요."],
  },
};
