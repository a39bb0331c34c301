import { type NumberAnswer, numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { exact } from "../../../figures/measures/scales.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { shown, subtraction } from "../working.ts";

type Ruler = FigureOf<"ruler">;

const THINGS = ["pencil", "ribbon", "straw"] as const;
/** The ruler on which each unit is read: its own unit, its length, and its marks to a unit. */
const RULERS = { whole: ["cm", 12, 1], fine: ["cm", 7, 10], inch: ["in", 5, 4] } as const;

/** A number of quarters, as a mixed number. */
const mixedNumber = (length: number): string => `${Math.floor(length)}${["", "'1/4", "'1/2", "'3/4"][length % 1 * 4]}`;

const measuring = (ruler: keyof typeof RULERS, answerUnit: string, latestStart: number = 0): Draw => (random) => {
  const [unit, high, parts] = RULERS[ruler];
  const from = latestStart && random.int(1, latestStart);
  const length = random.int(parts === 1 ? 2 : parts + 1, (high - from) * parts) / parts;
  if (parts > 1 && length % 1 === 0) return false;
  const value = unit === "in" ? mixedNumber(length) : `${exact(answerUnit === "mm" ? length * 10 : length)}`;
  const thing = random.pick(THINGS);
  const figure: Ruler = {
    kind: "ruler",
    unit,
    scale: { low: 0, high, step: 1, parts },
    thing,
    from,
    to: exact(from + length),
  };
  return ask("lengthOfThing", [thing], numberAnswer(value, answerUnit), figure);
};

export const skills = {
  "read-ruler": skill("measures", ["number-line"], [
    level(6, measuring("whole", "cm")),
    level(7, measuring("whole", "cm", 5)),
    level(7, measuring("fine", "mm")),
    level(8, measuring("inch", "in")),
    level(9, measuring("fine", "cm", 3)),
  ]),
};

export const methods: Methods = {
  lengthOfThing({ figure, answer: { value, unit } }: Asked<[string], Ruler, NumberAnswer>) {
    const { from, to, scale: { parts } } = figure;
    const [whole, marks] = [Math.floor(to), Math.round(to % 1 * parts)];
    const picture = shown(figure, { worked: true });
    if (unit === "in") {
      const steps = [step("quarterInches", `${whole} + ${marks}/4 = ${value}`)];
      return {
        steps,
        picture,
        slips: [["marksMisread", `${whole}.${marks}`], ["marksMisread", `${whole}'1/${marks}`]],
      };
    }
    if (unit === "mm") {
      return {
        steps: [step("tenMillimetres", `${whole} × 10 + ${marks} = ${value}`)],
        picture,
        slips: [["otherUnit", to]],
      };
    }
    return {
      steps: [from ? step("startsPastZero", subtraction(to, from), from, to) : step("startsAtZero", undefined, to)],
      picture,
      slips: [["readTheEnd", to], ["countedMarks", exact(to - from + 1)], ["otherUnit", exact((to - from) * 10)]],
    };
  },
};
