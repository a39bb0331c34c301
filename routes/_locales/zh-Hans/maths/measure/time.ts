import { clockText, handsOf } from "../../../../../engines/maths/mod.ts";
import { dateNames } from "../../../date_names.ts";
import type { time as english } from "../../../en/maths/measure/time.ts";

const { weekdays, months, words } = dateNames("zh-Hans");

const halfOf = (time: number): string =>
  time < 360 ? "凌晨" : time < 720 ? "上午" : time < 780 ? "中午" : time < 1080 ? "下午" : "晚上";
const lasting = (length: number): string =>
  [length >= 60 && `${Math.floor(length / 60)} 小时`, length % 60 && `${length % 60} 分钟`].filter(Boolean).join(" ");
const EVENTS = { film: "电影", trip: "旅程", game: "比赛", party: "聚会", concert: "音乐会" };

export const time: typeof english = {
  skills: {
    "read-clock": ["认识钟表", "整时", "半时", "一刻和三刻", "几时几分（整五分）", "精确到分，含罗马数字"],
    "clock-24": ["24 时计时法", "12 时换成 24 时", "24 时换成 12 时", "看钟面写时间", "中午和午夜前后"],
    "time-elapsed": ["经过的时间", "整小时和半小时", "一小时以内", "跨过整点", "求开始时刻", "超过一小时，24 时计时法"],
    calendar: ["认识日历", "星期几", "找日期", "几天和几周以后", "跨到下个月"],
  },
  sentences: {
    whatTime: () => "现在是几时几分？",
    to24Hour: (time) => `用 24 时计时法表示${halfOf(time)} ${clockText(time, "12-hour")}。`,
    to12Hour: (time) => `用 12 时计时法表示 ${clockText(time, "24-hour")}。${halfOf(time)} □ : □`,
    faceTo24Hour: (time) => `现在是${halfOf(time)}。用 24 时计时法写出时间。`,
    endsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)} 开始，历时 ${lasting(length)}。什么时候结束？`,
    startsWhen: (event, start, length, clock) =>
      `${EVENTS[event]}历时 ${lasting(length)}，${clockText(start + length, clock)} 结束。什么时候开始？`,
    lastsHowLong: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)} 开始，${
        clockText(start + length, clock)
      } 结束。经过了多长时间？□ 分钟`,
    ringedWeekday: () => "圈出的日期是星期几？",
    nthWeekday: (nth, weekday) => `第 ${nth} 个${weekdays[weekday]}是几日？□ 日`,
    countWeekdays: (weekday) => `这个月有几个${weekdays[weekday]}？`,
    weeksLater: (weeks) => `圈出的日期再过 ${weeks} 个星期是几日？□ 日`,
    daysBetween: () => "从圈出的第一个日期起，再过几天是第二个日期？",
    nextMonthWeekday: (day) => `下个月的 ${day} 日是星期几？`,
  },
  words,
  figures: {
    clock(figure) {
      const hands = handsOf(figure);
      const short = figure.minutes === 0 ? `指着 ${hands.short}` : `在 ${hands.short} 和 ${hands.next} 之间`;
      const long = hands.marks ? `过了 ${hands.long} 又 ${hands.marks} 小格` : `指着 ${hands.long}`;
      return `钟面。短针${short}，长针${long}。`;
    },
    calendar: ({ month, days, first, ringed }) =>
      `${months[month]}的日历，共 ${days} 天。1 日是${weekdays[first]}。${
        ringed.length ? `圈出的日期：${ringed.join("、")}。` : ""
      }`,
  },
  steps: {
    shortHand: (hour) => `短针是时针，它走到或刚走过 ${hour}。`,
    longHand: () => "长针是分针，从 12 起五分五分地数。",
    longHandUp: () => "长针指着 12，正好是整时。",
    timeIs: (time) => `时间是 ${time}。`,
    addTwelve: () => "中午以后，24 时计时法接着往下数，所以加 12。",
    takeTwelve: () => "中午以后，12 时计时法重新数起，所以减 12。",
    midnightHour: () => "午夜后的第一个小时，12 时计时法写 12，24 时计时法写 00。",
    sameHour: () => "从凌晨 1 时到中午 12:59，两种计时法的时数相同。",
    minutesOn: (minutes, time) => `往后 ${minutes} 分钟，到 ${time}。`,
    minutesBack: (minutes, time) => `往前推 ${minutes} 分钟，到 ${time}。`,
    upTheColumn: (weekday) => `从这个日期往上看到表头：${weekdays[+weekday]}。`,
    downTheColumn: (weekday, dates) => `沿着${weekdays[+weekday]}往下看：${dates}。`,
    dateIs: (date) => `是 ${date} 日。`,
    countIs: (count) => `一共是 ${count}。`,
    weekIsRow: () => "一个星期有 7 天，正好往下一行。",
    nextMonthStarts: (weekday) => `这个月最后一天的第二天就是下个月 1 日，是${weekdays[+weekday]}。`,
  },
  slips: {
    handsSwapped: ["时针和分针看反", "好像把两根针看反了。短针才是时针。"],
    numberAsMinutes: ["把分针指的数当成分钟", "分针每走一个大格是 5 分钟。"],
    nextHour: ["多读了一个小时", "时针还没有走到那个数。"],
    minutesBackwards: ["分钟数反了方向", "要从 12 起，顺着指针走的方向数。"],
    otherHalfOfDay: ["相差 12 小时", "差了 12 小时。是中午以前还是以后？要用哪种计时法？"],
    tenForTwelve: ["把 12 当成 10", "两种计时法相差 12 小时，不是 10 小时。"],
    hourOut: ["相差一小时", "分钟对了，再看看小时。"],
    otherWayInTime: ["时间推算反了", "开始在前，结束在后。应该往后算还是往前推？"],
    hundredMinutes: ["把 1 小时当成 100 分钟", "1 小时是 60 分钟，时刻不能像普通的数那样相减。"],
    weekOut: ["相差一个星期", "差了一个星期。从最上面一格数起。"],
    weeksAsDays: ["把星期当成天", "一个星期有 7 天。"],
    countedFirstDay: ["把第一天也数进去", "要从圈出的日期的下一天数起。"],
  },
};
