// Reading a clock face, and the 24-hour clock.
import type { Random } from "../../../../random.ts";
import { timeAnswer } from "../../../answers/time.ts";
import { type Step, step } from "../../../explain/explanation.ts";
import { type Clock, clockText, handsOf } from "../../../figures/measures/clock.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, shown, subtraction } from "../working.ts";

const face = (minutesOf: (random: Random) => number, numerals?: "roman"): Draw => (random) => {
  const [hours, minutes] = [random.int(1, 12), minutesOf(random)];
  return ask("whatTime", [], timeAnswer(hours, minutes, "face"), {
    kind: "clock",
    hours,
    minutes,
    ...numerals && { numerals },
  });
};

const fives = (random: Random): number => random.int(1, 11) * 5;
const anyMinute = (random: Random): number => random.int(0, 11) * 5 + random.int(1, 4);

/** Most are after noon, where the two clocks differ. */
const dayHour = (random: Random): number => oneIn(random, 4) ? random.int(6, 11) : random.int(13, 23);
const edgeHour = (random: Random): number => random.pick([0, 0, 12, 12, 1, 11, 13, 23]);

const to24 = (hourOf: typeof dayHour): Draw => (random) => {
  const [hours, minutes] = [hourOf(random), random.int(0, 59)];
  return ask("to24Hour", [hours * 60 + minutes], timeAnswer(hours, minutes, "24-hour"));
};

const to12 = (hourOf: typeof dayHour): Draw => (random) => {
  const [hours, minutes] = [hourOf(random), random.int(0, 59)];
  return ask("to12Hour", [hours * 60 + minutes], timeAnswer(hours, minutes, "12-hour"));
};

const faceTo24: Draw = (random) => {
  const [hours, minutes] = [dayHour(random), fives(random)];
  const figure: Clock = { kind: "clock", hours: hours % 12, minutes };
  return ask("faceTo24Hour", [hours * 60 + minutes], timeAnswer(hours, minutes, "24-hour"), figure);
};

export const skills = {
  "read-clock": skill("time", [], [
    level(5, face(() => 0)),
    level(5, face(() => 30), face(() => 30), face(() => 0)),
    level(6, face((random) => random.pick([15, 45]))),
    level(7, face(fives)),
    level(8, face(anyMinute), face(anyMinute), face(anyMinute, "roman")),
  ]),
  "clock-24": skill("time", ["read-clock"], [
    level(8, to24(dayHour)),
    level(8, to12(dayHour)),
    level(8, faceTo24),
    level(9, to24(edgeHour), to12(edgeHour)),
  ]),
};

const NOON = 12 * 60;
const written = (hours: number, minutes: number): string => clockText(hours * 60 + minutes, "face");

function readHands({ hours, minutes }: Clock): Step[] {
  const sum = `${Math.floor(minutes / 5)} × 5${minutes % 5 ? ` + ${minutes % 5}` : ""} = ${minutes}`;
  return [step("shortHand", undefined, hours), minutes ? step("longHand", sum) : step("longHandUp", undefined)];
}

function betweenClocks(time: number, clock: "12-hour" | "24-hour"): Worked {
  const hours = Math.floor(time / 60);
  const change = clock === "24-hour"
    ? step("addTwelve", addition([hours - 12, 12]))
    : step("takeTwelve", subtraction(hours, 12));
  const stops = time > NOON ? [0, NOON, time] : [0, time];
  return {
    steps: [
      hours > 12 ? change : step(hours === 0 ? "midnightHour" : "sameHour", undefined),
      step("timeIs", undefined, clockText(time, clock)),
    ],
    picture: {
      kind: "jumps",
      stops: stops.map((stop) => clockText(stop, "24-hour")),
      jumps: stops.slice(1).map((stop, jump) => `+${clockText(stop - stops[jump]!, "24-hour")}`),
      backwards: false,
    },
    slips: [
      ["otherHalfOfDay", clockText((time + NOON) % (2 * NOON), "24-hour")],
      ["otherHalfOfDay", clockText(time, "24-hour")],
      ...hours > 12 ? [["tenForTwelve", clockText(time + (clock === "24-hour" ? -120 : 120), clock)] as const] : [],
    ],
  };
}

export const methods: Methods = {
  whatTime({ figure }: Asked<[], Clock>) {
    const { hours, minutes } = figure;
    const { long, next } = handsOf(figure);
    return {
      steps: [...readHands(figure), step("timeIs", undefined, written(hours, minutes))],
      picture: shown(figure, { worked: true }),
      slips: [
        ["handsSwapped", written(long, hours % 12 * 5)],
        ["handsSwapped", written(long, Math.round(hours * 5 + minutes / 12) % 60)],
        ["numberAsMinutes", written(hours, long)],
        ...minutes
          ? [["nextHour", written(next, minutes)], ["minutesBackwards", written(hours, 60 - minutes)]] as const
          : [],
      ],
    };
  },
  to24Hour: ({ values: [time] }: Asked<[number]>) => betweenClocks(time, "24-hour"),
  to12Hour: ({ values: [time] }: Asked<[number]>) => betweenClocks(time, "12-hour"),
  faceTo24Hour({ values: [time], figure }: Asked<[number], Clock>) {
    const { steps, slips } = betweenClocks(time, "24-hour");
    return { steps: [...readHands(figure), ...steps], slips, picture: shown(figure, { worked: true }) };
  },
};
