import { clockText, type FigureOf, handsOf, type TimedEvent } from "../../../../../engines/maths/mod.ts";
import { dateNames } from "../../../date_names.ts";
import type { AreaWords } from "../../../maths_words.ts";

const { weekdays, months, words } = dateNames("en");

const onClock = (time: number): string => `${clockText(time, "12-hour")} ${halfOf(time)}`;
const halfOf = (time: number): string => time < 12 * 60 ? "a.m." : "p.m.";
const lasting = (length: number): string =>
  [[Math.floor(length / 60), "hour"] as const, [length % 60, "minute"] as const]
    .flatMap(([count, unit]) => count ? `${count} ${unit}${count === 1 ? "" : "s"}` : []).join(" ");
const NTH = ["first", "second", "third", "fourth"];

export const time = {
  skills: {
    "read-clock": [
      "Telling the time",
      "O’clock",
      "Half past",
      "Quarter past and quarter to",
      "To five minutes",
      "To the minute, and Roman numerals",
    ],
    "clock-24": [
      "The 24-hour clock",
      "12-hour to 24-hour",
      "24-hour to 12-hour",
      "From a clock face",
      "Around noon and midnight",
    ],
    "time-elapsed": [
      "How long it takes",
      "Hours and half hours",
      "Within one hour",
      "Across the hour",
      "Finding the start",
      "Over an hour, on the 24-hour clock",
    ],
    calendar: ["The calendar", "Days of the week", "Finding dates", "Days and weeks later", "Into the next month"],
  },
  sentences: {
    whatTime: (): string => "What time is it?",
    to24Hour: (time: number): string => `Write ${onClock(time)} in 24-hour time.`,
    to12Hour: (time: number): string => `Write ${clockText(time, "24-hour")} in 12-hour time. □ : □ ${halfOf(time)}`,
    faceTo24Hour: (time: number): string =>
      `It is ${time < 720 ? "morning" : time < 1080 ? "afternoon" : "evening"}. Write the time in 24-hour time.`,
    endsWhen: (event: TimedEvent, start: number, length: number, clock: string): string =>
      `A ${event} starts at ${clockText(start, clock)} and lasts ${lasting(length)}. When does it end?`,
    startsWhen: (event: TimedEvent, start: number, length: number, clock: string): string =>
      `A ${event} lasts ${lasting(length)} and ends at ${clockText(start + length, clock)}. When does it start?`,
    lastsHowLong: (event: TimedEvent, start: number, length: number, clock: string): string =>
      `A ${event} starts at ${clockText(start, clock)} and ends at ${
        clockText(start + length, clock)
      }. How long does it last? □ minutes`,
    ringedWeekday: (): string => "What day of the week is the ringed date?",
    nthWeekday: (nth: number, weekday: number): string => `What date is the ${NTH[nth - 1]} ${weekdays[weekday]}?`,
    countWeekdays: (weekday: number): string => `How many ${weekdays[weekday]}s are in this month?`,
    weeksLater: (weeks: number): string =>
      `What date is ${weeks} ${weeks === 1 ? "week" : "weeks"} after the ringed one?`,
    daysBetween: (): string => "How many days after the first ringed date is the second?",
    nextMonthWeekday: (day: number): string => `What day of the week is day ${day} of the next month?`,
  },
  words,
  figures: {
    clock(figure: FigureOf<"clock">): string {
      const hands = handsOf(figure);
      const short = figure.minutes === 0 ? `on ${hands.short}` : `between ${hands.short} and ${hands.next}`;
      const long = hands.marks ? `${hands.marks} small ${hands.marks === 1 ? "mark" : "marks"} past` : "on";
      return `A clock. The short hand is ${short}, and the long hand is ${long} ${hands.long}.`;
    },
    calendar: ({ month, days, first, ringed }: FigureOf<"calendar">): string =>
      `A calendar of ${months[month]}, which has ${days} days. Day 1 is a ${weekdays[first]}.${
        ringed.length ? ` Ringed: ${ringed.join(", ")}.` : ""
      }`,
  },
  steps: {
    shortHand: (hour: string): string =>
      `The short hand gives the hour. The last number that it has reached is ${hour}.`,
    longHand: (): string => "The long hand gives the minutes. Count in fives from the top.",
    longHandUp: (): string => "The long hand points straight up, so there are no minutes.",
    timeIs: (time: string): string => `The time is ${time}.`,
    addTwelve: (): string => "After noon, the 24-hour clock keeps counting, so add 12 hours.",
    takeTwelve: (): string => "After noon, the 12-hour clock starts again, so take away 12 hours.",
    midnightHour: (): string => "The hour after midnight is 12 on one clock, and 00 on the other.",
    sameHour: (): string => "From 1 in the morning until 12:59, both clocks have the same hour.",
    minutesOn: (minutes: string, time: string): string =>
      `Go on ${minutes} ${minutes === "1" ? "minute" : "minutes"}, to ${time}.`,
    minutesBack: (minutes: string, time: string): string =>
      `Go back ${minutes} ${minutes === "1" ? "minute" : "minutes"}, to ${time}.`,
    upTheColumn: (weekday: string): string => `Go from the date to the top of its column: ${weekdays[+weekday]}.`,
    downTheColumn: (weekday: string, dates: string): string => `Go down the ${weekdays[+weekday]} column: ${dates}.`,
    dateIs: (date: string): string => `The date is ${date}.`,
    countIs: (count: string): string => `That makes ${count}.`,
    weekIsRow: (): string => "A week is 7 days, which is one row down.",
    nextMonthStarts: (weekday: string): string =>
      `The next month starts the day after this one ends, on a ${weekdays[+weekday]}.`,
  },
  slips: {
    handsSwapped: ["The hands swapped", "It looks as if the hands changed places. The short one gives the hour."],
    numberAsMinutes: [
      "The long hand’s number taken as minutes",
      "For the long hand, each number is worth five minutes.",
    ],
    nextHour: ["The hour that is still to come", "The short hand has not reached that number yet."],
    minutesBackwards: [
      "Minutes counted the wrong way round",
      "Count the minutes from the top, in the way that the hands go.",
    ],
    otherHalfOfDay: [
      "Twelve hours out",
      "That is twelve hours out. Is it before noon or after, and which clock is asked for?",
    ],
    tenForTwelve: ["Ten hours used for twelve", "The two clocks differ by 12 hours, not by 10."],
    hourOut: ["One hour out", "The minutes are right. Check what happens to the hour."],
    otherWayInTime: ["Counted the wrong way in time", "The start comes before the end. Should you go on, or back?"],
    hundredMinutes: [
      "An hour taken as 100 minutes",
      "An hour has 60 minutes, so times cannot be subtracted like other numbers.",
    ],
    weekOut: ["One week out", "That is one week out. Start from the very top of the column."],
    weeksAsDays: ["Weeks counted as days", "Each week is 7 days."],
    countedFirstDay: ["The first day counted too", "Start counting on the day after the ringed one."],
  },
} satisfies AreaWords;
