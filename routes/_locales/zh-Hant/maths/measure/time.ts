import { clockText, handsOf } from "../../../../../engines/maths/mod.ts";
import { dateNames } from "../../../date_names.ts";
import type { time as english } from "../../../en/maths/measure/time.ts";

const { weekdays, months, words } = dateNames("zh-Hant");

const halfOf = (time: number): string =>
  time < 360 ? "凌晨" : time < 720 ? "上午" : time < 780 ? "中午" : time < 1080 ? "下午" : "晚上";
const lasting = (length: number): string =>
  [length >= 60 && `${Math.floor(length / 60)} 小時`, length % 60 && `${length % 60} 分鐘`].filter(Boolean).join(" ");
const EVENTS = { film: "電影", trip: "旅程", game: "比賽", party: "聚會", concert: "音樂會" };

export const time: typeof english = {
  skills: {
    "read-clock": ["認識鐘錶", "整點", "半點", "一刻和三刻", "幾點幾分（整五分）", "精確到分，含羅馬數字"],
    "clock-24": ["24 時制", "12 時換成 24 時", "24 時換成 12 時", "看鐘面寫時間", "中午和午夜前後"],
    "time-elapsed": ["經過的時間", "整小時和半小時", "一小時以內", "跨過整點", "求開始時刻", "超過一小時，24 時制"],
    calendar: ["認識日曆", "星期幾", "找日期", "幾天和幾週以後", "跨到下個月"],
  },
  sentences: {
    whatTime: () => "現在是幾點幾分？",
    to24Hour: (time) => `用 24 時制表示${halfOf(time)} ${clockText(time, "12-hour")}。`,
    to12Hour: (time) => `用 12 時制表示 ${clockText(time, "24-hour")}。${halfOf(time)} □ : □`,
    faceTo24Hour: (time) => `現在是${halfOf(time)}。用 24 時制寫出時間。`,
    endsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)} 開始，歷時 ${lasting(length)}。什麼時候結束？`,
    startsWhen: (event, start, length, clock) =>
      `${EVENTS[event]}歷時 ${lasting(length)}，${clockText(start + length, clock)} 結束。什麼時候開始？`,
    lastsHowLong: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)} 開始，${
        clockText(start + length, clock)
      } 結束。經過了多長時間？□ 分鐘`,
    ringedWeekday: () => "圈出的日期是星期幾？",
    nthWeekday: (nth, weekday) => `第 ${nth} 個${weekdays[weekday]}是幾日？□ 日`,
    countWeekdays: (weekday) => `這個月有幾個${weekdays[weekday]}？`,
    weeksLater: (weeks) => `圈出的日期再過 ${weeks} 個星期是幾日？□ 日`,
    daysBetween: () => "從圈出的第一個日期起，再過幾天是第二個日期？",
    nextMonthWeekday: (day) => `下個月的 ${day} 日是星期幾？`,
  },
  words,
  figures: {
    clock(figure) {
      const hands = handsOf(figure);
      const short = figure.minutes === 0 ? `指著 ${hands.short}` : `在 ${hands.short} 和 ${hands.next} 之間`;
      const long = hands.marks ? `過了 ${hands.long} 又 ${hands.marks} 小格` : `指著 ${hands.long}`;
      return `鐘面。短針${short}，長針${long}。`;
    },
    calendar: ({ month, days, first, ringed }) =>
      `${months[month]}的日曆，共 ${days} 天。1 日是${weekdays[first]}。${
        ringed.length ? `圈出的日期：${ringed.join("、")}。` : ""
      }`,
  },
  steps: {
    shortHand: (hour) => `短針是時針，它走到或剛走過 ${hour}。`,
    longHand: () => "長針是分針，從 12 起五分五分地數。",
    longHandUp: () => "長針指著 12，正好是整點。",
    timeIs: (time) => `時間是 ${time}。`,
    addTwelve: () => "中午以後，24 時制接著往下數，所以加 12。",
    takeTwelve: () => "中午以後，12 時制重新數起，所以減 12。",
    midnightHour: () => "午夜後的第一個小時，12 時制寫 12，24 時制寫 00。",
    sameHour: () => "從凌晨 1 點到中午 12:59，兩種時制的時數相同。",
    minutesOn: (minutes, time) => `往後 ${minutes} 分鐘，到 ${time}。`,
    minutesBack: (minutes, time) => `往前推 ${minutes} 分鐘，到 ${time}。`,
    upTheColumn: (weekday) => `從這個日期往上看到表頭：${weekdays[+weekday]}。`,
    downTheColumn: (weekday, dates) => `沿著${weekdays[+weekday]}往下看：${dates}。`,
    dateIs: (date) => `是 ${date} 日。`,
    countIs: (count) => `一共是 ${count}。`,
    weekIsRow: () => "一個星期有 7 天，正好往下一排。",
    nextMonthStarts: (weekday) => `這個月最後一天的第二天就是下個月 1 日，是${weekdays[+weekday]}。`,
  },
  slips: {
    handsSwapped: ["時針和分針看反", "好像把兩根針看反了。短針才是時針。"],
    numberAsMinutes: ["把分針指的數當成分鐘", "分針每走一個大格是 5 分鐘。"],
    nextHour: ["多讀了一個小時", "時針還沒有走到那個數。"],
    minutesBackwards: ["分鐘數反了方向", "要從 12 起，順著指針走的方向數。"],
    otherHalfOfDay: ["相差 12 小時", "差了 12 小時。是中午以前還是以後？要用哪種時制？"],
    tenForTwelve: ["把 12 當成 10", "兩種時制相差 12 小時，不是 10 小時。"],
    hourOut: ["相差一小時", "分鐘對了，再看看小時。"],
    otherWayInTime: ["時間推算反了", "開始在前，結束在後。應該往後算還是往前推？"],
    hundredMinutes: ["把 1 小時當成 100 分鐘", "1 小時是 60 分鐘，時刻不能像普通的數那樣相減。"],
    weekOut: ["相差一個星期", "差了一個星期。從最上面一格數起。"],
    weeksAsDays: ["把星期當成天", "一個星期有 7 天。"],
    countedFirstDay: ["把第一天也數進去", "要從圈出的日期的下一天數起。"],
  },
};
