// A time of day, in hours and minutes.
import * as v from "valibot";
import { withoutUnit } from "../arithmetic/units.ts";
import { Count } from "../figures/parts.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";

export interface TimeAnswer {
  readonly kind: "time";
  /** From 0 to 23. */
  readonly hours: number;
  readonly minutes: number;
  /** A clock's `face` does not tell morning from evening, so either counts. The others ask for that clock's hours. */
  readonly clock: "face" | "12-hour" | "24-hour";
  /** The am or pm of a teacher's answer. */
  readonly unit?: string;
}

/** `4:35`, `4.35`, `0435`, `4시 35분`, or `4` for the full hour. `4.5` could mean several things, so it is not read. */
const TIME = /^(\d{1,2}?)(?: ?[:h点點时時시] ?(?:(\d{1,2}) ?[分분]?)?|[., ]?(\d\d))?$/;

function readTime(typed: string): [hours: number, minutes: number] | undefined {
  const [, hours, afterColon, afterPoint] = TIME.exec(typed) ?? [];
  const minutes = Number(afterColon ?? afterPoint ?? 0);
  return hours && Number(hours) <= 24 && minutes < 60 ? [Number(hours) % 24, minutes] : undefined;
}

const twoDigits = (number: number): string => `${number}`.padStart(2, "0");

export const time: AnswerKind<TimeAnswer> = {
  schema: v.object({
    kind: v.literal("time"),
    hours: Count,
    minutes: Count,
    clock: v.picklist(["face", "12-hour", "24-hour"]),
    unit: v.optional(v.string()),
  }),
  write: ({ hours, minutes, clock }) =>
    `${clock === "24-hour" ? twoDigits(hours) : hours % 12 || 12}:${twoDigits(minutes)}`,
  blank: () => "□ : □",
  mark({ hours, minutes, clock, unit }, typed) {
    const given = readTime(withoutUnit(typed, unit));
    if (!given) return unreadable("notTime");
    const accepted = { "face": [hours, (hours + 12) % 24], "12-hour": [hours % 12 || 12], "24-hour": [hours] }[clock];
    return markIf(accepted.includes(given[0]) && given[1] === minutes);
  },
  read(typed) {
    const given = readTime(typed);
    return given && `${given[0]}:${twoDigits(given[1])}`;
  },
};

export function timeAnswer(hours: number, minutes: number, clock: TimeAnswer["clock"]): TimeAnswer {
  return { kind: "time", hours, minutes, clock };
}
