// The end, the start or the length of something. Times are in minutes after midnight.
import type { Random } from "../../../../random.ts";
import { timeAnswer } from "../../../answers/time.ts";
import { type Picture, step } from "../../../explain/explanation.ts";
import { clockText } from "../../../figures/measures/clock.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition } from "../working.ts";

const EVENTS = ["film", "trip", "game", "party", "concert"] as const;
export type TimedEvent = typeof EVENTS[number];

type Values = [event: TimedEvent, start: number, length: number, clock: "face" | "24-hour"];
/** Gives the minutes past the hour at which it starts, and its length. */
type Span = (random: Random) => [minutes: number, length: number];

const halfHours: Span = (random) => [random.pick([0, 30]), random.int(1, 6) * 30];

const withinHour: Span = (random) => {
  const minutes = random.int(1, 35);
  return [minutes, random.int(12, 59 - minutes)];
};

const acrossHour: Span = (random) => {
  const minutes = random.int(4, 11) * 5;
  return [minutes, random.int(Math.max(15, 61 - minutes), 59)];
};

const overHours: Span = (random) => [random.int(1, 11) * 5, random.int(13, 40) * 5];

const asking =
  (code: "endsWhen" | "startsWhen" | "lastsHowLong", span: Span, clock: Values[3] = "face"): Draw => (random) => {
    const [minutes, length] = span(random);
    // On a face, nothing runs past 12:59, where the hours start again.
    const start = (clock === "face" ? random.int(2, 9) : random.int(9, 19)) * 60 + minutes;
    const time = code === "endsWhen" ? start + length : start;
    const answer = code === "lastsHowLong" ? length : timeAnswer(Math.floor(time / 60), time % 60, clock);
    return ask(code, [random.pick(EVENTS), start, length, clock] satisfies Values, answer);
  };

export const skills = {
  "time-elapsed": skill("time", ["read-clock", "time-units"], [
    level(7, asking("endsWhen", halfHours)),
    level(8, asking("endsWhen", withinHour), asking("lastsHowLong", withinHour), asking("startsWhen", withinHour)),
    level(8, asking("endsWhen", acrossHour), asking("lastsHowLong", acrossHour)),
    level(9, asking("startsWhen", acrossHour)),
    level(
      10,
      asking("endsWhen", overHours, "24-hour"),
      asking("lastsHowLong", overHours, "24-hour"),
      asking("startsWhen", overHours, "24-hour"),
    ),
  ]),
};

/** The way from the start to the end, with stops at the first and last full hours between them. */
function journey(
  [, start, length, clock]: Values,
  backwards: boolean,
): { stops: string[]; jumps: number[]; picture: Picture } {
  const end = start + length;
  const hours = [Math.ceil(start / 60) * 60, Math.floor(end / 60) * 60].filter((hour) => hour > start && hour < end);
  const times = [...new Set([start, ...hours, end])];
  const [stops, jumps] = [
    times.map((time) => clockText(time, clock)),
    times.slice(1).map((time, at) => time - times[at]!),
  ];
  const signed = jumps.map((jump) => `${backwards ? "−" : "+"}${jump}`);
  return { stops, jumps, picture: { kind: "jumps", stops, jumps: signed, backwards } };
}

export const methods: Methods = {
  endsWhen({ values }: Asked<Values>) {
    const [, start, length, clock] = values;
    const { stops, jumps, picture } = journey(values, false);
    return {
      steps: jumps.map((jump, at) => step("minutesOn", undefined, jump, stops[at + 1]!)),
      picture,
      slips: [["hourOut", clockText(start + length - 60, clock)], ["otherWayInTime", clockText(start - length, clock)]],
    };
  },
  startsWhen({ values }: Asked<Values>) {
    const [, start, length, clock] = values;
    const { stops, jumps, picture } = journey(values, true);
    return {
      steps: jumps.map((jump, at) => step("minutesBack", undefined, jump, stops[at]!)).reverse(),
      picture,
      slips: [["hourOut", clockText(start + 60, clock)], ["otherWayInTime", clockText(start + 2 * length, clock)]],
    };
  },
  lastsHowLong({ values }: Asked<Values>) {
    const [, start, length] = values;
    const { stops, jumps, picture } = journey(values, false);
    const hoursPassed = Math.floor((start + length) / 60) - Math.floor(start / 60);
    return {
      steps: [
        ...jumps.map((jump, at) => step("minutesOn", undefined, jump, stops[at + 1]!)),
        ...jumps.length > 1 ? [step("addJumps", addition(jumps))] : [],
      ],
      picture,
      slips: [["hundredMinutes", length + 40 * hoursPassed], ["hourOut", length + 60]],
    };
  },
};
