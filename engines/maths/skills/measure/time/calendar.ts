import type { Random } from "../../../../random.ts";
import { type ChoiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import { step } from "../../../explain/explanation.ts";
import { MONTH_DAYS, WEEK_DAYS } from "../../../figures/measures/calendar.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, listOf, shown, subtraction } from "../working.ts";

type Calendar = FigureOf<"calendar">;

function aMonth(random: Random, ...ringed: number[]): Calendar {
  const month = random.int(0, 11);
  return { kind: "calendar", month, days: MONTH_DAYS[month]!, first: random.int(0, 6), ringed };
}

const weekdayOf = ({ first }: Calendar, day: number): number => (first + day - 1) % WEEK_DAYS;

function datesOf(month: Calendar, weekday: number): number[] {
  return listOf(month.days, (day) => day + 1).filter((day) => weekdayOf(month, day) === weekday);
}

/** Four days that follow one another, of which any may be the right one. */
function amongNeighbours(random: Random, weekday: number): ChoiceAnswer {
  const first = weekday + WEEK_DAYS - random.int(0, 3);
  return wordAnswer(listOf(4, (day) => `weekday${(first + day) % WEEK_DAYS}`), `weekday${weekday}`);
}

const ringedDay: Draw = (random) => {
  const day = random.int(2, 28);
  const month = aMonth(random, day);
  return ask("ringedWeekday", [], amongNeighbours(random, weekdayOf(month, day)), month);
};

const nthWeekday: Draw = (random) => {
  const [month, weekday, nth] = [aMonth(random), random.int(0, 6), random.int(1, 4)];
  return ask("nthWeekday", [nth, weekday], datesOf(month, weekday)[nth - 1]!, month);
};

const countWeekdays: Draw = (random) => {
  const [month, weekday] = [aMonth(random), random.int(0, 6)];
  return ask("countWeekdays", [weekday], datesOf(month, weekday).length, month);
};

const weeksLater: Draw = (random) => {
  const weeks = random.int(1, 3);
  const day = random.int(1, 28 - weeks * WEEK_DAYS);
  return ask("weeksLater", [weeks], day + weeks * WEEK_DAYS, aMonth(random, day));
};

const daysBetween: Draw = (random) => {
  const from = random.int(1, 18);
  const to = random.int(from + 4, 28);
  return ask("daysBetween", [], to - from, aMonth(random, from, to));
};

const nextMonth: Draw = (random) => {
  const [month, day] = [aMonth(random), random.int(1, 16)];
  return ask("nextMonthWeekday", [day], amongNeighbours(random, weekdayOf(month, month.days + day)), month);
};

export const skills = {
  "calendar": skill("time", ["number-before-after"], [
    level(6, ringedDay),
    level(7, nthWeekday, countWeekdays),
    level(8, weeksLater, daysBetween),
    level(9, nextMonth),
  ]),
};

export const methods: Methods = {
  ringedWeekday: ({ figure }: Asked<[], Calendar>) => ({
    steps: [step("upTheColumn", undefined, weekdayOf(figure, figure.ringed[0]!))],
    picture: shown(figure),
  }),
  nthWeekday({ values: [nth, weekday], figure }: Asked<[number, number], Calendar>) {
    const ringed = datesOf(figure, weekday).slice(0, nth);
    const date = ringed.at(-1)!;
    return {
      steps: [step("downTheColumn", undefined, weekday, ringed.join(", ")), step("dateIs", undefined, date)],
      picture: shown(figure, { ringed }),
      slips: [["weekOut", date - WEEK_DAYS], ["weekOut", date + WEEK_DAYS]],
    };
  },
  countWeekdays({ values: [weekday], figure }: Asked<[number], Calendar>) {
    const ringed = datesOf(figure, weekday);
    return {
      steps: [step("downTheColumn", undefined, weekday, ringed.join(", ")), step("countIs", undefined, ringed.length)],
      picture: shown(figure, { ringed }),
      slips: [["weekOut", ringed.length - 1], ["weekOut", ringed.length + 1]],
    };
  },
  weeksLater({ values: [weeks], figure }: Asked<[number], Calendar>) {
    const day = figure.ringed[0]!;
    return {
      steps: [step("weekIsRow", addition([day, ...listOf(weeks, () => WEEK_DAYS)]))],
      picture: shown(figure, { ringed: listOf(weeks + 1, (week) => day + week * WEEK_DAYS) }),
      slips: [["weeksAsDays", day + weeks], ["countedFirstDay", day + weeks * WEEK_DAYS - 1]],
    };
  },
  daysBetween({ figure: { ringed: [from = 0, to = 0] } }: Asked<[], Calendar>) {
    return {
      steps: [step("gap", subtraction(to, from))],
      picture: { kind: "jumps", stops: [`${from}`, `${to}`], jumps: [`+${to - from}`], backwards: false },
      slips: [["countedFirstDay", to - from + 1], ["offByOne", to - from - 1]],
    };
  },
  nextMonthWeekday({ values: [day], figure }: Asked<[number], Calendar>) {
    const [month, first] = [(figure.month + 1) % 12, weekdayOf(figure, figure.days + 1)];
    return {
      steps: [
        step("nextMonthStarts", undefined, first),
        step("upTheColumn", undefined, weekdayOf(figure, figure.days + day)),
      ],
      picture: shown(figure, { month, first, days: MONTH_DAYS[month]!, ringed: [day] }),
    };
  },
};
