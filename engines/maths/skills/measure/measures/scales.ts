// Reading a jug, a dial or a thermometer.
import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { exact, readingOf, type Scale } from "../../../figures/measures/scales.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, product, shown, subtraction } from "../working.ts";

type Gauge = FigureOf<"gauge">;
/** What it is, its unit, what lies between two numbers, the ways to cut that up, and its lowest number. */
type Instrument = readonly [look: Gauge["look"], unit: string, step: number, parts: readonly number[], low?: number];

const STEPS = 5;
const NUMBERED: Instrument[] = [["jug", "L", 1, [1]], ["dial", "kg", 1, [1]], ["dial", "kg", 2, [1]], [
  "thermometer",
  "°C",
  10,
  [1],
], ["jug", "ml", 100, [1]]];
const SIMPLE: Instrument[] = [["jug", "ml", 100, [2]], ["dial", "kg", 2, [2]], ["dial", "kg", 10, [2, 5]], [
  "thermometer",
  "°C",
  10,
  [2, 5],
], ["thermometer", "°C", 5, [5]]];
const KITCHEN: Instrument[] = [["jug", "ml", 100, [4, 5]], ["jug", "ml", 200, [2, 4]], ["jug", "ml", 50, [5]], [
  "dial",
  "g",
  100,
  [4, 5, 10],
], ["dial", "g", 200, [4, 10]]];
const FINE: Instrument[] = [["thermometer", "°C", 10, [2, 5], -30], ["thermometer", "°C", 5, [5], -15], [
  "dial",
  "kg",
  1,
  [5, 10],
], ["jug", "L", 1, [2, 4, 5]]];

/** Where a step is cut up, the value is never on a number. */
function aGauge(random: Random, instruments: readonly Instrument[]): Gauge {
  const [look, unit, step, cuts, low = 0] = random.pick(instruments);
  const parts = random.pick(cuts);
  const value = exact(low + step * (random.int(0, STEPS - 1) + random.int(1, Math.max(parts - 1, 1)) / parts));
  return { kind: "gauge", look, unit, scale: { low, high: low + STEPS * step, step, parts }, value };
}

const reading = (instruments: readonly Instrument[]): Draw => (random) => {
  const figure = aGauge(random, instruments);
  return ask("readGauge", [figure.look], numberAnswer(`${figure.value}`, figure.unit), figure);
};

const CHANGES = {
  added: (value: number, by: number) => addition([value, by]),
  taken: subtraction,
  times: product,
  shared: division,
};
export type GaugeChange = keyof typeof CHANGES;

const problem: Draw = (random) => {
  const figure = aGauge(random, KITCHEN);
  const { look, value, unit } = figure;
  const [amount, count] = [random.int(2, 30) * 10, random.int(2, 5)];
  const [change, by, result] = random.pick<[GaugeChange, number, number]>([
    ["added", amount, value + amount],
    ["taken", amount, value - amount],
    ["times", count, value * count],
    ["shared", count, value / count],
  ]);
  return result > 0 && Number.isInteger(result) &&
    ask("changeGauge", [look, change, by], numberAnswer(`${result}`, unit), figure);
};

/** The scale has its numbers alone, and the value lies between two of them. */
const estimate: Draw = (random) => {
  const { scale, ...gauge } = aGauge(random, KITCHEN);
  const [below, right] = [random.int(0, STEPS - 1) * scale.step, random.int(0, 2)];
  const values = [0.2, 0.5, 0.8].map((share) => below + share * scale.step);
  const options = values.map((value) => ({ text: `${value} ${gauge.unit}` }));
  const figure = { ...gauge, scale: { ...scale, parts: 1 }, value: values[right]! };
  return ask("estimateGauge", [], { kind: "choice", options, right }, figure);
};

export const skills = {
  "read-scale": skill("measures", ["number-line"], [
    level(6, reading(NUMBERED)),
    level(7, reading(SIMPLE)),
    level(8, reading(KITCHEN)),
    level(8, problem, problem, estimate),
    level(9, reading(FINE)),
  ]),
};

/** How to read a value that is on a mark, and what a child gets who takes each mark for 1, or for 10. */
export function readScale(scale: Scale, value: number): Required<Omit<Worked, "picture">> {
  const [below, marks] = readingOf(scale, value);
  if (marks === scale.parts) return { steps: [step("onANumber", undefined, value)], slips: [] };
  const each = exact(scale.step / scale.parts);
  return {
    steps: [
      step("eachMark", division(scale.step, scale.parts), scale.parts),
      step("marksPast", `${below} + ${marks} × ${each} = ${value}`, below),
    ],
    slips: [1, 10, 0.1].map((worth) => ["marksMisread", exact(below + marks * worth)]),
  };
}

export const methods: Methods = {
  readGauge({ figure }: Asked<[string], Gauge>) {
    const { steps, slips } = readScale(figure.scale, figure.value);
    return { steps, picture: shown(figure, { worked: true }), slips: [...slips, ["lostSign", -figure.value]] };
  },
  changeGauge({ values: [, change, by], figure }: Asked<[string, GaugeChange, number], Gauge>) {
    const { value, scale } = figure;
    const last = step("work", CHANGES[change](value, by));
    return {
      steps: [...readScale(scale, value).steps, last],
      picture: shown(figure, { worked: true }),
      slips: [["stoppedEarly", value]],
    };
  },
  estimateGauge({ figure }: Asked<[], Gauge>) {
    const [low] = readingOf(figure.scale, figure.value);
    const { step: size } = figure.scale;
    return {
      steps: [step("halfWay", undefined, low, low + size / 2, low + size), step("soAbout", undefined, figure.value)],
      picture: shown(figure, { worked: true, scale: { ...figure.scale, parts: 2 } }),
    };
  },
};
